"""One socket to a table: updates out, commands in."""

import asyncio
import contextlib
from abc import ABC, abstractmethod

from hexstead import InvalidInput
from hexstead.engine.formats.reading import Json
from hexstead.host import limits
from hexstead.host.live_table import LiveTable, Watcher
from hexstead.host.requests import reader
from hexstead.host.requests.commands import Tagged
from hexstead.host.updates import Updates
from hexstead.table.refusal import Refusal


class HungUp(Exception):
    """The other end has closed the socket."""


class Connection(ABC):
    """A host says how its socket is read and written."""

    _live: LiveTable
    _watcher: Watcher
    _updates: Updates

    def __init__(self) -> None:
        self._turn = asyncio.Lock()  # held from a command's arrival until it is answered
        self._open = True

    @abstractmethod
    async def receive(self) -> str | bytes:
        """The next message. Raises HungUp when there will be none, as `send` and `close` may."""

    @abstractmethod
    async def send(self, message: Json) -> None: ...

    @abstractmethod
    async def close(self, refusal: Refusal) -> None:
        """With the code 4000 plus the refusal's status."""

    @abstractmethod
    def read_command(self, text: str | bytes) -> Json:
        """The command with all its fields, or a Refusal."""

    def count_message(self) -> None:  # noqa: B027
        """Raise a Refusal if the sender has used up their share."""

    async def serve(self, live: LiveTable, hello: Json, since: int, *, changes: bool) -> None:
        self._live, self._watcher = live, await _identify(live, hello["token"], hello["screen"])
        self._updates = Updates(live.table, self._watcher.seat, max(since, 0), changes=changes)
        with live.watching(self._watcher, socket=True):
            writer = asyncio.create_task(self._write())
            try:
                while self._open:
                    text = await self.receive()
                    async with self._turn:
                        await self._send_news(await self._obey(text))
            finally:
                writer.cancel()

    async def _write(self) -> None:
        """Send the newest state after each change. Nothing piles up for a slow reader."""
        with contextlib.suppress(HungUp):
            while self._open:
                await self._watcher.news.wait()
                async with self._turn:
                    await self._send_news()

    async def _obey(self, text: str | bytes) -> Json:
        live, watcher = self._live, self._watcher
        try:
            self.count_message()
            if len(text) > limits.MESSAGE_BYTES:
                raise Refusal(413, f"A message is at most {limits.MESSAGE_BYTES // 1024} KB.")
            command = self.read_command(text)
            tag = command.pop("id")
            await live.perform(watcher.token, command, watcher.screen)
            return {"type": "ok", "id": tag, "version": live.table.play.version}
        except InvalidInput as error:
            refusal = Refusal(422, str(error))
        except Refusal as error:
            refusal = error
        return {"type": "error", "id": _id_in(text), "status": refusal.status, **refusal.to_dict()}

    async def _send_news(self, answer: Json | None = None) -> None:
        """Send the update that is due, if any, and then the answer to a command."""
        watcher = self._watcher
        if not self._open:
            return
        if watcher.news.is_set() and not watcher.dismissed:
            watcher.news.clear()
            await self.send(self._updates.next())
        if answer:
            await self.send(answer)
        if watcher.dismissed:
            self._open = False
            await self.close(watcher.dismissed)


async def _identify(live: LiveTable, token: str | None, screen: list[str]) -> Watcher:
    if token is not None and screen:
        raise Refusal(422, "A hello has a token or a screen, not both.")
    sharing = {live.table.seating.seat_of(shared) for shared in screen}
    seat = await live.seat_of(token, connecting=True)
    return Watcher(seat, token, tuple(sorted(n for n in sharing if n is not None)))


def _id_in(text: str | bytes) -> object:
    """The id of a refused command, if it has a usable one."""
    with contextlib.suppress(Refusal):
        if isinstance(command := reader.parsed(text), dict):
            return reader.read(Tagged, {"id": command.get("id")})["id"]
    return None
