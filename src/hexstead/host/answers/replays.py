"""Finished games: uploads, the replay viewer's frames, statistics and review."""

import time
from typing import Literal

from hexstead import Game, bots
from hexstead.engine.formats import table_notes
from hexstead.engine.formats.reading import Json
from hexstead.host.jobs import game_statistics
from hexstead.host.jobs.uploads import read_upload
from hexstead.host.live_table import LiveTable
from hexstead.host.registry import Registry
from hexstead.rules import plugins
from hexstead.table.notes import with_notes
from hexstead.table.refusal import Refusal
from hexstead.table.state import seats_for
from hexstead.table.table import Table

Viewer = int | Literal["all"] | None


async def moment_of(registry: Registry, table: Table, move: int) -> Game:
    """A finished game after that many moves."""
    record, last = table.record(), table.play.game.moves
    if not 0 <= move <= last:
        raise Refusal(422, f"The game has moves 0 to {last}.")
    with plugins.pinned(plugins.files_of(table.play.game.rules)):
        return await registry.workers.aside(Game.replay, record, move)


async def upload(registry: Registry, record: bytes | str) -> Json:
    setup, seating = await registry.workers.analyse(read_upload, record)
    return {"id": await registry.add(setup, seating)}


async def story(registry: Registry, table: Table, seat: Viewer) -> Json:
    record, rules = table.record(), table.play.game.rules
    told = await registry.workers.analyse(game_statistics.story, record, seat, rules=rules)
    told["events"] = with_notes(told["events"], table.notes)
    if (moment := table_notes.moment(record, table.play.game.moves)) is not None:
        told["moment"] = moment
    seats = seats_for(table, None, time.monotonic())
    return {"moves": table.play.game.moves, "seats": seats, "result": table.result, **told}


async def frame(registry: Registry, table: Table, move: int, seat: int | None) -> Json:
    game = await moment_of(registry, table, move)
    return {"view": game_statistics.open_view(game) if seat is None else game.view(seat).to_dict()}


async def statistics(registry: Registry, table: Table) -> Json:
    record, rules = table.record(), table.play.game.rules
    figures = await registry.workers.analyse(game_statistics.statistics, record, rules=rules)
    return {**figures, **table.play.dice.throws}


async def review(registry: Registry, live: LiveTable) -> Json:
    if live.table.setup.companion:  # Nobody can judge a move without the hands.
        live.table.require_over()
        return {"chances": [], "blunders": [], "mistakes": [], "points": [], "note": None}
    if live.review is None:
        record, rules = live.table.record(), live.table.play.game.rules
        live.review = await registry.workers.analyse(bots.review, record, rules=rules)
    return live.review
