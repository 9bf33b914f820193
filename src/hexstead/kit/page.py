"""The whole kit: a set-up sheet, the player aid, and the sheets to cut up."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from hexstead.engine.formats import reading
from hexstead.engine.ruleset import printed_kit
from hexstead.engine.ruleset.printed_parts import Mat, Table
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.game import Game
from hexstead.kit import aid, art, island, mats, sheets
from hexstead.kit.reader import reading_in, said
from hexstead.language.catalogues import ENGLISH, languages
from hexstead.language.text import capitalised, spoken, t, tc, tn

_TEMPLATES = Environment(
    loader=PackageLoader("hexstead.kit"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=said,
)
_TEMPLATES.globals.update(t=t, tc=tc, tn=tn, spoken=spoken, capitalised=capitalised, said=said)
_TEMPLATES.tests["table"] = lambda line: isinstance(line, Table)
_COLUMN, _ISLAND = 91, 122  # millimetres, as in kit.css


def kit_page(
    rules: Rules, paper: str = "a4", seed: int | None = None, language: str | None = None
) -> str:
    """HTML that needs no other file. The seed deals the island of the set-up sheet.

    In a language that we lack, it is English.
    """
    with reading.within("paper"):
        size = sheets.PAPERS[reading.word(paper, list(sheets.PAPERS))]
    language = language if language and language in languages() else ENGLISH
    with reading_in(language, ()):
        return _page(rules, size, seed, language)


def _page(rules: Rules, size: sheets.Paper, seed: int | None, language: str) -> str:
    game = Game(rules, seed=seed)
    parts, needed = printed_kit.parts_to_print(rules), printed_kit.parts_to_take(rules)
    markers = [
        mats.markers(part, rules.players) for part in parts if isinstance(part, Mat) and part.tracks
    ]
    needed += [printed_kit.Needed(m.name, printed_kit.pieces_in(m, rules), "kit") for m in markers]
    laid_out = sheets.lay_out([*parts, *markers], rules, size)
    set_up, turn = printed_kit.set_up_steps(rules), printed_kit.turn_steps(rules)
    sections, cards, prices = aid.sections(rules), aid.cards(rules), mats.prices(rules)
    lines = [*turn, *cards, *(line for section in sections for line in section.lines)]
    spare_lines = 2.4 * (len(sections) + 3) + 1.7 * len(prices) + 6
    options = [*map(said, aid.chosen_options(rules))]
    # What the title, whose long lines wrap, leaves of a page.
    title = 7.3 * (len(said(rules.description.title)) // 50) + 3.6 * (
        len(" · ".join(options)) // 130
    )
    room = size.room - 17 - title
    beside = max(_ISLAND, 4.3 * len(needed) + 16)
    return _TEMPLATES.get_template("kit.html").render(
        rules=rules,
        language=language,
        paper=size,
        art=art,
        options=options,
        needed=needed,
        sheets=laid_out,
        sheets_of={n.name: _span(n.name, laid_out) for n in needed if n.source == "kit"},
        island=island.picture(rules, game.view(None).to_dict()),
        set_up=set_up,
        set_up_size=aid.type_size(set_up, 2.4, sheets.WIDTH - 6, room - beside),
        turn=turn,
        prices=prices,
        points={item.name: item.points for item in rules.components.items},
        cards=cards,
        sections=sections,
        aid_size=aid.type_size(lines, spare_lines, _COLUMN, 2 * room),
    )


def _span(name: str, laid_out: list[sheets.Sheet]) -> str:
    first, *more = (n for n, sheet in enumerate(laid_out, 1) if name in sheet.parts)
    if more:
        return t("sheets {first}–{last}", first=first, last=more[-1])  # noqa: RUF001
    return t("sheet {number}", number=first)
