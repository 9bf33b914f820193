"""Choosing rules: the catalogue, descriptions, rule files, islands and the kit."""

import secrets
from collections.abc import Callable
from functools import cache, lru_cache

from hexstead import Game
from hexstead.engine.formats.islands import IslandFault
from hexstead.engine.formats.reading import Json, read_json
from hexstead.host import bot_kinds
from hexstead.language.catalogues import ENGLISH
from hexstead.language.text import derived
from hexstead.rules import Rules, catalogue, named_rules, parse_rule_file, write_rule_file
from hexstead.rules.companion.module import OPTION as COMPANION
from hexstead.table.refusal import Refusal
from hexstead.table.seats import COLOURS
from hexstead.table.setup import choice_of

PAPER = "a4"  # unless another is asked for


def chosen(choice: Json, *, companion: bool = False) -> Rules:
    """The rules that a request names."""
    options = choice["options"]
    if not companion and COMPANION in (options or ()):
        raise Refusal(422, 'A companion is not an option: make its table with "companion": true.')
    if companion:
        options = {**(options or {}), COMPANION: True}
    return named_rules(choice["rules"], choice.get("players"), options, choice.get("board"))


def offered(plugin_faults: list[str]) -> Json:
    lists = {"rules": catalogue(), "bots": bot_kinds.names(), "colours": COLOURS}
    return {**lists, "plugin_faults": plugin_faults}


def described(rules: Rules) -> Json:
    description = rules.describe()
    pages = [{**page, "html": derived(_html, page["markdown"])} for page in description["help"]]
    return {**description, "help": pages}


@lru_cache(maxsize=64)
def _html(markdown: str) -> str:
    return _renderer()(markdown)


@cache
def _renderer() -> Callable[[str], str]:
    from markdown_it import MarkdownIt

    # This preset escapes raw HTML and drops script links. Images would call other hosts.
    return MarkdownIt("js-default").disable("image").render


def rule_file(choice: Json) -> str:
    return write_rule_file(chosen(choice))


def choice_in(rule_file: bytes) -> Json:
    return choice_of(parse_rule_file(rule_file, "the rule file"))


def dealt_board(deal: Json) -> Json:
    try:
        rules = chosen(deal)
    except IslandFault as fault:
        raise Refusal(422, str(fault), island=fault.facts) from None
    game = Game(rules, seed=secrets.randbits(63) if deal["seed"] is None else deal["seed"])
    view = game.view(None).to_dict()
    sea = {tuple(h["at"]) for h in view["board"]["hexes"] if h["terrain"] == "sea"}
    coast = [e["id"] for e in view["board"]["edges"] if sea.intersection(map(tuple, e["hexes"]))]
    record = game.record()
    return {
        "board": record.get("dealt_board", record["board"]),
        "view": view,
        "coast": coast,
        "looks": {name: look._asdict() for name, look in rules.looks.items()},
    }


def kit(
    rules: str,
    players: int | None,
    options: str | None,
    board: str | None,
    paper: str,
    seed: int | None,
    language: str | None,
) -> str:
    from hexstead.kit.page import kit_page

    named = named_rules(
        rules.strip().replace(" ", "+"),  # which is how a typed + arrives
        players,
        read_json(options, "options") if options else None,
        read_json(board, "board") if board else None,
    )
    return kit_page(named, paper, seed, language or ENGLISH).encode(errors="replace").decode()
