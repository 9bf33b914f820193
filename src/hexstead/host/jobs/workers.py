"""Where a host runs its jobs: in other processes on a server, in Web Workers in a browser."""

import logging
import pickle
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Protocol, TypeVar, TypeVarTuple

from hexstead import InvalidInput, user_code
from hexstead.host import limits
from hexstead.language.text import t
from hexstead.rules import Rules
from hexstead.table.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
_log = logging.getLogger(__name__)


class WorkerDied(Exception):
    """The worker ended before it had answered."""


class JobFailed(Exception):
    """The job raised. A note holds its traceback."""


class Worker(Protocol):
    async def run(
        self,
        seconds: float,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        rules: Rules | None = None,
    ) -> T:
        """`job` is a module-level function of plain data. It raises TimeoutError if it overruns.

        It meets the plug-ins that `rules` were built from, or else the latest.
        """


class Workers(ABC):
    has_threads: bool  # If not, even the quick bots think in a worker.

    def __init__(self) -> None:
        self._analyses = 0

    @abstractmethod
    def next_thinker(self, *, for_users: bool) -> Worker: ...

    @abstractmethod
    async def aside(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Short work on this interpreter's own objects."""

    @abstractmethod
    async def think(self, job: Callable[[], T], seconds: float | None = None) -> T:
        """The same, for a quick bot's work, of which only so much runs at once."""

    @abstractmethod
    async def _analyse(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, rules: Rules | None
    ) -> T: ...

    async def analyse(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, rules: Rules | None = None
    ) -> T:
        """Work that someone has asked for. Only so much of it may wait in line."""
        if self._analyses >= limits.ANALYSES:
            raise Refusal(429, t("The server is busy. Try again in a moment."))
        self._analyses += 1
        try:
            return await self._analyse(job, *arguments, rules=rules)
        except TimeoutError:
            raise Refusal(503, t("That took too long to work out.")) from None
        except WorkerDied:
            raise Refusal(503, t("The process that was working on that died. Try again.")) from None
        except JobFailed as error:
            _log.exception("An analysis failed")
            raise Refusal(422, t("That could not be worked out: {why}", why=str(error))) from None
        finally:
            self._analyses -= 1


def outcome_of(request: bytes) -> bytes:
    """In a worker: do a pickled job, and pickle what came of it."""
    try:
        job, arguments = pickle.loads(request)
        return pickle.dumps(("done", job(*arguments), ""))
    except BaseException as error:
        outcome = "refused" if isinstance(error, InvalidInput) else "failed"
        return pickle.dumps((outcome, user_code.describe(error), traceback.format_exc()))


def answer_in(outcome: bytes) -> Any:
    """What the job returned. If it raised, so does this."""
    kind, answer, trace = pickle.loads(outcome)
    if kind == "done":
        return answer
    failure = InvalidInput(answer) if kind == "refused" else JobFailed(answer)
    failure.add_note(trace)
    raise failure
