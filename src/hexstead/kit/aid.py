"""What the player aid says, and how large its type can be on one page."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from markdown_it import MarkdownIt

from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import MapOption, Value
from hexstead.engine.ruleset.printed_kit import shares
from hexstead.engine.ruleset.printed_parts import Reminder, Table
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.turns.wording import counted, listed, spoken
from hexstead.kit.reader import said
from hexstead.language.text import t, tc

_POINTS = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_MM_PER_POINT, _LEADING, _LETTER = 25.4 / 72, 1.25, 0.465
_RULINGS = t("Ruling"), t("Rulings")


class Section(NamedTuple):
    title: str
    lines: list[Reminder | Table]


def sections(rules: Rules) -> list[Section]:
    """The variants first. A line replaces an earlier module's with the same heading."""
    found, replaced = [], set[str]()
    for module, kit in reversed(shares(rules)):
        if kit.aid == "automatic":
            lines: list[Reminder | Table] = [*_automatic(rules, module)]
        else:
            lines = [line for line in kit.aid if line.heading not in replaced]
            replaced.update(line.heading for line in lines if line.heading)
        lines = [line for line in lines if isinstance(line, Table) or line.text or line.ruling]
        found.append((bool(module.help()), Section(module.title, lines)))
    ordered = sorted(found[:-1], key=lambda pair: not pair[0]) + found[-1:]
    return [section for _, section in ordered if section.lines]


def _automatic(rules: Rules, module: Module) -> Iterator[Reminder]:
    """The paragraphs of its rules page, and then its actions."""
    actions = [wording for wording in rules.verbs.values() if wording.module == module.name]
    # A paragraph that has no translation keeps its English mark.
    marks = "|".join(re.escape(m) for one in _RULINGS for m in (one, said(one)))
    for heading, paragraph in _paragraphs(said(module.help())):
        if not any(paragraph.startswith(f"{' '.join(said(a.label).split())}.") for a in actions):
            text, *rulings = re.split(rf"\s*(?:{marks}):\s*", paragraph)
            ruling = " ".join(one[:1].upper() + one[1:] for one in rulings)
            yield Reminder(heading, text, ruling=ruling)
    for action in actions:
        texts, price = [action.help], getattr(action, "price", None)
        if price:
            texts.append(t("It costs {cards}.", cards=counted(price)))
        if 1 < len(action.outcomes) <= 6 and not action.buys:
            results = (str(action.said(action.outcome(n))) for n in range(len(action.outcomes)))
            texts.append(t("Chance decides between {results}.", results=listed(results)))
        yield Reminder(action.label, " ".join(map(said, texts)).strip() or t("An action."))


def _paragraphs(markdown: str) -> Iterator[tuple[str, str]]:
    """As plain text. A table's row counts as one, with all but its last cell as a heading."""
    tokens, cells = MarkdownIt("js-default").parse(markdown), []
    for before, token in pairwise(tokens):
        words = "".join(" " if "break" in c.type else c.content for c in token.children or ())
        if before.type == "paragraph_open":
            yield "", words
        elif before.type == "td_open":
            cells.append(words)
        elif token.type == "tr_close" and cells:
            yield " · ".join(cells[:-1]), cells[-1]
            cells = []


def cards(rules: Rules) -> list[Reminder]:
    """The development cards, with the names that are printed on them where those differ."""
    kinds: dict[tuple[str, str], list[str]] = {}
    for kind, (title, text) in rules.card_faces.items():
        kinds.setdefault((title, text), []).append(spoken(kind))
    return [Reminder(_with_names(title, names), text) for (title, text), names in kinds.items()]


def _with_names(title: str, names: list[str]) -> str:
    return title if [title.lower()] == names else f"{said(title)} ({', '.join(map(said, names))})"


def chosen_options(rules: Rules) -> list[str]:
    """Those that differ from the game as written, and all of a plug-in's."""
    return [
        t("{option}: {value}", option=option.label, value=_spoken(rules.options[option.name]))
        for module in rules.modules
        for option in module.options
        if not module.trusted or rules.options[option.name] != option.default
        if not isinstance(option, MapOption)
    ]


def _spoken(value: Value) -> str:
    if isinstance(value, bool):
        return tc("switch", "on") if value else tc("switch", "off")
    return spoken(value) if isinstance(value, str) else str(value)


def type_size(
    lines: Sequence[Reminder | Table], more_lines: float, width: float, height: float
) -> float:
    """The largest size, in points, at which the lines should fill no more than such a column."""

    def needed(size: float) -> float:
        em = size * _MM_PER_POINT
        rows = more_lines
        for line in lines:
            if isinstance(line, Table):
                rows += 1.3 * len(line.rows) + 1
            else:
                marks = (len(said(_RULINGS[0])) + 4) * bool(line.ruling) + 10 * line.option
                letters = len(f"{said(line.heading)}. {said(line.text)}{said(line.ruling)}") + marks
                rows += ceil(letters * _LETTER * em / width) + 0.35
        return rows * em * _LEADING

    return next((size for size in _POINTS if needed(size) <= height), _POINTS[-1])
