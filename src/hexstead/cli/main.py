"""The commands, and how their mistakes reach the user."""

import sys
from typing import Annotated

import typer

from hexstead import InvalidInput, __version__
from hexstead.cli import (
    check,
    kit,
    new,
    playtest,
    replay,
    rules,
    serve,
    simulate,
    site,
    stored_tables,
    train,
    translate,
)
from hexstead.cli.terminal import (
    echo,
    replace_unprintable_output,
)
from hexstead.engine.state.buffer import COMPILED
from hexstead.user_code import ExitCalled

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    stored_tables.tables,
    rules.rules,
    simulate.simulate,
    replay.replay,
    playtest.playtest,
    playtest.compare,
    playtest.sweep,
    train.train,
    new.new,
    check.check,
    kit.kit,
    site.site,
    translate.translate,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _hexstead(
    context: typer.Context,
    plugin: serve.PluginOption = None,
    bot: serve.BotOption = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Play, test and invent variants of Catan. With no command, open the lobby in the browser."""
    if version:
        echo(f"hexstead {__version__}, {'compiled' if COMPILED else 'interpreted'}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.play(plugin, bot)
    elif bot:
        raise InvalidInput("this --bot is for the lobby; a command's options come after its name")
    elif plugin:
        from hexstead.rules import load_plugin

        for path in plugin:
            load_plugin(path)


def main() -> None:
    replace_unprintable_output()
    try:
        app(prog_name="hexstead")
    except InvalidInput as error:
        echo(f"hexstead: {error}", err=True)
        sys.exit(1 if isinstance(error, ExitCalled) else 2)
