"""Making, joining and playing at a table."""

from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response

from hexstead.engine.formats.reading import Json
from hexstead.host.answers import tables
from hexstead.server.http import schemas
from hexstead.server.http.replies import Reply
from hexstead.server.http.routes.context import (
    TheLiveTable,
    TheRegistry,
    TheSeat,
    TheTable,
    TheToken,
    quotas_of,
)
from hexstead.server.http.routes.rules import LATEST_PLUGINS
from hexstead.server.http.site import hostname, is_loopback
from hexstead.table.refusal import Refusal

router = APIRouter(prefix="/api", tags=["tables"])


@router.post("/tables", dependencies=[LATEST_PLUGINS])
async def make_table(wanted: schemas.NewTable, registry: TheRegistry, request: Request) -> Response:
    quotas_of(request).count_table(request)
    return Reply(await tables.make(registry, wanted.model_dump()))


@router.get("/summaries")
async def summaries(registry: TheRegistry, ids: str = "") -> Response:
    return Reply(await tables.summaries(registry, ids))


@router.get("/tables/{table_id}")
async def state(
    live: TheLiveTable,
    seat: TheSeat,
    token: TheToken,
    since: Annotated[int | None, Query(ge=0)] = None,
    wait: bool = False,
) -> Response:
    return Reply(await tables.state(live, seat, token, since, wait=wait))


@router.delete("/tables/{table_id}")
async def remove(live: TheLiveTable, token: TheToken, registry: TheRegistry) -> Response:
    await registry.remove(live, token)
    return Reply({})


@router.post("/tables/{table_id}/actions")
async def act(action: schemas.Act, live: TheLiveTable, seat: TheSeat, token: TheToken) -> Response:
    return await command(action, live, seat, token)


@router.post("/tables/{table_id}/commands")
async def command(
    command: schemas.Command, live: TheLiveTable, seat: TheSeat, token: TheToken
) -> Response:
    return Reply(await tables.obey(live, seat, token, command.model_dump()))


@router.post("/tables/{table_id}/join")
async def join(live: TheLiveTable, guest: schemas.Join | None = None) -> Response:
    return Reply(await tables.join(live, guest.model_dump() if guest else {}))


@router.post("/tables/{table_id}/claim")
async def claim(live: TheLiveTable, wanted: schemas.Claim) -> Response:
    return Reply(await tables.claim(live, wanted.model_dump()))


@router.get("/tables/{table_id}/invite")
def invite(table: TheTable, request: Request) -> Response:
    site = _public_address(request)
    return Reply({**_link(f"{site}/join/{table.id}"), "watch": f"{site}/table/{table.id}"})


@router.get("/tables/{table_id}/link")
def personal_link(table: TheTable, seat: TheSeat, token: TheToken, request: Request) -> Response:
    if seat is None:
        raise Refusal(401, "A personal link needs a seat's token.")
    answer = Reply(_link(f"{_public_address(request)}/table/{table.id}#seat={token}"))
    answer.headers["cache-control"] = "no-store"
    return answer


def _public_address(request: Request) -> str:
    seen_as = f"{request.scope['scheme']}://{request.headers.get('host', '')[:255]}"
    address: str = request.app.state.site.address_for_friends(seen_as)
    return address


def _link(url: str) -> Json:
    qr = segno.make_qr(url).svg_data_uri(scale=6, light="white")
    return {"url": url, "qr": qr, "local": is_loopback(hostname(url))}


@router.get("/tables/{table_id}/rules")
def rules(table: TheTable) -> Response:
    return Reply(tables.rules(table))


@router.get("/tables/{table_id}/suggestion")
async def suggestion(table: TheTable, seat: TheSeat, registry: TheRegistry) -> Response:
    return Reply(await tables.suggestion(registry, table, seat))


@router.get("/tables/{table_id}/hint")
async def hint(table: TheTable, seat: TheSeat, registry: TheRegistry) -> Response:
    return Reply(await tables.hint(registry, table, seat))
