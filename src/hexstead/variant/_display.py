"""Checking what a plug-in wants shown, so that a page is only ever handed plain data."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from hexstead.engine.errors import InvalidInput, quoted
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.display import CHIP, SHAPES, Chip, Fact, Line, Look, Track
from hexstead.engine.ruleset.module import Piece

_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
_LONGEST_SYMBOL = 8  # code points, of which one emoji may take several
_LONGEST_TEXT = 300
_MOST_LINES = 100
_MOST_SPACES = 9999

Own = Callable[[object], str]  # makes text the plug-in's own


def declare(builder: Builder, looks: object, own: Own) -> None:
    with reading.within("looks"):
        if not isinstance(looks, Mapping):
            raise InvalidInput("it must give a Look for each name, such as {'fish': Look('F')}")
        for name, look in looks.items():
            if not isinstance(look, Look):
                raise InvalidInput(f"{quoted(look)} is not a Look")
            label = own(_text(look.label))
            dress(builder, str(name), *look._replace(label=label))


def dress(
    builder: Builder,
    name: str,
    symbol: str = "",
    colour: str = "",
    label: str = "",
    shape: str = "counter",
) -> None:
    """Say how a name looks. Whatever is left out stays as an earlier call gave it."""
    with reading.within(quoted(name)):
        given = {
            "symbol": _symbol(symbol),
            "colour": colour and read_colour(colour),
            "label": _text(label),
            "shape": reading.word(shape, SHAPES),
        }
    changes = {key: value for key, value in given.items() if value != getattr(Look(), key)}
    if changes:
        builder.looks[name] = builder.looks.get(name, Look())._replace(**changes)  # type: ignore[arg-type]


def read_colour(colour: object) -> str:
    tidy = str(colour).strip().lower()
    if not _COLOUR.fullmatch(tidy):
        raise InvalidInput(f"the colour {quoted(colour)} must be written like '#d9a521'")
    return tidy


def _symbol(symbol: object) -> str:
    if not isinstance(symbol, str) or len(symbol) > _LONGEST_SYMBOL:
        raise InvalidInput(f"the symbol {quoted(symbol)} must be an emoji, or a letter or two")
    return symbol


def _text(text: object) -> str:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise InvalidInput(f"{quoted(text)} must be text of at most {_LONGEST_TEXT} characters")
    return text


def pieces(builder: Builder, shown: Iterable[Piece | Chip], own: Own) -> Iterator[Piece]:
    owners = (None, *range(builder.kit.owners))
    for piece in shown:
        if isinstance(piece, Chip):
            with reading.within(quoted(piece)):
                number = str(reading.whole(piece.number, 0, 99))
                yield Piece(CHIP, reading.word(piece.hex, builder.hex_or_sea.words), symbol=number)
            continue
        if not isinstance(piece, Piece):
            raise InvalidInput(f"pieces must yield a Piece or a Chip, not {quoted(piece)}")
        axes = builder.hex_or_sea, builder.corner, builder.edge
        if not any(piece.place in axis.words for axis in axes):
            raise InvalidInput(f"{quoted(piece.place)} is no place; write Piece(kind, place, seat)")
        if piece.seat not in owners:
            raise InvalidInput(f"{quoted(piece.seat)} is no seat; write Piece(kind, place, seat)")
        yield piece._replace(kind=str(piece.kind), label=own(piece.label), symbol=str(piece.symbol))


def panel(builder: Builder, lines: Iterable[Line], own: Own) -> Iterator[Line]:
    if isinstance(lines, Line):
        lines = [lines]  # it was returned, and not yielded
    for count, line in enumerate(lines):
        if count == _MOST_LINES:
            raise InvalidInput(f"a panel may have {_MOST_LINES} lines")
        with reading.within(quoted(line)):
            checked = _line(builder, line, own)
        yield checked


def _line(builder: Builder, line: Line, own: Own) -> Line:
    last_seat = builder.players - 1
    if isinstance(line, Fact):
        value = line.value if type(line.value) is int else own(_text(str(line.value)))
        seat = None if line.seat is None else reading.whole(line.seat, 0, last_seat)
        return Fact(own(_text(line.label)), value, seat, _text(line.look))
    if isinstance(line, Track):
        last = reading.whole(line.of, 1, _MOST_SPACES)

        def space(at: object) -> int:
            return reading.whole(at, -_MOST_SPACES, _MOST_SPACES)

        at: int | dict[int, int]
        if isinstance(line.at, Mapping):
            at = {reading.whole(seat, 0, last_seat): space(n) for seat, n in line.at.items()}
        else:
            at = space(line.at)
        return Track(own(_text(line.label)), at, last, _text(line.look))
    if not isinstance(line, str):
        raise InvalidInput("a panel holds sentences, Facts and Tracks")
    return own(_text(line))
