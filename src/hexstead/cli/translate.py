"""`hexstead translate`."""

from pathlib import Path
from typing import Annotated

import typer

from hexstead.cli.terminal import echo
from hexstead.engine.errors import InvalidInput, quoted
from hexstead.lab.measure.words import count

_SHOWN = 20


def translate(
    language: Annotated[str, typer.Argument(metavar="CODE", help="Such as fr or pt-BR.")],
    plugin: Annotated[
        Path | None, typer.Option(metavar="FILE.py", help="Translate this plug-in, not Hexstead.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where the languages' folders are.", show_default="Hexstead's own"
        ),
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and exit with 1 if work is left.")
    ] = False,
) -> None:
    """Start a language's .po files or bring them up to date, and list what is left to do."""
    from hexstead.language import catalogues
    from hexstead.translating import inventory, updating

    if language == catalogues.ENGLISH or not catalogues.CODE.fullmatch(language):
        raise InvalidInput(
            f"{quoted(language)} is no language to translate into. Give a code such as fr or pt-BR"
        )
    home = (folder or catalogues.LOCALES) / language
    own = plugin and catalogues.plugin_po_path(plugin, language)
    messages = inventory.of_plugin(plugin) if plugin else inventory.of_hexstead()

    def paths() -> list[Path]:
        return [own] * own.exists() if own else sorted(home.glob("*.po"))

    if not check:
        try:
            updating.update(
                messages, language, paths(), lambda use: own or home / updating.file_for(use)
            )
        except OSError as error:
            raise InvalidInput(f"cannot write {error.filename}: {error.strerror}") from None
    problems = list(updating.problems(messages, paths()))
    for key, why in problems[:_SHOWN]:
        echo(f"{quoted(key.rpartition(chr(4))[2])}: {why}")
    echo(f"{own or home}: {count(len(messages), 'message')}, {len(problems):,} to see to.")
    if check and problems:
        raise typer.Exit(1)
