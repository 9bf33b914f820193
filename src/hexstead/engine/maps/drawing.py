"""A map's hexes as text: a line for each row, and a word for each hex."""

import re
from collections.abc import Mapping

from hexstead.board.geometry import CORNERS, SIDES, Axial, Place, beside, place
from hexstead.board.maps import MAIN, SEA, Harbour, Hex, Map
from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.maps.faults import at_hex, at_key
from hexstead.engine.state import core
from hexstead.language.text import grouped, t

MOST_ROWS = 200  # and words in a row
MARKS = ("robber", "pirate", "start", "finish", "checkpoint", "home", "opening", "closed")
_ONLY_ONE = ("robber", "pirate")
_NAME = re.compile(r"\w{1,60}")
_WIDEST = 8  # that a column is padded to
_ROOM = reading.MAX_TOML_BYTES // 2  # for the padding


def name_of(value: object) -> str:
    """Of a terrain, a harbour, a pool or the like."""
    if not isinstance(value, str) or not _NAME.fullmatch(name := reading.key(value)):
        raise InvalidInput(
            t("{value} is not a name of letters, digits and underscores", value=quoted(value))
        )
    return str(name)


def read_drawing(text: object) -> Map:
    """Each row lies half a hex east of the one above, and (0, 0) is in the middle."""
    with at_key("hexes"):
        if not isinstance(text, str):
            raise InvalidInput(
                t("{text} is not text with a row of hexes on each line", text=quoted(text))
            )
        rows = [line.split() for line in text.strip().splitlines()]
    origin = -(max(map(len, rows), default=0) // 2), -(len(rows) // 2)
    hexes: dict[Axial, Hex] = {}
    harbours: dict[Place, Harbour] = {}
    marks: dict[str, dict[Axial, None]] = {}
    for r, row in enumerate(rows, origin[1]):
        for q, word in enumerate(row, origin[0]):
            if word == ".":
                continue
            with at_hex((q, r), origin):
                if max(q - origin[0], r - origin[1]) >= MOST_ROWS:
                    raise InvalidInput(
                        t("the limit is {most} rows of {most} hexes", most=MOST_ROWS)
                    )
                head, *tails = word.lower().split(":")
                if head != ".":
                    hexes[q, r] = _read_hex(head)
                if len(hexes) > core.HEXES:
                    raise InvalidInput(
                        t("the map is past the limit of {hexes} hexes", hexes=grouped(core.HEXES))
                    )
                for tail in tails:
                    _read_mark(tail, (q, r), harbours, marks)
    return Map(hexes, origin, harbours, {mark: tuple(at) for mark, at in marks.items()})


def _pool(word: str) -> str:
    return name_of(word[1:] or MAIN)


def _read_hex(word: str) -> Hex:
    terrain, _, number = word.partition("-")
    if terrain.startswith("?"):
        hex_ = Hex(pool=_pool(terrain), number_pool=_pool(terrain))
    elif terrain == "~" or _NAME.fullmatch(terrain):
        hex_ = Hex(SEA if terrain == "~" else terrain)
    else:
        raise InvalidInput(
            t("{word} is no hex; write ?, ~, a dot, or such as ore-8", word=quoted(word))
        )
    if number.startswith("?"):
        return hex_._replace(number_pool=_pool(number))
    with reading.within(quoted(word)):
        return hex_._replace(number=reading.whole(number, 0, 12)) if number else hex_


def _read_mark(
    word: str, at: Axial, harbours: dict[Place, Harbour], marks: dict[str, dict[Axial, None]]
) -> None:
    name, equals, value = word.partition("=")
    if name in SIDES:
        edge = place((at, beside(at, name)))
        if not value:
            raise InvalidInput(
                t("say what the harbour trades, as in {name}=any or {name}=?", name=name)
            )
        if edge in harbours:
            raise InvalidInput(t("its {name} side has a harbour already", name=name))
        trades, pool = (None, _pool(value)) if value[0] == "?" else (name_of(value), MAIN)
        harbours[edge] = Harbour(at, name, trades, pool)
        return
    if name not in MARKS:
        raise InvalidInput(
            t(
                "there is no mark {name}; {choices}",
                name=quoted(name),
                choices=nearest(name, [*MARKS, *SIDES]),
            )
        )
    if equals and name != "closed":
        raise InvalidInput(t("the mark {name} takes no value", name=name))
    if equals and value not in CORNERS:
        raise InvalidInput(
            t(
                "there is no corner {value}; {choices}",
                value=quoted(value),
                choices=nearest(value, CORNERS),
            )
        )
    if name in _ONLY_ONE and name in marks:
        raise InvalidInput(t("the {name} has a place already", name=name))
    marks.setdefault(word, {})[at] = None


def write_drawing(words: Mapping[Axial, str]) -> tuple[str, Axial]:
    """The rows, indented so that they look like the map, and the place of their first word."""
    qs, rs = zip(*words, strict=True)
    columns, rows = range(min(qs), max(qs) + 1), range(min(rs), max(rs) + 1)
    if max(len(columns), len(rows)) > MOST_ROWS:
        raise InvalidInput(t("the limit is {most} rows of {most} hexes", most=MOST_ROWS))
    lengths = sorted(map(len, words.values()))
    half = min(lengths[len(lengths) * 9 // 10] + 2, _WIDEST + 2) // 2
    half = min(half, _ROOM // (len(rows) * (len(rows) + 2 * len(columns))))
    lines = []
    for n, r in enumerate(rows):
        row = [words.get((q, r), ".") for q in columns]
        while len(row) > 1 and row[-1] == ".":
            row.pop()
        line = ""
        for column, word in enumerate(row):
            line = f"{line.ljust(half * (n + 2 * column))}{word} "
        lines.append(line.rstrip())
    return "\n".join(lines) + "\n", (columns[0], rows[0])
