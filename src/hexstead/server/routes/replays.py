"""Finished games: records down and up, the replay viewer's frames, statistics and review."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError

from hexstead import Game, bots, fairness
from hexstead.engine.reading import read_json
from hexstead.server import statistics
from hexstead.server.company import Company
from hexstead.server.premise import Premise
from hexstead.server.refusal import Refusal
from hexstead.server.routes.context import TheHall, TheTable, reply
from hexstead.server.schemas import Json, NewSeat
from hexstead.server.table import Table

router = APIRouter(prefix="/api", tags=["finished games"])


async def moment_of(table: Table, move: int) -> Game:
    """A finished game after that many moves."""
    record, last = table.record(), table.play.game.moves
    if not 0 <= move <= last:
        raise Refusal(422, f"The game has moves 0 to {last}.")
    return await asyncio.to_thread(Game.replay, record, move)


@router.get("/tables/{table_id}/record")
async def record(table: TheTable) -> Response:
    return reply(table.record())


@router.post("/records")
async def upload(request: Request, hall: TheHall) -> Response:
    data = await request.body()
    premise, company = await hall.analyse(lambda: _read_upload(data))
    return reply({"id": await hall.found(premise, company)})


def _read_upload(data: bytes) -> tuple[Premise, Company]:
    record = read_json(data, "the record")
    game = Game.replay(record)
    about = record.get("table") if isinstance(record.get("table"), dict) else {}
    company = _company_in(about.get("seats"), game.players)
    kept: Json = {"seats": company.roll_call()}
    if fairness.verify(record) is not None:
        claim = about["fairness"]
        kept["fairness"] = fairness.proof(claim["secret"], dealt=bool(claim.get("dealt")))
    return Premise.upload(game, kept), company


def _company_in(seats: Any, players: int) -> Company:
    """The seats that a record names, or plain ones if it names none that we can show."""
    try:
        company, _ = Company.gather([NewSeat.model_validate(seat) for seat in seats[:players]])
        if len(company.seats) == players and company.complete:
            return company
    except (ValidationError, Refusal, TypeError, KeyError):
        pass
    return Company.gather([NewSeat(kind="human")] * players)[0]


@router.get("/tables/{table_id}/replay")
async def replay(table: TheTable, hall: TheHall) -> Response:
    record, game = table.record(), table.play.game
    about = {"moves": game.moves, "seats": table.seats(), "result": table.play.public["result"]}
    verified = await hall.analyse(lambda: fairness.verify(record))
    return reply({**about, "events": game.view(None).events(), "verified": verified})


@router.get("/tables/{table_id}/replay/{move}")
async def frame(
    table: TheTable, move: int, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    game = await moment_of(table, move)
    return reply({"view": statistics.open_view(game) if seat is None else game.view(seat).to_dict()})


@router.get("/tables/{table_id}/statistics")
async def final_statistics(table: TheTable, hall: TheHall) -> Response:
    record = table.record()
    figures = await hall.analyse(lambda: statistics.statistics(record))
    return reply({**figures, **table.play.throws()})


@router.get("/tables/{table_id}/review")
async def review(table: TheTable, hall: TheHall) -> Response:
    record = table.record()
    if table.review is None:
        table.review = await hall.analyse(lambda: table.review or bots.review(record))
    return reply(table.review)
