"""`hexstead` and `hexstead serve`."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hexstead import InvalidInput
from hexstead.cli.terminal import echo

if TYPE_CHECKING:
    from socket import socket

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0"
_PORT = 8470

PluginOption = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A variant's Python file to offer. May be repeated."),
]
DataOption = Annotated[
    Path | None,
    typer.Option(help="The folder that keeps the tables.", show_default="your data folder"),
]
BotOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FILE", help="A bot to offer: FILE.py:CLASS, or a trained one. May be repeated."
    ),
]


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default=_LOOPBACK)
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = _PORT,
    data: DataOption = None,
    plugin: PluginOption = None,
    bot: BotOption = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let others on your network join, and say where.")
    ] = False,
    url: Annotated[
        str | None, typer.Option(help="The address that players use, behind a proxy.")
    ] = None,
    reload: Annotated[
        bool, typer.Option(help="New tables get a plug-in's file as it was last saved.")
    ] = True,
) -> None:
    """Run the server, without opening a browser."""
    from hexstead.server import data_folder
    from hexstead.server.http.listen import bind
    from hexstead.server.http.site import site_url

    public, folder = site_url(url) if url else None, data or data_folder.default_folder()
    address = host or (_EVERYWHERE if share else _LOOPBACK)
    with data_folder.locked(folder), bind(address, port) as listener:
        _run(listener, folder, plugin or [], bot or [], public, browse=False, reload=reload)


def play(plugin: PluginOption = None, bot: BotOption = None) -> None:
    """Start the server for this computer alone, and open the lobby in the browser."""
    from hexstead.server import data_folder
    from hexstead.server.http.listen import bind

    folder = data_folder.default_folder()
    with data_folder.locked(folder):
        try:
            listener = bind(_LOOPBACK, _PORT)
        except InvalidInput:
            listener = bind(_LOOPBACK, 0)
        with listener:
            _run(listener, folder, plugin or [], bot or [], None, browse=True, reload=True)


def _run(
    listener: "socket",
    folder: Path,
    plugins: Sequence[Path],
    bots: Sequence[str],
    url: str | None,
    *,
    browse: bool,
    reload: bool,
) -> None:
    import threading
    import webbrowser

    from hexstead.host import bot_kinds
    from hexstead.server import data_folder
    from hexstead.server.http.app import create_app
    from hexstead.server.http.listen import run
    from hexstead.server.http.site import Site, addresses

    for spec in bots:
        bot_kinds.add(spec)
    host, port = listener.getsockname()[:2]
    here, elsewhere = addresses(host, port)
    site = Site.listening_on(host, url or next(iter(elsewhere), None))
    data_folder.note_address(folder, here)
    app = create_app(folder, plugins, site, reload=reload)
    app.state.plugins.tell = echo
    echo(f"Hexstead is at {here}")
    for address in [url] if url else elsewhere:
        echo(f"Friends can join at {address}")
    echo(f"Tables are kept in {folder}. Press Ctrl-C to stop.")
    if browse:
        # A text browser would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        run(app, listener)
