"""The plug-ins that a server offers: the latest for new tables, and a copy for each old one."""

import asyncio
import base64
import json
import os
import random
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path

from hexstead import Game, InvalidInput
from hexstead.engine.game_core import state_of
from hexstead.engine.turns.refusals import why_stuck
from hexstead.host.jobs.workers import JobFailed, WorkerDied
from hexstead.rules import named_rules, plugins
from hexstead.server import storage
from hexstead.server.jobs.workers import Worker
from hexstead.user_code import UserFile

FOLDER = "plugins"
_FORMAT = 1  # of a kept copy
_VERSION = re.compile(r"[0-9a-f]{20}")
_LOOK_SECONDS = 1
_TRIAL_SECONDS = 15
_TRIAL_MOVES = 100


class ServedPlugins:
    def __init__(self, paths: Sequence[Path], data: Path, *, reload: bool) -> None:
        self.tell: Callable[[str], None] = lambda news: None
        self._folder, self._reload = data / FOLDER, reload
        for path in paths:
            plugins.load_plugin(path)
        self._served = {file.path: file for file in plugins.loaded_files()}
        self._seen: dict[str, UserFile | str] = {**self._served}  # or why it could not be read
        self._faults: dict[str, str] = {}
        self._turn = asyncio.Lock()
        self._drop_unused(data)
        for file in self._served.values():
            self._keep(file)

    def faults(self) -> list[str]:
        """What is wrong with the files whose latest edit was not taken."""
        return list(self._faults.values())

    async def watch(self) -> None:
        while self._reload and self._served:
            await asyncio.sleep(_LOOK_SECONDS)
            await self.refresh()

    async def refresh(self) -> None:
        """Take on every file that has changed, if it works."""
        if self._reload and self._served:
            async with self._turn:
                for path in self._served:
                    found = await asyncio.to_thread(_read, path)
                    if found != self._seen[path]:
                        await self._take(path, found)
                        self._seen[path] = found

    def as_kept_for(self, setup: str) -> AbstractContextManager[None]:
        """In this block, names stand for the plug-ins that a stored table was made with.

        A copy runs only while its file, or a variant of its name, is served. Without one the table
        gets the latest.
        """
        versions, offered = dict(json.loads(setup)).get("plugins", ()), plugins.available()
        return plugins.pinned(
            file
            for version in versions
            for file, names in self._kept(version)
            if file.path in self._served or any(name in offered for name in names)
        )

    async def _take(self, path: str, found: UserFile | str) -> None:
        old = self._served[path]
        try:
            if isinstance(found, str):
                raise InvalidInput(found)
            await _try_elsewhere(found)
            await asyncio.to_thread(self._keep, found)
            names = plugins.replace_plugin(old, found)
        except InvalidInput as error:
            self._faults[path] = f"{error}. New tables still get the last {old.name} that worked."
            self.tell(self._faults[path])
        else:
            self._served[path] = found
            self._faults.pop(path, None)
            self.tell(f"Reloaded {old.name}: new tables get the new {', '.join(names)}.")

    def _keep(self, file: UserFile) -> None:
        sources = [("", file.code), *file.neighbours]
        copy = {
            "version": _FORMAT,
            "path": file.path,
            "variants": plugins.names_in(file),
            "code": [[name, base64.b64encode(code).decode()] for name, code in sources],
        }
        draft = self._folder / "draft"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as out:
                json.dump(copy, out)
                out.flush()
                os.fsync(out.fileno())
            draft.replace(self._folder / f"{file.version}.json")
        except OSError as error:
            raise InvalidInput(f"cannot keep a copy of {file.name}: {error.strerror}") from None

    def _kept(self, version: str) -> Iterator[tuple[UserFile, list[str]]]:
        path = self._folder / f"{version}.json"
        if _VERSION.fullmatch(version) and path.exists():
            try:
                copy = json.loads(path.read_bytes())
                (_, code), *beside = ((name, base64.b64decode(text)) for name, text in copy["code"])
                file = UserFile(copy["path"], code, tuple(beside))
                if copy["version"] != _FORMAT or file.version != version:
                    raise ValueError
            except (OSError, ValueError, LookupError, TypeError):
                raise InvalidInput(f"its copy {FOLDER}/{path.name} cannot be read") from None
            yield file, copy["variants"]

    def _drop_unused(self, data: Path) -> None:
        if unused := {path.stem: path for path in self._folder.glob("*.json")}:
            query = """SELECT premise FROM tables WHERE instr(premise, '"plugins": ["')"""
            with closing(storage.connect(data)) as db:
                used = {v for (setup,) in db.execute(query) for v in _VERSION.findall(setup)}
            for version in unused.keys() - used:
                with suppress(OSError):
                    unused[version].unlink()


def copy_kept(data: Path, other: Path) -> None:
    """For tables that move to another data folder. Its server drops what they do not need."""
    try:
        if (data / FOLDER).is_dir():
            shutil.copytree(data / FOLDER, other / FOLDER, dirs_exist_ok=True)
    except OSError as error:
        raise InvalidInput(f"cannot copy the plug-ins to {other}: {error}") from None


def _read(path: str) -> UserFile | str:
    try:
        return UserFile.read(Path(path))
    except InvalidInput as error:
        # Visitors to the lobby may read this, and need not learn the host's folders.
        return str(error).replace(f"{Path(path).parent}{os.sep}", "")


async def _try_elsewhere(file: UserFile) -> None:
    """In a process of its own, since a half-written file may hang or crash whatever runs it."""
    worker = Worker(())
    try:
        await worker.run(_TRIAL_SECONDS, _start_games, file)
    except TimeoutError:
        raise InvalidInput(f"{file.name}: it did not load in {_TRIAL_SECONDS} seconds") from None
    except (WorkerDied, JobFailed):
        raise InvalidInput(f"{file.name}: it crashed the process that tried it") from None
    finally:
        await worker.stop()


def _start_games(file: UserFile) -> None:
    """The first turns of each variant, which meet most slips of the pen."""
    for name in plugins.names_in(file):
        with plugins.pinned([file]), file.blamed():
            game, whim = Game(named_rules(name), seed=1), random.Random(1)
            while game.moves < _TRIAL_MOVES and game.result is None:
                if not (legal := game.legal_actions()):
                    raise InvalidInput(why_stuck(game.rules, state_of(game)))
                game.view(game.actor).to_dict()
                game.apply(whim.choice(legal))
