"""Processes for long work, and for users' bots.

Compiled code keeps the interpreter, so a thread would stall play, and a thread cannot be stopped.
Libraries' pools do not serve: a table's jobs must all reach the process that holds its game.
"""

import asyncio
import contextlib
import itertools
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, TypeVarTuple

from anyio import to_thread

from hexstead.host import limits
from hexstead.host.jobs import bot_jobs, workers
from hexstead.host.jobs.workers import WorkerDied, answer_in
from hexstead.rules import Rules
from hexstead.rules.plugins import files_of, loaded_files
from hexstead.server.jobs.worker_process import HEADER, framed
from hexstead.user_code import UserFile

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
_THINKERS = min(os.cpu_count() or 1, 4)
_ANALYSTS = 2
_BOT_THREADS = 4
_START_SECONDS = 60


class Worker:
    """One process, started when it is needed. It is killed if a job overruns its time."""

    def __init__(self, plugins: Sequence[UserFile]) -> None:
        self._plugins = plugins
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def run(
        self,
        seconds: float,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        rules: Rules | None = None,
    ) -> T:
        files = loaded_files() if rules is None else files_of(rules)
        async with self._turn:
            if self._process is None or self._process.returncode is not None:
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "hexstead.server.jobs.worker_process"),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                )
                await self._exchange(_START_SECONDS, bot_jobs.load_plugins, (self._plugins,))
            answer: T = await self._exchange(
                seconds, bot_jobs.with_plugins, (files, job, arguments)
            )
            return answer

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, seconds: float, job: object, arguments: tuple[object, ...]) -> Any:
        assert self._process and self._process.stdin and self._process.stdout
        answers = self._process.stdout
        try:
            async with asyncio.timeout(seconds):
                self._process.stdin.write(framed(pickle.dumps((job, arguments))))
                size = int.from_bytes(await answers.readexactly(HEADER))
                outcome = await answers.readexactly(size)
        except BaseException as error:
            await self.stop()
            if isinstance(error, EOFError | ConnectionError | RuntimeError):
                raise WorkerDied from error
            raise
        return answer_in(outcome)


class Workers(workers.Workers):
    """The expert, users' bots and analyses each have their own processes."""

    has_threads = True

    def __init__(self, plugins: Sequence[UserFile]) -> None:
        super().__init__()
        self._bot_threads = asyncio.Semaphore(_BOT_THREADS)
        experts, users = ([Worker(plugins) for _ in range(_THINKERS)] for _ in range(2))
        analysts = [Worker(plugins) for _ in range(_ANALYSTS)]
        self._all = experts + users + analysts
        self._thinkers = {False: itertools.cycle(experts), True: itertools.cycle(users)}
        self._analysts = asyncio.LifoQueue[Worker]()  # One that has started is used first.
        for worker in analysts:
            self._analysts.put_nowait(worker)

    def next_thinker(self, *, for_users: bool) -> Worker:
        return next(self._thinkers[for_users])

    async def aside(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.to_thread(job, *arguments)

    async def think(self, job: Callable[[], T], seconds: float | None = None) -> T:
        async with self._bot_threads, asyncio.timeout(seconds):
            return await to_thread.run_sync(job, abandon_on_cancel=True)

    async def _analyse(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, rules: Rules | None
    ) -> T:
        worker = await self._analysts.get()
        try:
            return await worker.run(limits.ANALYSIS_SECONDS, job, *arguments, rules=rules)
        finally:
            self._analysts.put_nowait(worker)

    async def close(self) -> None:
        await asyncio.gather(*(worker.stop() for worker in self._all))
