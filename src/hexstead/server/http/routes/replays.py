"""Finished games: records down and up, the replay viewer's frames, statistics and review."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hexstead.host.answers import replays, transfer
from hexstead.server.http.replies import Reply
from hexstead.server.http.routes.context import (
    TheLiveTable,
    TheRegistry,
    TheSeat,
    TheTable,
    quotas_of,
)

router = APIRouter(prefix="/api", tags=["finished games"])


@router.get("/tables/{table_id}/record")
async def record(table: TheTable) -> Response:
    return Reply(table.record())


@router.post("/records")
async def upload(request: Request, registry: TheRegistry) -> Response:
    quotas_of(request).count_table(request)
    return Reply(await replays.upload(registry, await request.body()))


@router.get("/tables/{table_id}/export")
async def export_game(table: TheTable, seat: TheSeat) -> Response:
    transfer.require_no_secrets(table, seat)
    return Reply(transfer.exported(table))


@router.post("/imports")
async def import_game(request: Request, registry: TheRegistry) -> Response:
    quotas_of(request).count_table(request)
    return Reply(await transfer.import_game(registry, await request.body()))


@router.get("/tables/{table_id}/replay")
async def replay(table: TheTable, registry: TheRegistry, seat: replays.Viewer = None) -> Response:
    return Reply(await replays.story(registry, table, seat))


@router.get("/tables/{table_id}/replay/{move}")
async def frame(
    table: TheTable,
    registry: TheRegistry,
    move: int,
    seat: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    return Reply(await replays.frame(registry, table, move, seat))


@router.get("/tables/{table_id}/statistics")
async def final_statistics(table: TheTable, registry: TheRegistry) -> Response:
    return Reply(await replays.statistics(registry, table))


@router.get("/tables/{table_id}/review")
async def review(live: TheLiveTable, registry: TheRegistry) -> Response:
    return Reply(await replays.review(registry, live))
