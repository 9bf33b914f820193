"""A table in its host's memory: it gets a clock, a disk, bots that think, and people to tell."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from hexstead.engine.formats.reading import Json
from hexstead.host import bot_kinds, limits
from hexstead.host.jobs.bot_runner import BotRunner
from hexstead.host.rates import Rate
from hexstead.host.store import Store
from hexstead.language.text import t
from hexstead.table import commands, joining
from hexstead.table.autoplay import Autoplay, BotJob
from hexstead.table.refusal import Refusal, RulesFailure
from hexstead.table.table import Change, Table

_RETRY_SECONDS = 2
_UNLIMITED = ("action", "actions", "answer", "ping")  # by the game itself, or free of cost
_log = logging.getLogger(__name__)


def no_such_table() -> Refusal:
    return Refusal(404, t("There is no such table."))


@dataclass(eq=False)
class Watcher:
    """A WebSocket, or a request that waits for its turn."""

    seat: int | None
    token: str | None
    screen: tuple[int, ...] = ()  # the seats that share it, if it shows none of their hands
    news: asyncio.Event = field(default_factory=asyncio.Event)
    dismissed: Refusal | None = None  # why it must go


class LiveTable:
    def __init__(self, table: Table, disk: Store, bots: BotRunner) -> None:
        self.table = table
        self.touched = time.monotonic()
        self.review: Json | None = None
        self._disk, self._bots = disk, bots
        self._autoplay = Autoplay(table)
        self._lock = asyncio.Lock()  # held from deciding on a change until it is made
        self._watchers: set[Watcher] = set()
        self._remarks = Rate(limits.REMARKS, limits.REMARK_SECONDS)
        self._gone: Refusal | None = None  # why it takes no more changes
        self._resting = False  # nothing will happen until a person does something
        self._replan = asyncio.Event()
        self._thinking: asyncio.Task[None] | None = None
        self._playing = asyncio.create_task(self._play_on())

    @property
    def idle(self) -> bool:
        return self._resting and not (self._watchers or self._thinking or self._lock.locked())

    def stop(self) -> list[asyncio.Task[None]]:
        """Returns the tasks that are ending."""
        tasks = [task for task in (self._playing, self._thinking) if task]
        for task in tasks:
            task.cancel()
        return tasks

    async def change(self, decide: Callable[[Table, float], Change | None]) -> Json | None:
        """Store and make the change that `decide` returns, even if whoever asked has hung up."""

        async def locked() -> Json | None:
            async with self._lock:
                self._require_kept()
                try:
                    change = decide(self.table, time.monotonic())
                except RulesFailure:
                    _log.exception("The rules failed at move %d", self.table.play.game.moves)
                    raise
                if change:
                    await self._commit(change)
                    self._replan.set()
                return change.reply if change else None

        return await asyncio.shield(locked())

    async def perform(self, token: str | None, command: Json, screen: Sequence[int] = ()) -> None:
        def decide(table: Table, now: float) -> Change:
            seat = table.seating.seat_of(token)  # It may have been left meanwhile.
            if command["type"] not in _UNLIMITED:
                self._remarks.count(seat)
            if command["type"] == "fill":
                bot_kinds.check([command["bot"]], table.play.game.rules)
            return commands.perform(table, seat, command, now, screen)

        await self.change(decide)

    async def seat_of(self, token: str | None, *, connecting: bool = False) -> int | None:
        """The seat that a token opens, whose owner is thereby here."""
        seat, presence = self.table.seating.seat_of(token), self.table.presence
        if seat is None:
            return None
        missed = not presence.attended(time.monotonic())
        presence.hear(seat, time.monotonic())
        if missed:
            self._refresh()
        if joining.arrive(self.table, seat, connecting=connecting):
            with contextlib.suppress(Refusal):  # They may look, though nothing can be stored.
                await self.change(lambda t, _: joining.arrive(t, seat, connecting=connecting))
        return seat

    @contextlib.contextmanager
    def watching(self, watcher: Watcher, *, socket: bool) -> Iterator[None]:
        self._require_kept()
        room = limits.SOCKETS_A_SEAT if watcher.token or watcher.screen else limits.SPECTATORS
        alike = (w.seat == watcher.seat and w.screen == watcher.screen for w in self._watchers)
        if sum(alike) >= room:
            raise Refusal(429, t("Too many connections to this table are open."))
        shown = socket and not watcher.screen
        self._watchers.add(watcher)
        watcher.news.set()
        if shown:
            self.table.presence.connect(watcher.seat)
            self._refresh()
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            self.touched = time.monotonic()
            if shown:
                self.table.presence.disconnect(watcher.seat, time.monotonic())
                self._refresh()

    async def remove(self, token: str | None) -> None:
        async with self._lock:
            self._require_kept()
            joining.check_removal(self.table, self.table.seating.seat_of(token))
            await self._disk.remove(self.table.id)
            self.abandon(Refusal(404, t("The host has removed this table.")))
            self._gone = no_such_table()

    def abandon(self, why: Refusal) -> None:
        """Stop for good, and send everyone away."""
        self._gone = why
        self.stop()
        for watcher in self._watchers:
            watcher.dismissed = why
        self._tell(None)

    def _require_kept(self) -> None:
        if self._gone:
            raise Refusal(self._gone.status, self._gone.detail)

    async def _commit(self, change: Change) -> None:
        table = self.table
        await self._disk.change(table.id, table.play.version, change)
        table.apply(change, time.monotonic())
        if change.play:
            self._bots.follow(change.play)
        for watcher in self._watchers if change.seating else ():
            try:
                table.seating.seat_of(watcher.token)
            except Refusal as refusal:
                watcher.dismissed = refusal
        self._tell(change.tell)

    def _tell(self, seats: Collection[int] | None) -> None:
        for watcher in self._watchers:
            if seats is None or watcher.seat in seats:
                watcher.news.set()

    def _refresh(self) -> None:
        """Someone has come or gone."""
        self.table.wind_timers(time.monotonic())
        self._tell(None)
        self._replan.set()

    async def _play_on(self) -> None:
        """Do what the table plans, for as long as it is in memory."""
        loop = asyncio.get_running_loop()
        while True:
            self._resting = False
            try:
                wake_at = await self._do_what_is_due()
            except RulesFailure:
                _log.exception("The rules failed at move %d", self.table.play.game.moves)
                await asyncio.sleep(0)
                continue
            except Refusal as refusal:
                wake_at = self._report(refusal.detail)
            except Exception:
                _log.exception("The table failed at move %d", self.table.play.game.moves)
                wake_at = self._report(t("The table failed to play on. The server's log says how."))
            self._resting = wake_at is None or self.table.trouble is not None
            alarm = wake_at and loop.call_later(wake_at - time.monotonic(), self._replan.set)
            try:
                await self._replan.wait()
            finally:
                if alarm:
                    alarm.cancel()

    async def _do_what_is_due(self) -> float | None:
        while True:
            async with self._lock:
                self._replan.clear()
                plan = self._autoplay.plan(time.monotonic())
                if plan.job:
                    answer = self._bots.ask(plan.job, self.table.seating.seats[plan.job.seat].kind)
                    self._thinking = asyncio.create_task(self._hear_bot(plan.job, answer))
                if plan.change is None:
                    return plan.wake_at
                await self._commit(plan.change)

    async def _hear_bot(self, job: BotJob, ask: Callable[[], Awaitable[object]]) -> None:
        answer = await ask()
        async with self._lock:
            self._thinking, self._resting = None, False
            self._replan.set()
            try:
                if not self._autoplay.answered(job, answer, time.monotonic()):
                    return
            except Refusal as refusal:
                _log.warning("The bot in seat %d made an impossible offer: %s", job.seat, refusal)
            await self._commit(Change())

    def _report(self, trouble: str) -> float:
        """Tell everyone what is wrong. Returns when to try again."""
        self.table.trouble = trouble
        self._tell(None)
        return time.monotonic() + _RETRY_SECONDS
