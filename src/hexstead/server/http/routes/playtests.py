"""Playtests started from the lobby."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse

from hexstead.language.text import t
from hexstead.server.http.replies import Reply
from hexstead.server.http.schemas import NewPlaytest
from hexstead.server.jobs.playtests import Playtests
from hexstead.table.refusal import Refusal

router = APIRouter(prefix="/api/playtests", tags=["playtests"])
_NO_SCRIPTS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"


async def _playtests(request: Request) -> Playtests:
    playtests: Playtests = request.app.state.playtests
    return playtests


ThePlaytests = Annotated[Playtests, Depends(_playtests)]


@router.post("")
async def start(wanted: NewPlaytest, playtests: ThePlaytests) -> Response:
    return Reply(playtests.start(wanted).to_dict())


@router.get("/{playtest_id}")
async def progress(playtest_id: str, playtests: ThePlaytests) -> Response:
    return Reply(playtests.find(playtest_id).to_dict())


@router.delete("/{playtest_id}")
async def forget(playtest_id: str, playtests: ThePlaytests) -> Response:
    await playtests.forget(playtest_id)
    return Reply({})


@router.get("/{playtest_id}/report")
async def report(playtest_id: str, playtests: ThePlaytests) -> HTMLResponse:
    playtest = playtests.find(playtest_id)
    if playtest.status != "done":
        raise Refusal(409, playtest.detail or t("The playtest is still running."))
    return HTMLResponse(playtest.report, headers={"content-security-policy": _NO_SCRIPTS})
