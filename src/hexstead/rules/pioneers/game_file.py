"""What a `.game` file says, in its own terms: a keyword to a line, and rows of tiles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hexstead.board.geometry import Axial, Place, corner_of
from hexstead.board.maps import GOLD, SEA
from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.maps.drawing import MOST_ROWS
from hexstead.engine.state import core
from hexstead.language.text import grouped, t

POINT_CARDS = ("chapel", "university", "governor", "library", "market")
_NUMBERS = (
    *("num-players", "victory-points", "resource-count", "sevens-rule"),
    *(f"num-{piece}" for piece in ("roads", "ships", "settlements", "cities", "bridges")),
    *("num-city-walls", "num-dice-decks", "num-removed-dice-cards"),
    *(f"develop-{card}" for card in ("road", "monopoly", "plenty", "soldier", *POINT_CARDS)),
)
_SWITCHES = (
    *("random-terrain", "strict-trade", "domestic-trade", "use-pirate", "use-dice-deck"),
    "check-victory-at-end-of-turn",
)
_LISTS = ("chits", "island-discovery-bonus")
_REPEATED = ("desc", "nosetup", "new-rule", "variant")
_KEYWORDS = ("title", "map", *_NUMBERS, *_SWITCHES, *_LISTS, *_REPEATED)
_TERRAINS = {"t": "wood", "h": "brick", "p": "sheep", "f": "wheat", "m": "ore", "d": "desert"}
_TERRAINS |= {"g": GOLD, "s": SEA}
_HARBOURS = {"l": "wood", "b": "brick", "w": "sheep", "g": "wheat", "o": "ore", "?": "any"}
_HARBOURS |= {"m": GOLD}
# Pioneers counts a hex's sides and corners anticlockwise.
_SIDES = ("e", "ne", "nw", "w", "sw", "se")
_CORNERS = ("ne", "n", "nw", "sw", "s", "se")
_TILE = re.compile(
    r"(?:(?P<land>[thpfmdg])(?=[0-9])"
    r"|s(?P<pirate>r)?(?:(?P<trades>[lbwgom?])(?:(?P<side>[0-5])|(?![0-9])))?)"
    r"(?P<order>[0-9]{1,6})?(?P<pinned>\+)?"
)


class Tile(NamedTuple):
    terrain: str
    line: int
    order: int | None  # in which it is given a chit
    pinned: bool  # it is never shuffled
    trades: str | None
    side: str
    pirate: bool


@dataclass
class GameFile:
    title: str = ""
    about: list[str] = field(default_factory=list)
    new_rules: list[str] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    lists: dict[str, list[int]] = field(default_factory=dict)
    tiles: dict[Axial, Tile] = field(default_factory=dict)
    closed: set[Place] = field(default_factory=set)  # corners barred in the opening
    lines: dict[str, int] = field(default_factory=dict)  # of each keyword that it has

    def count(self, keyword: str) -> int:
        return self.numbers.get(keyword, 0)

    def has(self, keyword: str) -> bool:
        return keyword in self.lines


def looks_like_one(text: str) -> bool:
    """For a file whose name is not known."""
    starts = [line.lower().split(None, 1) for line in text.splitlines()]
    return not any(words and words[0].startswith("extends") for words in starts) and any(
        words and words[0] in _KEYWORDS and not words[-1].startswith("=") for words in starts
    )


def _axial(column: int, row: int) -> Axial:
    """Its odd rows lie half a hex east of its even ones."""
    return column - row // 2, row


def read(text: str) -> GameFile:
    found = GameFile()
    stripped = enumerate((line.strip() for line in re.split(r"\r\n|\r|\n", text)), 1)
    lines = ((n, line) for n, line in stripped if not line.startswith("#"))
    for n, line in lines:
        if line:
            with reading.within(t("line {n}", n=n)):
                keyword = _read_keyword(found, line, n)
            if keyword == "map":
                _read_map(found, lines)
    for keyword in ("map", "chits", "num-players", "victory-points", "resource-count"):
        if not found.has(keyword):
            raise InvalidInput(
                t("it has no line that begins with {keyword}", keyword=repr(keyword))
            )
    return found


def _read_keyword(found: GameFile, line: str, n: int) -> str:
    first, rest = (*line.split(None, 1), "")[:2]
    keyword = first.lower().replace("_", "-")
    if keyword not in _KEYWORDS:
        raise InvalidInput(
            t(
                "unknown keyword {first}; {choices}",
                first=quoted(first),
                choices=nearest(first, _KEYWORDS),
            )
        )
    if found.lines.setdefault(keyword, n) != n and keyword not in _REPEATED:
        raise InvalidInput(
            t(
                "{keyword} was given on line {lines} already",
                keyword=keyword,
                lines=found.lines[keyword],
            )
        )
    with reading.within(keyword):
        if keyword == "title":
            found.title = rest
        elif keyword in ("desc", "new-rule"):
            (found.about if keyword == "desc" else found.new_rules).append(rest)
        elif keyword in _NUMBERS:
            found.numbers[keyword] = reading.whole(rest, 0, 2 if keyword == "sevens-rule" else 9999)
        elif keyword in _LISTS:
            low, high = (2, 12) if keyword == "chits" else (-9, 9)
            given = reading.items(_words(rest), 1, core.HEXES)
            found.lists[keyword] = [reading.whole(word, low, high) for word in given]
            if keyword == "chits" and 7 in found.lists[keyword]:
                raise InvalidInput(t("7 is the robber's"))
        elif keyword == "nosetup":
            x, y, corner = reading.items(_words(rest), 3, 3)
            at = _axial(reading.whole(x, 0, MOST_ROWS), reading.whole(y, 0, MOST_ROWS))
            found.closed.add(corner_of(at, _CORNERS[reading.whole(corner, 0, 5)]))
        elif rest and keyword != "variant":
            raise InvalidInput(t("it stands alone on its line, without {rest}", rest=quoted(rest)))
    return keyword


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _read_map(found: GameFile, lines: Iterator[tuple[int, str]]) -> None:
    orders: dict[int, int] = {}
    blank = None
    for row, (n, line) in enumerate(lines):
        if line == ".":
            return
        if not line:
            blank = blank or n
            continue
        if blank:  # Pioneers would take it for a row, and shift all those below
            raise InvalidInput(
                t("line {blank}: remove this blank line, or write - for an empty row", blank=blank)
            )
        with reading.within(t("line {n}", n=n)):
            for column, word in enumerate(_words(line)):
                if word == "-":
                    continue
                if max(row, column + row // 2) >= MOST_ROWS or len(found.tiles) == core.HEXES:
                    raise InvalidInput(
                        t(
                            "the map is past the limit of {hexes} hexes, or of {most} in a line",
                            hexes=grouped(core.HEXES),
                            most=MOST_ROWS,
                        )
                    )
                tile = found.tiles[_axial(column, row)] = _read_tile(word, n)
                if tile.order in orders:
                    raise InvalidInput(
                        t(
                            "{word}: a tile on line {orders} has that number too",
                            word=quoted(word),
                            orders=orders[tile.order],
                        )
                    )
                if tile.order is not None:
                    orders[tile.order] = n
    raise InvalidInput(
        t("line {map}: the map needs a line with only a dot to end it", map=found.lines["map"])
    )


def _read_tile(word: str, line: int) -> Tile:
    parts = _TILE.fullmatch(word.lower())
    if parts is None:
        raise InvalidInput(
            t(
                "{word} is no tile; write -, sea such as s or sw3, or land such as t12, and "
                "end the map with a line that has only a dot",
                word=quoted(word),
            )
        )
    return Tile(
        _TERRAINS[parts["land"] or "s"],
        line,
        int(parts["order"]) if parts["order"] else None,
        bool(parts["pinned"]),
        _HARBOURS.get(parts["trades"]),
        _SIDES[int(parts["side"] or 0)],
        bool(parts["pirate"]),
    )
