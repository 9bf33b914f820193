"""Tables on disk: one SQLite file, with a row for each table and an append-only log of its play."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TypeVar

from hexstead import InvalidInput
from hexstead.host import limits
from hexstead.host.store import Latest
from hexstead.language.text import t
from hexstead.table.refusal import Refusal
from hexstead.table.table import Change, Stored

SCHEMA_VERSION = 2
FILE_NAME = "tables.sqlite3"
ID_COLUMNS = ("tables", "id"), ("log", "table_id"), ("notes", "table_id")
_LOCK_SECONDS = 1.0
_GATHER_SECONDS = 0.008  # between two flushes, when several tables are writing
_NEW_ENTRY = "INSERT INTO log VALUES (?, ?, ?, ?)"
_NEW_NOTE = "INSERT INTO notes VALUES (?, ?, ?)"
_ENTRIES_AT_ONCE = 200

# `premise` holds a table's setup and `company` its seating. Schema 2 added `notes`, and keys to the
# JSON; what lacks those keys still reads, so running this script again is the whole migration.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, premise TEXT NOT NULL, company TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS log (
    table_id TEXT NOT NULL, version INTEGER NOT NULL, at REAL NOT NULL, entry TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS notes (
    table_id TEXT NOT NULL, version INTEGER NOT NULL, note TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS notes_by_table ON notes (table_id);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]


def adding(table: str, stored: Stored) -> list[Statement]:
    """The statements that store a new table."""
    row = "INSERT INTO tables VALUES (?, ?, ?)", (table, stored.setup, stored.seating)
    entries = (_new_entry(table, *entry) for entry in enumerate(stored.entries))
    return [row, *entries, *((_NEW_NOTE, (table, *note)) for note in stored.notes)]


def changing(table: str, version: int, change: Change) -> list[Statement]:
    """The statements that store a change to a table that stands at that version."""
    statements = adding(*change.rematch) if change.rematch else []
    if change.play:
        statements.append(_new_entry(table, change.play.version, change.play.entry(change.key)))
    if change.seating:
        query = "UPDATE tables SET company = ? WHERE id = ?"
        statements.append((query, (change.seating.to_json(), table)))
    for note in change.notes:
        statements.append((_NEW_NOTE, (table, version, json.dumps(note))))
    return statements


def removing(table: str) -> list[Statement]:
    return [(f"DELETE FROM {name} WHERE {column} = ?", (table,)) for name, column in ID_COLUMNS]


def _new_entry(table: str, version: int, entry: str) -> Statement:
    return _NEW_ENTRY, (table, version, time.time(), entry)


def _joined(statements: Iterable[Statement]) -> Iterator[Statement]:
    """Many log entries to a statement, since after each one SQLite's thread must wait for the
    event loop to hand the interpreter over."""
    for query, alike in groupby(statements, key=lambda statement: statement[0]):
        if query != _NEW_ENTRY:
            yield from alike
            continue
        while rows := [row for _, row in islice(alike, _ENTRIES_AT_ONCE)]:
            yield query + ", (?, ?, ?, ?)" * (len(rows) - 1), tuple(chain.from_iterable(rows))


class Store:
    """All of SQLite's work happens on one thread, so that the event loop never waits for a disk."""

    def __init__(self, folder: Path) -> None:
        self._db = connect(folder)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._pending: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def add(self, table: str, stored: Stored) -> None:
        if await self.count() >= limits.TABLES_STORED:
            raise Refusal(
                429,
                t(
                    "This server holds as many tables as it can. "
                    "Whoever runs it can make room with `hexstead tables`."
                ),
            )
        await self.write(*adding(table, stored))

    async def change(self, table: str, version: int, change: Change) -> None:
        if statements := changing(table, version, change):
            await self.write(*statements)

    async def remove(self, table: str) -> None:
        await self.write(*removing(table))

    async def write(self, *statements: Statement) -> None:
        """Return once all the statements are on disk, or raise a Refusal with none of them."""
        done = asyncio.get_running_loop().create_future()
        self._pending.append((statements, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_pending())
        await done

    async def read(self, table: str) -> Stored | None:
        def fetch() -> Stored | None:
            query = "SELECT premise, company FROM tables WHERE id = ?"
            row = self._db.execute(query, (table,)).fetchone()
            query = "SELECT entry FROM log WHERE table_id = ? ORDER BY version"
            entries = [entry for (entry,) in self._db.execute(query, (table,))]
            query = "SELECT version, note FROM notes WHERE table_id = ? ORDER BY rowid"
            notes = self._db.execute(query, (table,)).fetchall()
            return Stored(row[0], row[1], entries, notes) if row else None

        return await self._run(fetch)

    async def latest(self, tables: Sequence[str]) -> list[Latest]:
        query = """
            SELECT id, premise, company, entry, at FROM tables JOIN log ON table_id = id
            WHERE id = ? ORDER BY version DESC LIMIT 1"""
        return await self._run(
            lambda: [Latest(*row) for table in tables for row in self._db.execute(query, (table,))]
        )

    async def count(self) -> int:
        query = "SELECT count(*) FROM tables"
        return await self._run(lambda: int(self._db.execute(query).fetchone()[0]))

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self._db.close)
        self._thread.shutdown()

    async def _run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except sqlite3.Error as error:
            raise _refusal(error) from error

    async def _write_pending(self) -> None:
        # Whatever arrived during one flush of the disk shares the next.
        while self._pending:
            batch, self._pending = self._pending, []
            writes = [statements for statements, _ in batch]
            loop = asyncio.get_running_loop()
            errors = await loop.run_in_executor(self._thread, self._commit, writes)
            for (_, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(_refusal(error))
                else:
                    done.set_result(None)
            if self._pending or len(batch) > 1:
                await asyncio.sleep(_GATHER_SECONDS)

    def _commit(self, writes: Sequence[Sequence[Statement]]) -> list[sqlite3.Error | None]:
        try:
            with self._db:
                for statement in _joined(chain.from_iterable(writes)):
                    self._db.execute(*statement)
        except sqlite3.Error as error:
            if isinstance(error, sqlite3.IntegrityError) and len(writes) > 1:
                return [self._commit([statements])[0] for statements in writes]
            return [error] * len(writes)
        return [None] * len(writes)


def connect(folder: Path) -> sqlite3.Connection:
    """The folder's database, made or brought up to date if need be."""
    path = folder / FILE_NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds the secrets of games in play.
        db = sqlite3.connect(
            path, timeout=_LOCK_SECONDS, isolation_level="IMMEDIATE", check_same_thread=False
        )
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            db.close()
            raise InvalidInput(
                f"{path} was written by a newer Hexstead (schema {version}; this one reads up to "
                f"{SCHEMA_VERSION}). Upgrade, or choose another folder with --data."
            )
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if version < SCHEMA_VERSION:
            db.executescript(_SCHEMA)
    except (OSError, sqlite3.Error) as error:
        raise InvalidInput(f"cannot keep tables in {path}: {error}") from error
    return db


def _refusal(error: sqlite3.Error) -> Refusal:
    if isinstance(error, sqlite3.IntegrityError):
        detail = t(
            "Nothing was changed, because another server on the same data folder has played at "
            "this table."
        )
    elif error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
        detail = t("Nothing was changed, because another program has locked the server's database.")
    elif error.sqlite_errorcode == sqlite3.SQLITE_FULL:
        detail = t("Nothing was changed, because the server's disk is full.")
    else:
        detail = t(
            "Nothing was changed, because the server's database reports: {why}.", why=str(error)
        )
    return Refusal(503, detail)
