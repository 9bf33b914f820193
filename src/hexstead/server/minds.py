"""A table's bots. They think in threads, see only their seat's view, and may fail without harm."""

import asyncio
import logging
import random
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from anyio import to_thread

from hexstead import Bot, Offer, View, fairness
from hexstead.bots import make_bot
from hexstead.server import limits
from hexstead.server.play import Play
from hexstead.server.table import Table

T = TypeVar("T")
_STAND_IN = "normal"
_FAILURES = 3  # in a row, after which a seat's bot is no longer asked
_log = logging.getLogger(__name__)


class Minds:
    def __init__(self, table: Table, thinking: asyncio.Semaphore) -> None:
        self._table = table
        self._thinking = thinking
        self._bots: dict[int, Bot] = {}
        self._failures: Counter[int] = Counter()

    async def choose(self, play: Play, seat: int) -> str:
        legal = play.game.legal_actions()

        def choose(bot: Bot, view: View) -> str:
            action = bot.choose(view)
            if action not in legal:
                raise ValueError(f"the bot chose {action!r}, which is not legal")
            return action

        return await self._ask(play, seat, choose) or _harmless(legal)

    async def propose(self, play: Play, seat: int) -> Offer | None:
        return await self._ask(play, seat, lambda bot, view: bot.propose(view))

    async def answer(self, play: Play, seat: int, offer: Offer) -> bool | Offer:
        return await self._ask(play, seat, lambda bot, view: bot.answer(view, offer)) or False

    async def _ask(self, play: Play, seat: int, question: Callable[[Bot, View], T]) -> T | None:
        if self._failures[seat] >= _FAILURES:
            return None
        view = play.game.view(seat)
        try:
            async with self._thinking, asyncio.timeout(limits.THINK_SECONDS):
                answer = await to_thread.run_sync(
                    lambda: question(self._bot(seat), view), abandon_on_cancel=True
                )
        except Exception:
            _log.exception("The bot in seat %d failed at move %d", seat, play.game.moves)
            self._failures[seat] += 1
            self._bots.pop(seat, None)
            return None
        if answer:
            self._failures[seat] = 0
        return answer

    def _bot(self, seat: int) -> Bot:
        if seat not in self._bots:
            sitter = self._table.company.seats[seat]
            seed = fairness.seed_for(self._table.premise.secret, f"bot {seat}")
            self._bots[seat] = make_bot(sitter.kind if sitter.is_bot else _STAND_IN, seed)
        return self._bots[seat]


def _harmless(legal: list[str]) -> str:
    """A move that keeps the game going when a bot has none."""
    return next((a for a in legal if a in ("end_turn", "pass")), None) or random.choice(legal)
