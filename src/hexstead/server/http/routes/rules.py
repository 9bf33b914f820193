"""Choosing rules: the catalogue, descriptions, rule files and islands."""

import asyncio

from fastapi import APIRouter, Depends, Request, Response

from hexstead.host.answers import rules
from hexstead.server.http.replies import Reply
from hexstead.server.http.schemas import Choice, Deal


async def _reload_plugins(request: Request) -> None:
    await request.app.state.plugins.refresh()


LATEST_PLUGINS = Depends(_reload_plugins)  # even one that was saved a moment ago
router = APIRouter(prefix="/api/rules", tags=["rules"], dependencies=[LATEST_PLUGINS])


@router.get("")
def list_rules(request: Request) -> Response:
    return Reply(rules.offered(request.app.state.plugins.faults()))


@router.post("/describe")
def describe(choice: Choice) -> Response:
    return Reply(rules.described(rules.chosen(dict(choice))))


@router.post("/export")
def export_file(choice: Choice) -> Response:
    return Response(rules.rule_file(dict(choice)), media_type="application/toml")


@router.post("/import")
async def import_file(request: Request) -> Response:
    return Reply(await asyncio.to_thread(rules.choice_in, await request.body()))


@router.post("/board")
def deal_board(deal: Deal) -> Response:
    return Reply(rules.dealt_board(dict(deal)))
