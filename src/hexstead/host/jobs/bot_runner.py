"""A table's bots. They think off the event loop, and may fail without harm."""

import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from hexstead import Bot, Game
from hexstead.bots import BOT_NAMES, make_bot
from hexstead.engine.formats.reading import Json
from hexstead.host import bot_kinds, limits
from hexstead.host.jobs import bot_jobs
from hexstead.host.jobs.bot_jobs import Answer, News, Question
from hexstead.host.jobs.workers import Worker, Workers
from hexstead.table.autoplay import BotJob
from hexstead.table.moves.play import Play
from hexstead.table.refusal import running_rules

_STAND_IN = "normal"
_SEARCHING = {"expert": f"expert:seconds={limits.EXPERT_SECONDS}"}
_FAILURES = 3  # in a row, after which a seat's bot is no longer asked
_log = logging.getLogger(__name__)


class _RemoteGame:
    """A worker's copy of a table's game, which is sent only the moves that it lacks."""

    def __init__(self, worker: Worker) -> None:
        self._worker, self._name = worker, secrets.token_hex(8)
        self._unsent: list[Json] | None = None  # None if the copy is of no use

    def follow(self, play: Play) -> None:
        if self._unsent is None or play.taken_back > len(self._unsent):
            self._unsent = None
        else:
            del self._unsent[len(self._unsent) - play.taken_back :]
            self._unsent += play.new_moves

    def ask(self, game: Game, question: Question) -> Callable[[], Awaitable[Answer]]:
        """`game` is the latest that was followed."""
        unsent, self._unsent = self._unsent, []

        def run(update: Json | News) -> Awaitable[list[Answer]]:
            job = bot_jobs.ask_in_worker
            return self._worker.run(
                limits.THINK_SECONDS, job, self._name, update, question, rules=game.rules
            )

        async def answer() -> Answer:
            answers = []
            try:
                if unsent is not None:
                    answers = await run(News(game.moves - len(unsent), unsent))
                return (answers or await run(game.record()))[0]
            except Exception:
                self._unsent = None
                raise

        return answer


class BotRunner:
    """Hexstead's quick bots think in threads. The expert's moves and users' bots get a worker."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._seated: dict[int, Bot] = {}
        self._remote: dict[bool, _RemoteGame] = {}  # by whether it keeps its bots
        self._failures: Counter[tuple[int, str]] = Counter()

    def follow(self, play: Play) -> None:
        for remote in self._remote.values():
            remote.follow(play)

    def ask(self, job: BotJob, kind: str) -> Callable[[], Awaitable[Answer]]:
        """Prepare a job for the latest version. What this returns gives the answer, or None."""
        users_maker = bot_kinds.from_file(kind)
        spec = _SEARCHING.get(kind, kind) if kind in BOT_NAMES else _STAND_IN
        searches = kind in _SEARCHING and job.task == "choose"
        maker = users_maker or partial(make_bot, spec)
        question = Question(job.task, job.seat, job.shown, job.seed, maker, not searches)
        think: Callable[[], Awaitable[Answer]] | None = None
        if self._failures[job.seat, job.task] < _FAILURES:
            if users_maker or searches or not self._workers.has_threads:
                think = self._remote_game(for_users=not searches).ask(job.play.game, question)
            else:
                think = partial(self._in_thread, job.play.game, question)
        return partial(self._attempt, job, think)

    def _remote_game(self, *, for_users: bool) -> _RemoteGame:
        if for_users not in self._remote:
            self._remote[for_users] = _RemoteGame(self._workers.next_thinker(for_users=for_users))
        return self._remote[for_users]

    async def _attempt(self, job: BotJob, think: Callable[[], Awaitable[Answer]] | None) -> Answer:
        if think is None:
            return None
        try:
            answer = await think()
        except Exception:
            move = job.play.game.moves
            _log.exception("The bot in seat %d failed to %s at move %d", job.seat, job.task, move)
            self._failures[job.seat, job.task] += 1
            return None
        self._failures[job.seat, job.task] = 0
        return answer

    async def _in_thread(self, game: Game, question: Question) -> Answer:
        view = game.view(question.seat)

        def ask() -> Answer:
            with running_rules("a bot's look ahead"):  # A plug-in may even call sys.exit.
                return bot_jobs.ask(question, self._seated, view)

        return await self._workers.think(ask, limits.THINK_SECONDS)
