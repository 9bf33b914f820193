"""Making, joining and playing at a table."""

import asyncio
import contextlib
from functools import partial

from hexstead.engine.formats.reading import Json
from hexstead.host import bot_kinds, limits
from hexstead.host.answers.replays import moment_of
from hexstead.host.answers.rules import chosen, described
from hexstead.host.jobs import bot_jobs
from hexstead.host.live_table import LiveTable, Watcher
from hexstead.host.registry import Registry
from hexstead.host.updates import whole_state
from hexstead.language.text import t
from hexstead.table import joining
from hexstead.table.companion import state as companion
from hexstead.table.endings import ENDINGS
from hexstead.table.notes import MESSAGES
from hexstead.table.refusal import Refusal
from hexstead.table.seats import Seating
from hexstead.table.setup import Settings, Setup
from hexstead.table.suggested_cards import suggestion_for
from hexstead.table.table import Table


async def make(registry: Registry, wanted: Json) -> Json:
    seating, tokens = Seating.gather(wanted["seats"])
    setup = await _setup_for(registry, wanted)
    first = setup.lot or 0
    table_id = await registry.add(setup, seating.starting_with(first))
    seats = [{"token": token, "seat": (n - first) % len(tokens)} for n, token in enumerate(tokens)]
    return {"id": table_id, "seats": seats}


async def _setup_for(registry: Registry, wanted: Json) -> Setup:
    settings, players = Settings(**wanted["settings"]), len(wanted["seats"])
    kinds = [seat["kind"] for seat in wanted["seats"]]

    def deal() -> Setup:
        rules = chosen({**wanted, "players": players}, companion=wanted["companion"])
        bot_kinds.check(kinds, rules)
        return Setup.deal(rules, settings, by_lot=wanted["lot"])

    if wanted["resume"] is None:
        return await registry.workers.aside(deal)
    source = (await registry.find(wanted["resume"]["table"])).table
    game = await moment_of(registry, source, wanted["resume"]["move"])
    if source.setup.companion != wanted["companion"]:
        known = "does not know" if source.setup.companion else "would lose"
        raise Refusal(422, f"A companion {known} the hands, so that game cannot go on here.")
    if game.players != players:
        raise Refusal(422, f"That game needs {game.players} seats.")
    if game.result:
        raise Refusal(422, t("The game was over by then. Choose an earlier move."))
    bot_kinds.check(kinds, game.rules)
    return Setup.resume(game, settings)


async def summaries(registry: Registry, ids: str) -> list[Json]:
    wanted = list(dict.fromkeys(ids.split(",")))
    if len(wanted) > limits.SUMMARIES:
        raise Refusal(422, f"Ask for at most {limits.SUMMARIES} tables at once.")
    return await registry.summaries(wanted)


async def state(
    live: LiveTable, seat: int | None, token: str | None, since: int | None, *, wait: bool
) -> Json:
    if wait:
        watcher = Watcher(seat, token)
        with live.watching(watcher, socket=False), contextlib.suppress(TimeoutError):
            async with asyncio.timeout(limits.WAIT_SECONDS):
                while live.table.status != "over" and not live.table.question_for(seat):
                    await watcher.news.wait()
                    watcher.news.clear()
                    if watcher.dismissed:
                        raise watcher.dismissed
    return whole_state(live.table, seat, since)


async def obey(live: LiveTable, seat: int | None, token: str | None, command: Json) -> Json:
    await live.perform(token, {key: value for key, value in command.items() if key != "id"})
    return whole_state(live.table, None if command["type"] == "leave" else seat)


async def join(live: LiveTable, wishes: Json) -> Json | None:
    return await live.change(lambda table, _: joining.join(table, **wishes))


async def claim(live: LiveTable, wishes: Json) -> Json | None:
    return await live.change(lambda table, now: joining.claim(table, now, **wishes))


def rules(table: Table) -> Json:
    about = described(table.play.game.rules)
    about["endings"] = ENDINGS | about["endings"]
    about["messages"] = MESSAGES | about.get("messages", {})
    if table.setup.companion:
        about["companion"] = companion.description(table.play.game.rules)
    return about


async def suggestion(registry: Registry, table: Table, seat: int | None) -> Json:
    if seat is None:
        raise Refusal(401, "A suggestion needs a seat's token.")
    table.require_playing()
    return await registry.workers.think(partial(suggestion_for, table.play, seat))


async def hint(registry: Registry, table: Table, seat: int | None) -> object:
    if seat is None:
        raise Refusal(401, "A hint needs a seat's token.")
    if not table.setup.settings.hints:
        raise Refusal(403, t("Hints are turned off at this table."))
    table.require_playing()
    if seat != table.play.game.actor:
        raise Refusal(409, t("A hint must wait until the next decision is yours."))
    game = table.play.game
    return await registry.workers.analyse(bot_jobs.hints, game.record(), rules=game.rules)
