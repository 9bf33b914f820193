"""A map as JSON with an entry for each hex, which is what an editor works on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from hexstead.board.geometry import Axial
from hexstead.board.maps import MAIN, SEA, Hex
from hexstead.engine.errors import InvalidInput, quoted
from hexstead.engine.formats import islands, reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps import text as map_text
from hexstead.engine.maps.drawing import write_drawing
from hexstead.engine.maps.faults import MapFault
from hexstead.engine.state import core
from hexstead.language.text import t

_KEYS = ("at", "terrain", "number", "marks", "harbours")


def _dealt(pool: str) -> str:
    return "?" if pool == MAIN else f"?{pool}"


def _entry(at: Axial, hex_: Hex | None) -> Json:
    entry: Json = {"at": list(at), "terrain": None, "number": None, "marks": [], "harbours": {}}
    if hex_ is not None:
        entry["terrain"] = hex_.terrain or _dealt(hex_.pool)
        entry["number"] = _dealt(hex_.number_pool) if hex_.number_pool != hex_.pool else hex_.number
    return entry


def to_json(text: str) -> Json:
    """The keys of `[map]`, with a list as `hexes`. A hole is listed only if it has a mark."""
    found = map_text.read_map(text)
    entries = {at: _entry(at, hex_) for at, hex_ in found.hexes.items()}
    for mark, places in found.marks.items():
        for at in places:
            entries.setdefault(at, _entry(at, None))["marks"].append(mark)
    for at, side, trades, pool in found.harbours.values():
        entries.setdefault(at, _entry(at, None))["harbours"][side] = trades or _dealt(pool)
    hexes = [entries[at] for at in sorted(entries, key=lambda at: at[::-1])]
    return {**map_text.settings_of(found), "hexes": hexes}


def to_text(source: object) -> str:
    """The text puts (0, 0) in the middle, so its hexes may all be shifted by one step."""
    words = _words(source)
    assert isinstance(source, Mapping)
    with blaming_hexes_of(source):
        return map_text.write_map({**source, "hexes": write_drawing(words)[0]})


@contextmanager
def blaming_hexes_of(source: object) -> Iterator[None]:
    """Name the hex of any mistake in the block as this JSON does, and not as its text does."""
    try:
        yield
    except MapFault as fault:
        if fault.cell is not None:
            q, r = write_drawing(_words(source))[1]
            fault.facts["hex"] = q + fault.cell[1], r + fault.cell[0]
        raise


def _words(source: object) -> dict[Axial, str]:
    if not isinstance(source, Mapping):
        raise InvalidInput(f"{quoted(source)} is not an object with named keys")
    words: dict[Axial, str] = {}
    with reading.within("hexes"), islands.blaming():
        for entry in reading.items(source.get("hexes"), 1, 2 * core.HEXES):
            parts = reading.entries(entry, _KEYS, required=("at",))
            at = islands.read_axial(parts["at"])
            with reading.within(list(at)), islands.blaming(hex=at):
                if at in words:
                    raise InvalidInput(t("it is listed twice"))
                words[at] = _word(parts)
    return words


def _word(parts: Json) -> str:
    terrain, number = parts.get("terrain") or ".", parts.get("number")
    harbours = parts.get("harbours") or {}
    if not isinstance(harbours, Mapping):
        raise InvalidInput(f"{quoted(harbours)} is not an object with named keys")
    head = "~" if terrain == SEA else _piece(terrain)
    if number is not None:
        head += f"-{_piece(number) if isinstance(number, str) else reading.whole(number, 0, 12)}"
    marks = map(_piece, reading.items(parts.get("marks") or [], 0, 20))
    return ":".join([head, *(f"{_piece(s)}={_piece(t)}" for s, t in harbours.items()), *marks])


def _piece(value: Any) -> str:
    """One part of a word, which must not be able to end it."""
    if not isinstance(value, str) or value.split() != [value] or ":" in value or "-" in value:
        raise InvalidInput(t("{value} is not a single word", value=quoted(value)))
    return value
