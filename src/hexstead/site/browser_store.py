"""Tables in a browser. The page keeps strings, and docs/formats.md says what is in them."""

import json
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from hexstead.engine.formats.reading import Json
from hexstead.host.store import Latest, damaged
from hexstead.language.text import t
from hexstead.table.refusal import Refusal
from hexstead.table.table import DAMAGE, Change, Stored

VERSION = 1


class PageStore(Protocol):
    """What the page keeps: for each table a revision, a head and a list of rows. All is JSON."""

    def read(self, table: str) -> Awaitable[str]:
        """{revision, head, rows}, or null."""

    def heads(self, tables: str) -> Awaitable[str]:
        """[{id, head}] for those of the ids that exist."""

    def write(self, writes: str) -> Awaitable[str]:
        """Make all the writes or none, and answer "ok", "conflict", "full" or "blocked".

        Each is {id, remove}, or {id, revision, head, rows}. That replaces the head, adds the rows
        and raises the revision, unless it is no longer the stored one. A new table's is 0.
        """


class MemoryStore:
    """A PageStore that keeps nothing beyond this interpreter."""

    def __init__(self) -> None:
        self.tables: dict[str, Json] = {}

    async def read(self, table: str) -> str:
        return json.dumps(self.tables.get(table))

    async def heads(self, tables: str) -> str:
        known = filter(self.tables.__contains__, json.loads(tables))
        return json.dumps([{"id": table, "head": self.tables[table]["head"]} for table in known])

    async def write(self, writes: str) -> str:
        tables = dict(self.tables)
        for write in json.loads(writes):
            old = tables.pop(write["id"], {"revision": 0, "rows": []})
            if write.get("remove"):
                continue
            if write["revision"] != old["revision"]:
                return "conflict"
            new = {"revision": old["revision"] + 1, "rows": old["rows"] + write["rows"]}
            tables[write["id"]] = {**new, "head": write["head"]}
        self.tables = tables
        return "ok"


@dataclass
class _Known:
    """A table as this host last read or wrote it."""

    revision: int
    head: Json


def changed_elsewhere() -> Refusal:
    return Refusal(503, t("Nothing was changed, because this game has moved on in another tab."))


def _blocked() -> Refusal:
    return Refusal(503, t("This browser does not let Hexstead use its storage just now."))


class BrowserStore:
    def __init__(self, page: PageStore, on_conflict: Callable[[str], None]) -> None:
        self._page, self._on_conflict = page, on_conflict
        self._known: dict[str, _Known] = {}

    async def add(self, table: str, stored: Stored) -> None:
        await self._write(table, [_adding(table, stored)])

    async def change(self, table: str, version: int, change: Change) -> None:
        if not (change.play or change.seating or change.notes or change.rematch):
            return
        known, rows = self._known[table], list[object]()
        head = dict(known.head)
        if change.play:
            head |= {"entry": change.play.entry(change.key), "at": time.time()}
            rows.append(["entry", head["entry"]])
        if change.seating:
            head["seating"] = change.seating.to_json()
        rows += [["note", version, json.dumps(note)] for note in change.notes]
        rematch = [_adding(*change.rematch)] if change.rematch else []
        await self._write(table, [_writing(table, known.revision, head, rows), *rematch])
        known.revision, known.head = known.revision + 1, head

    async def remove(self, table: str) -> None:
        await self._write(table, [{"id": table, "remove": True}])
        self._known.pop(table, None)

    async def read(self, table: str) -> Stored | None:
        found = json.loads(await _answer(self._page.read(table)))
        if found is None:
            return None
        try:
            head, rows = _read_head(found["head"]), [json.loads(row) for row in found["rows"]]
            (setup,) = (row[1] for row in rows if row[0] == "setup")
            entries = [row[1] for row in rows if row[0] == "entry"]
            notes = [(row[1], row[2]) for row in rows if row[0] == "note"]
            self._known[table] = _Known(found["revision"], head)
            return Stored(setup, head["seating"], entries, notes)
        except DAMAGE as error:
            raise damaged() from error

    async def latest(self, tables: Sequence[str]) -> list[Latest]:
        latest = []
        for found in json.loads(await _answer(self._page.heads(json.dumps(tables)))):
            with suppress(Refusal, *DAMAGE):  # One table must not hide the rest.
                head = _read_head(found["head"])
                latest.append(Latest(found["id"], *(head[key] for key in Latest._fields[1:])))
        return latest

    async def _write(self, table: str, writes: list[Json]) -> None:
        outcome = await _answer(self._page.write(json.dumps(writes)))
        if outcome == "conflict":
            self._on_conflict(table)
            raise changed_elsewhere()
        if outcome == "full":
            raise Refusal(
                503,
                t(
                    "Nothing was changed, because this browser's storage is full. "
                    "Remove some old games, or export this one."
                ),
            )
        if outcome != "ok":
            raise _blocked()


async def _answer(asked: Awaitable[str]) -> str:
    try:
        return await asked
    except Exception as error:
        raise _blocked() from error


def _adding(table: str, stored: Stored) -> Json:
    head = {
        "version": VERSION,
        # Every move writes the head again, and a summary has no use for the island.
        "setup": json.dumps({**json.loads(stored.setup), "start": None}),
        "seating": stored.seating,
        "entry": stored.entries[-1],
        "at": time.time(),
    }
    entries = (["entry", entry] for entry in stored.entries)
    notes = (["note", *note] for note in stored.notes)
    return _writing(table, 0, head, [["setup", stored.setup], *entries, *notes])


def _writing(table: str, revision: int, head: Json, rows: Sequence[object]) -> Json:
    texts = [json.dumps(row) for row in rows]
    return {"id": table, "revision": revision, "head": json.dumps(head), "rows": texts}


def _read_head(text: str) -> Json:
    head: Json = json.loads(text)
    if head["version"] > VERSION:
        detail = t("A newer Hexstead saved this game. Reload the page while you are online.")
        raise Refusal(409, detail)
    return head
