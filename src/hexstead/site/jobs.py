"""Bots and analyses in a browser. They run in another worker, so that no move waits for them."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from hexstead import InvalidInput, user_code
from hexstead.host import limits
from hexstead.host.jobs import bot_jobs
from hexstead.host.jobs.workers import (
    Arguments,
    JobFailed,
    T,
    Worker,
    WorkerDied,
    Workers,
    answer_in,
    outcome_of,
)
from hexstead.rules import Rules
from hexstead.rules.plugins import files_of, loaded_files, pinned
from hexstead.site import javascript
from hexstead.user_code import UserFile


class PageJobs(Protocol):
    """The page's other workers."""

    def run(self, lane: str, job: object, seconds: float) -> Awaitable[object]:
        """What `answer` returned there, or null if it took too long. Fails if the worker died."""


def answer(job: object) -> object:
    """What such a worker calls for each job."""
    return javascript.sent(outcome_of(javascript.received(job)))


class _Lane:
    def __init__(self, jobs: PageJobs | None, name: str) -> None:
        self._jobs, self._name = jobs, name

    async def run(
        self,
        seconds: float,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        rules: Rules | None = None,
    ) -> T:
        work = (loaded_files() if rules is None else files_of(rules)), job, arguments
        if self._jobs is None:
            await asyncio.sleep(0)  # The last move is shown first.
            return _run_here(*work)
        request = javascript.sent(pickle.dumps((bot_jobs.with_plugins, work)))
        try:
            outcome = await self._jobs.run(self._name, request, seconds * limits.BROWSER_PATIENCE)
        except Exception as error:
            raise WorkerDied from error
        if not outcome:
            raise TimeoutError
        found: T = answer_in(javascript.received(outcome))
        return found


def _run_here(files: Sequence[UserFile], job: Callable[..., T], arguments: Sequence[object]) -> T:
    try:
        with pinned(files):
            return job(*arguments)
    except InvalidInput:
        raise
    except user_code.FAILURES as error:
        raise JobFailed(user_code.describe(error)) from error


class BrowserWorkers(Workers):
    """Without `jobs`, all runs in this interpreter, and nothing limits its time."""

    has_threads = False

    def __init__(self, jobs: PageJobs | None) -> None:
        super().__init__()
        self._bots, self._analysis = _Lane(jobs, "bots"), _Lane(jobs, "analysis")

    def next_thinker(self, *, for_users: bool) -> Worker:
        return self._bots

    async def aside(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return job(*arguments)

    async def think(self, job: Callable[[], T], seconds: float | None = None) -> T:
        return job()

    async def _analyse(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, rules: Rules | None
    ) -> T:
        return await self._analysis.run(limits.ANALYSIS_SECONDS, job, *arguments, rules=rules)
