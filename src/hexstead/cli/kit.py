"""`hexstead kit`."""

from pathlib import Path
from typing import Annotated

import typer

from hexstead.cli.choice import PlayersOption, RulesArgument, SetOption, chosen_rules
from hexstead.cli.terminal import echo
from hexstead.engine.errors import InvalidInput, nearest, quoted


def kit(
    rules: RulesArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.")] = Path(
        "kit.html"
    ),
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    players: PlayersOption = None,
    settings: SetOption = None,
    seed: Annotated[
        int | None, typer.Option(help="Deals the set-up sheet's island.", show_default="a new one")
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The kit's language, such as de.")
    ] = "en",
) -> None:
    """Make the parts, a set-up sheet and a player aid to print, for play at a real table."""
    from hexstead.kit.page import kit_page
    from hexstead.lab.run.results_file import write_file
    from hexstead.language.catalogues import languages

    # A slip such as `--out rules.toml` must not overwrite the rules.
    if out.suffix.lower() not in (".html", ".htm"):
        raise InvalidInput(
            f"--out must name an .html file, not {out}. For a PDF, print that page to one"
        )
    if language not in languages():
        raise InvalidInput(
            f"--language {quoted(language)} is not known; {nearest(language, languages())}"
        )
    page = kit_page(chosen_rules(rules, players, settings), paper, seed, language)
    write_file(out, page.encode(errors="replace"))
    echo(f"Wrote {out}. Open it in a browser, and print it at 100%.")
