"""Mistakes in a map, and the hex and line to blame for each."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from hexstead.board.geometry import Axial
from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats.islands import IslandFault
from hexstead.language.text import joined, t


class MapFault(IslandFault):
    """`facts` has the bare `reason`, and where they are known the `hex` and the `line`."""

    keys: tuple[str, ...] = ()  # the way to the setting at fault
    cell: tuple[int, int] | None = None  # the row and word of the drawing, from 0
    what = ""  # the message without its line

    def set_line(self, line: int) -> None:
        self.facts["line"] = line
        self.args = (t("line {line}: {what}", line=line, what=self.what),)


def _fault(where: str, reason: object) -> MapFault:
    fault = MapFault(joined(": ", [where, str(reason)]))
    fault.facts, fault.what = {"reason": str(reason)}, str(fault)
    return fault


def fault_at(at: Axial, origin: Axial, reason: object) -> MapFault:
    row, word = at[1] - origin[1], at[0] - origin[0]
    fault = _fault(t("row {row}, hex {word} of the map", row=row + 1, word=word + 1), reason)
    fault.facts["hex"], fault.keys, fault.cell = at, ("hexes",), (row, word)
    return fault


@contextmanager
def at_hex(at: Axial, origin: Axial) -> Iterator[None]:
    try:
        yield
    except MapFault:
        raise
    except InvalidInput as error:
        raise fault_at(at, origin, error) from None


@contextmanager
def at_key(*keys: str) -> Iterator[None]:
    try:
        yield
    except MapFault:
        raise
    except InvalidInput as error:
        fault = _fault(".".join(("map", *keys)), error)
        fault.keys = keys
        raise fault from None


@contextmanager
def pointing_into(text: str) -> Iterator[None]:
    """Give any map's mistake in the block its line in this TOML."""
    try:
        yield
    except MapFault as fault:
        fault.set_line(_line_of(fault, re.split(r"\r\n|\r|\n", text)) + 1)
        raise


def _line_of(fault: MapFault, lines: list[str]) -> int:
    """The TOML parser keeps no lines, so each key is looked for after the one that holds it."""
    found = 0
    for key in ("map", *fault.keys):
        spelt = re.escape(key).replace("_", "[-_ ]")
        named = re.compile(rf"""(?:^|[\[{{,.])\s*["']?{spelt}["']?\s*[=.\]]""", re.IGNORECASE)
        onward = range(found, len(lines))
        found = next((n for n in onward if named.search(lines[n].lstrip().split("#")[0])), found)
    opened = re.split("\"{3}|'{3}", lines[found], maxsplit=1)
    if fault.cell is None or len(opened) == 1:
        return found
    rows = [opened[1], *lines[found + 1 :]]
    return found + next((n for n, row in enumerate(rows) if row.strip()), 0) + fault.cell[0]
