"""All the tables: which are in memory, and how one gets there and leaves."""

import asyncio
import contextlib
import re
import time
from collections.abc import Callable, Sequence

from hexstead import InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.host import limits
from hexstead.host.jobs.bot_runner import BotRunner
from hexstead.host.jobs.workers import Workers
from hexstead.host.live_table import LiveTable, no_such_table
from hexstead.host.store import Latest, Store, damaged
from hexstead.language.text import t
from hexstead.table.commands import new_table_id
from hexstead.table.refusal import Refusal, running_rules
from hexstead.table.seats import Seating
from hexstead.table.setup import Setup
from hexstead.table.state import summary
from hexstead.table.table import DAMAGE, Stored, Table

_ID = re.compile(r"[0-9a-f]{20}")
# Given a stored setup, a block in which names stand for the plug-ins that it was made with.
KeptPlugins = Callable[[str], contextlib.AbstractContextManager[None]]


class Registry:
    def __init__(self, disk: Store, workers: Workers, plugins: KeptPlugins) -> None:
        self.workers = workers
        self._disk, self._plugins = disk, plugins
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    def __len__(self) -> int:
        return len(self._tables)

    async def add(self, setup: Setup, seating: Seating) -> str:
        """Store a new table. It enters memory when someone first looks at it."""
        return await self.add_stored(await self.workers.aside(Stored.new, setup, seating))

    async def add_stored(self, stored: Stored) -> str:
        table_id = new_table_id()
        await self._disk.add(table_id, stored)
        return table_id

    async def find(self, table_id: str) -> LiveTable:
        live = self._tables.get(table_id)
        if live is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        live.touched = time.monotonic()
        return live

    async def remove(self, live: LiveTable, token: str | None) -> None:
        await live.remove(token)
        self._forget(live)

    def abandon(self, table_id: str, why: Refusal) -> None:
        """Drop a table that is no longer what is stored. The next request reads it afresh."""
        if live := self._tables.pop(table_id, None):
            live.abandon(why)
        elif loading := self._loading.get(table_id):
            loading.add_done_callback(lambda _: self.abandon(table_id, why))

    async def summaries(self, ids: Sequence[str]) -> list[Json]:
        rows = await self._disk.latest([table_id for table_id in ids if _ID.fullmatch(table_id)])
        return await self.workers.aside(_summaries, rows)

    async def tidy(self) -> None:
        """For ever, let idle tables leave memory."""
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 4)
            for live in self._idle():
                if time.monotonic() - live.touched > limits.IDLE_SECONDS:
                    self._forget(live)

    async def close(self) -> None:
        loading = list(self._loading.values())
        for task in loading:
            task.cancel()
        ending = [task for live in self._tables.values() for task in live.stop()]
        await asyncio.gather(*loading, *ending, return_exceptions=True)

    def _idle(self) -> list[LiveTable]:
        return [live for live in self._tables.values() if live.idle]

    def _forget(self, live: LiveTable) -> None:
        self._tables.pop(live.table.id, None)
        live.stop()

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await self._disk.read(table_id) if _ID.fullmatch(table_id) else None
            if stored is None:
                raise no_such_table()
            table = await self.workers.aside(_restore, table_id, stored, self._plugins)
            self._make_room()
            self._tables[table_id] = LiveTable(table, self._disk, BotRunner(self.workers))
            return self._tables[table_id]
        finally:
            del self._loading[table_id]

    def _make_room(self) -> None:
        if len(self) >= limits.TABLES_IN_MEMORY:
            idle = self._idle()
            if not idle:
                raise Refusal(429, t("Too many tables are in play. Try again later."))
            self._forget(min(idle, key=lambda live: live.touched))


def _restore(table_id: str, stored: Stored, plugins: KeptPlugins) -> Table:
    with running_rules("this table's moves"):
        try:
            with plugins(stored.setup):
                return Table(table_id, stored, time.monotonic())
        except InvalidInput as error:
            raise Refusal(
                409,
                t(
                    "This table's rules have changed, or their plug-in is not loaded or does not "
                    "play the same way twice: {why}",
                    why=str(error),
                ),
            ) from error
        except DAMAGE as error:
            raise damaged() from error


def _summaries(rows: Sequence[Latest]) -> list[Json]:
    summaries = []
    for row in rows:
        with contextlib.suppress(*DAMAGE):  # One damaged table must not hide the rest.
            about = summary(row.setup, row.seating, row.entry)
            summaries.append({"id": row.id, **about, "updated": row.at})
    return summaries
