"""A table's WebSocket: updates out, commands in."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from hexstead.engine.formats.reading import Json
from hexstead.host import limits
from hexstead.host.connection import Connection, HungUp
from hexstead.language.catalogues import translated
from hexstead.server.http.replies import language_of
from hexstead.server.http.routes.context import TheRegistry, bearer_token, quotas_of
from hexstead.server.http.schemas import Command, Hello, malformed
from hexstead.table.refusal import Refusal

router = APIRouter()
_PROTOCOL = "hexstead"
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


@router.websocket("/api/tables/{table_id}/live")
async def live_updates(
    socket: WebSocket,
    table_id: str,
    registry: TheRegistry,
    since: int = 0,
    changes: bool = False,
    hello: bool = False,
) -> None:
    await socket.accept(_PROTOCOL if _PROTOCOL in socket.scope["subprotocols"] else None)
    connection = _WebSocketConnection(socket)
    with contextlib.suppress(HungUp):
        try:
            connection.count_message()
            with quotas_of(socket).holding(socket):
                greeting = await (_first_message(connection) if hello else _handshake(socket))
                live = await registry.find(table_id)
                await connection.serve(live, greeting, since, changes=changes)
        except Refusal as refusal:
            await connection.close(refusal)


async def _first_message(connection: Connection) -> Json:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            return dict(Hello.model_validate_json(await connection.receive()))
    except TimeoutError:
        raise Refusal(408, "No hello came.") from None
    except ValidationError as error:
        raise malformed(error.errors()) from None


async def _handshake(socket: WebSocket) -> Json:
    token = next((word for word in socket.scope["subprotocols"] if word != _PROTOCOL), None)
    return {"token": token or await bearer_token(socket), "screen": []}


class _WebSocketConnection(Connection):
    def __init__(self, socket: WebSocket) -> None:
        super().__init__()
        self._socket, self._language = socket, language_of(socket.scope)

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise HungUp
        return message.get("text") or message.get("bytes") or ""

    async def send(self, message: Json) -> None:
        try:
            await self._socket.send_text(to_json(translated(message, self._language)).decode())
        except WebSocketDisconnect:
            raise HungUp from None

    async def close(self, refusal: Refusal) -> None:
        # A closing frame has room for 123 bytes.
        reason = translated(refusal.detail, self._language).encode()[:120].decode(errors="ignore")
        try:
            await self._socket.close(4000 + refusal.status, reason)
        except WebSocketDisconnect:
            raise HungUp from None

    def read_command(self, text: str | bytes) -> Json:
        try:
            command: Json = _COMMAND.validate_json(text).model_dump()
        except ValidationError as error:
            raise malformed(error.errors()) from None
        return command

    def count_message(self) -> None:
        quotas_of(self._socket).count_request(self._socket)
