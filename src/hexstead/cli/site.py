"""`hexstead site`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from hexstead.cli.serve import PluginOption
from hexstead.cli.terminal import echo


def site(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")],
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A copy of Pyodide.", show_default="npm gets one"),
    ] = None,
    plugin: PluginOption = None,
) -> None:
    """Write a static site that plays in the browser, offline too, with no server."""
    from hexstead.site.building.build import build_site
    from hexstead.site.building.pyodide import PACKAGE, download

    with TemporaryDirectory() as scratch:
        if pyodide is None:
            echo(f"Getting {PACKAGE} with npm.")
        built = build_site(out, pyodide or download(Path(scratch)), plugin or [])
    for note in built.notes:
        echo(note)
    echo(f"Wrote {out}: {built.size / 1e6:.1f} MB to download. Any static host can serve it.")
    echo("To try it, run `python -m http.server` in that folder and open http://localhost:8000")
