"""Laying the parts out on sheets of paper, in rows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from hexstead.engine.ruleset.printed_parts import Cards, Chips, Counters, FoldUps, Hexes, Mat, Part
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.kit import art, cut_outs, mats
from hexstead.kit.cut_outs import CutOut
from hexstead.kit.reader import said

WIDTH, MARGIN, FOOT = 190, 10, 9
_HEADING, _BETWEEN = 7, 3
_Row = list[CutOut]


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def room(self) -> float:
        """The height that a page's content may have. A millimetre is left for rounding."""
        return self.height - 2 * MARGIN - FOOT - 1


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


@dataclass
class Sheet:
    drawings: list[Markup] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)


@dataclass
class _Space:
    """What is still free of a sheet, or of the paper to the right of a narrow part."""

    sheet: Sheet
    left: float
    top: float
    bottom: float


def _with_looks(part: Part, rules: Rules) -> Part:
    """With the symbols that the same names have on the screen."""
    shown = partial(art.shown, rules)
    match part:
        case Counters():
            symbols = Counter[str]()
            for name, count in part.symbols.items():
                symbols[shown(name)] += count
            return replace(part, symbols=symbols)
        case Cards():
            return replace(part, cards=[replace(c, symbol=shown(c.symbol)) for c in part.cards])
        case FoldUps() | Hexes():
            return replace(part, symbol=shown(part.symbol))
        case Mat():
            return replace(part, tracks=[replace(t, symbol=shown(t.symbol)) for t in part.tracks])
    return part


def _cut_outs(part: Part, rules: Rules) -> Iterator[CutOut]:
    players = [*range(rules.players)] if part.each_player else [None]
    for player in players:
        match part:
            case Chips():
                yield from cut_outs.chips(part, player)
            case Counters():
                yield from cut_outs.counters(part, player)
            case Cards():
                yield from cut_outs.cards(part, player)
            case FoldUps():
                yield from cut_outs.fold_ups(part, player)
            case Hexes():
                yield from cut_outs.hexes(part, player)
            case Mat():
                yield from mats.mats(part, rules, player)


def _rows(pieces: list[CutOut], width: float) -> list[_Row]:
    rows: list[_Row] = []
    for piece in pieces:
        if rows and _width(rows[-1]) + piece.width <= width:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return rows


def _width(row: _Row) -> float:
    return sum(piece.width + piece.gap for piece in row)


def _height(*rows: _Row) -> float:
    return sum(max(piece.height + piece.gap for piece in row) for row in rows)


def _heading_width(part: Part) -> float:
    return 4.2 * art.ems(said(part.name)) + 3 * bool(part.note) + 2.6 * art.ems(said(part.note))


def lay_out(parts: list[Part], rules: Rules, paper: Paper) -> list[Sheet]:
    """The largest parts go first, and the small ones then fill the gaps."""
    cut = [(part, [*_cut_outs(_with_looks(part, rules), rules)]) for part in parts]
    sheets: list[_Space] = []
    nooks: list[_Space] = []
    for part, pieces in sorted(cut, key=lambda pair: -_height(*_rows(pair[1], WIDTH))):
        fitting = (space for space in (*nooks, *sheets) if _fits(part, pieces, space))
        if space := next(fitting, None):
            nooks += _place(part, _rows(pieces, WIDTH - space.left), space)
            continue
        # A part that one sheet can hold is kept together, and a larger one begins on the last.
        rows = _rows(pieces, WIDTH)
        space = sheets[-1] if sheets and _HEADING + _height(*rows) > paper.room else None
        while rows:
            if space is None:
                sheets.append(space := _Space(Sheet(), 0, 0, paper.room))
            room = space.bottom - space.top - _HEADING
            count = sum(height <= room for height in accumulate(map(_height, rows)))
            nooks += _place(part, rows[:count], space) if count else []
            rows, space = rows[count:], None
    return [space.sheet for space in sheets]


def _fits(part: Part, pieces: list[CutOut], space: _Space) -> bool:
    width = WIDTH - space.left
    widest = max(min(_heading_width(part), WIDTH), *(piece.width for piece in pieces))
    return widest <= width and space.top + _HEADING + _height(*_rows(pieces, width)) <= space.bottom


def _place(part: Part, rows: list[_Row], space: _Space) -> list[_Space]:
    """Draw the rows under their heading, and return the space that is left beside them."""
    sheet, top, name = space.sheet, space.top, said(part.name)
    words = art.tag("tspan", name[:1].upper() + name[1:], class_="figure left", font_size=4.2)
    words += art.tag("tspan", said(part.note), dx=3)
    heading = art.tag("text", words, font_size=3, class_="left")
    scale = min(1, WIDTH / _heading_width(part))
    sheet.parts.append(part.name)
    sheet.drawings.append(art.at(space.left, top + 4.6, heading, scale=scale))
    y = top + _HEADING
    for row in rows:
        x = space.left
        for piece in row:
            placed = art.at(x + piece.width / 2, y + piece.height / 2, piece.drawing)
            sheet.drawings.append(art.tag("g", placed, data_part=piece.kind))
            x += piece.width + piece.gap
        y += _height(row)
    space.top = y + _BETWEEN
    right = space.left + max(_heading_width(part), *map(_width, rows)) + _BETWEEN
    return [_Space(sheet, right, top, y)] if right < WIDTH else []
