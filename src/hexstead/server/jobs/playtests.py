"""The lobby's playtests: one at a time, each in a process that gives way to the tables."""

import asyncio
import contextlib
import json
import pickle
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hexstead.engine.formats.reading import Json
from hexstead.host import limits
from hexstead.host.answers.rules import chosen
from hexstead.language.text import t
from hexstead.rules.plugins import loaded_files
from hexstead.server.http.schemas import NewPlaytest
from hexstead.table.refusal import Refusal

_LOW_PRIORITY = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)  # elsewhere the worker lowers its own
_VERSION = 1  # of a stored playtest


@dataclass
class Playtest:
    total: int
    id: str = field(default_factory=lambda: secrets.token_hex(10))
    status: str = "running"
    done: int = 0
    detail: str | None = None
    report: str = ""

    def to_dict(self) -> Json:
        return {name: getattr(self, name) for name in ("id", "status", "done", "total", "detail")}


class Playtests:
    """The latest playtests. Those that are done have a file each in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept = {playtest.id: playtest for playtest in _stored(folder)}
        self._running: asyncio.Task[None] | None = None

    def start(self, wanted: NewPlaytest) -> Playtest:
        chosen(wanted.model_dump())
        if self._running and not self._running.done():
            raise Refusal(429, t("Another playtest is running. Try again when it is done."))
        while len(self._kept) >= limits.PLAYTESTS_KEPT:
            self._remove(next(iter(self._kept)))
        playtest = Playtest(total=wanted.games)
        self._kept[playtest.id] = playtest
        self._running = asyncio.create_task(self._run(playtest, wanted))
        return playtest

    def find(self, playtest_id: str) -> Playtest:
        if playtest_id not in self._kept:
            raise Refusal(404, t("There is no such playtest."))
        return self._kept[playtest_id]

    async def forget(self, playtest_id: str) -> None:
        if self.find(playtest_id).status == "running":
            await self.stop()
        self._remove(playtest_id)

    async def stop(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    def _remove(self, playtest_id: str) -> None:
        self._kept.pop(playtest_id, None)
        (self._folder / f"{playtest_id}.json").unlink(missing_ok=True)

    def _store(self, playtest: Playtest) -> None:
        self._folder.mkdir(exist_ok=True)
        content = {"version": _VERSION, "total": playtest.total, "report": playtest.report}
        (self._folder / f"{playtest.id}.json").write_text(json.dumps(content), encoding="utf-8")

    async def _run(self, playtest: Playtest, wanted: NewPlaytest) -> None:
        try:
            with tempfile.TemporaryDirectory(prefix="hexstead-", ignore_cleanup_errors=True) as out:
                job = {"playtest": wanted.model_dump(), "plugins": loaded_files(), "out": out}
                async with asyncio.timeout(limits.PLAYTEST_SECONDS):
                    await _work(playtest, job)
                if playtest.detail is None:
                    playtest.report = (Path(out) / "report.html").read_text(encoding="utf-8")
                    self._store(playtest)
        except TimeoutError:
            playtest.detail = "The playtest took too long. Try fewer games, or the command line."
        except OSError as error:
            failure = "be kept for after a restart" if playtest.report else "run"
            playtest.detail = f"The playtest could not {failure}: {error.strerror}."
        finally:
            playtest.status = "done" if playtest.report else "failed"


def _stored(folder: Path) -> Iterator[Playtest]:
    """Oldest first. A file that is cut short, or that a newer Hexstead wrote, is left alone."""
    for path in sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime):
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
            content = json.loads(path.read_bytes())
            if content["version"] == _VERSION:
                total = content["total"]
                yield Playtest(total, path.stem, "done", total, report=content["report"])


async def _work(playtest: Playtest, job: Json) -> None:
    worker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "hexstead.server.jobs.playtest_worker"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=_LOW_PRIORITY,
    )
    assert worker.stdin and worker.stdout
    try:
        worker.stdin.write(pickle.dumps(job))
        worker.stdin.close()
        async for line in worker.stdout:
            news = json.loads(line)
            playtest.done = news.get("done", playtest.done)
            playtest.total = news.get("total", playtest.total)
            playtest.detail = news.get("detail")
        if await worker.wait() and playtest.detail is None:
            playtest.detail = "The playtest stopped early. The server's log says why."
    finally:
        with contextlib.suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()
