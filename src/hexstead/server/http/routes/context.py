"""What routes are handed: the registry, the table in the address, and the token's seat."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from hexstead.host.live_table import LiveTable
from hexstead.host.registry import Registry
from hexstead.server.http.rate_limits import Quotas
from hexstead.table.refusal import Refusal
from hexstead.table.table import Table


async def bearer_token(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal(401, "Send the seat's token as `Authorization: Bearer TOKEN`.")
    return token.strip()


TheToken = Annotated[str | None, Depends(bearer_token)]


def quotas_of(connection: HTTPConnection) -> Quotas:
    quotas: Quotas = connection.app.state.quotas
    return quotas


async def registry_of(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry


TheRegistry = Annotated[Registry, Depends(registry_of)]


async def _live_table(table_id: str, registry: TheRegistry) -> LiveTable:
    return await registry.find(table_id)


TheLiveTable = Annotated[LiveTable, Depends(_live_table)]


async def _table(live: TheLiveTable) -> Table:
    return live.table


TheTable = Annotated[Table, Depends(_table)]


async def _seat(live: TheLiveTable, token: TheToken) -> int | None:
    return await live.seat_of(token)


TheSeat = Annotated[int | None, Depends(_seat)]
