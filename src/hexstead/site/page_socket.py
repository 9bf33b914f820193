"""A page's line to a table, which behaves as the server's WebSocket does."""

import asyncio
import contextlib
import logging
import re
from collections.abc import Callable

from hexstead.engine.formats.reading import Json
from hexstead.host.connection import Connection, HungUp
from hexstead.host.registry import Registry
from hexstead.host.requests import commands, reader, shapes
from hexstead.language.catalogues import translated
from hexstead.language.text import plain
from hexstead.site.calls import Call, encoded, failed, split_address
from hexstead.table.refusal import Refusal

_PATH = re.compile(r"/api/tables/([^/]+)/live")
_log = logging.getLogger(__name__)


class Socket:
    """The end that JavaScript holds."""

    def __init__(
        self,
        registry: Registry,
        url: str,
        onmessage: Callable[[str], None],
        onclose: Callable[[int, str], None],
    ) -> None:
        self._connection = _PageConnection(url, onmessage, onclose)
        self.served = asyncio.ensure_future(self._connection.run(registry))

    def send(self, text: str) -> None:
        self._connection.inbox.put_nowait(text)

    def close(self) -> None:
        """What was sent before is still carried out."""
        self._connection.hung_up = True
        self._connection.inbox.put_nowait(None)


class _PageConnection(Connection):
    def __init__(
        self, url: str, onmessage: Callable[[str], None], onclose: Callable[[int, str], None]
    ) -> None:
        super().__init__()
        self.inbox = asyncio.Queue[str | None]()
        self.hung_up = False
        self._path, self._query = split_address(url)
        self._onmessage, self._onclose = onmessage, onclose

    async def run(self, registry: Registry) -> None:
        with contextlib.suppress(HungUp):
            try:
                await self._greet_and_serve(registry)
            except Refusal as refusal:
                await self.close(refusal)

    async def _greet_and_serve(self, registry: Registry) -> None:
        call, path = Call({}, self._query, None, b""), _PATH.fullmatch(self._path)
        if path is None:
            raise Refusal(404, "Not Found")
        since, changes = call.asked("since", int, 0), call.asked("changes", bool, False)
        hello: Json = {"token": None, "screen": []}
        if call.asked("hello", bool, False):
            hello = reader.read(shapes.Hello, reader.parsed(await self.receive()))
        try:
            await self.serve(await registry.find(path[1]), hello, since, changes=changes)
        except (Refusal, HungUp):
            raise
        except Exception as error:
            _log.exception("A socket failed")
            raise failed(error) from error

    async def receive(self) -> str:
        if (text := await self.inbox.get()) is None:
            raise HungUp
        return text

    async def send(self, message: Json) -> None:
        if not self.hung_up:
            self._onmessage(encoded(message, self._query.get("lang")))

    async def close(self, refusal: Refusal) -> None:
        if not self.hung_up:
            self.hung_up = True
            self.inbox.put_nowait(None)
            reason = translated(refusal.detail, self._query.get("lang"))
            self._onclose(4000 + refusal.status, plain(reason))

    def read_command(self, text: str | bytes) -> Json:
        command: Json = reader.read(commands.Command, reader.parsed(text))
        return command
