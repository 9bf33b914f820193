"""Where a host keeps its tables."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from hexstead.language.text import t
from hexstead.table.refusal import Refusal
from hexstead.table.table import Change, Stored


class Latest(NamedTuple):
    """Enough of a table for its summary."""

    id: str
    setup: str
    seating: str
    entry: str
    at: float


def damaged() -> Refusal:
    return Refusal(409, t("This table is damaged in the database."))


class Store(Protocol):
    """A write returns once all of it is safe, or raises a Refusal with none of it stored."""

    async def add(self, table: str, stored: Stored) -> None: ...

    async def change(self, table: str, version: int, change: Change) -> None:
        """Store a change to a table that stands at that version, if it has anything to store."""

    async def remove(self, table: str) -> None: ...

    async def read(self, table: str) -> Stored | None: ...

    async def latest(self, tables: Sequence[str]) -> list[Latest]:
        """The newest entry of each of these tables that exists."""
