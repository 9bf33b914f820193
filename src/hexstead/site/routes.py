"""The routes of docs/http.md, as the site answers them."""

from typing import NoReturn

from hexstead.host.answers import maps, replays, rules, tables, transfer
from hexstead.host.live_table import LiveTable
from hexstead.host.registry import Registry
from hexstead.host.requests import commands, reader, shapes
from hexstead.host.requests.fields import REQUIRED, Count
from hexstead.language.text import joined, t
from hexstead.site.calls import Call, Document, Router
from hexstead.site.libraries import file_text
from hexstead.table.refusal import Refusal
from hexstead.table.table import Table

_TABLE = "/api/tables/{id}"


def _needs_server(reason: str) -> Refusal:
    how = t(
        "To start one, install Hexstead on a computer and run “hexstead serve --share”. "
        "A game that you export here can be opened there."
    )
    return Refusal(501, joined(" ", [reason, how]), code="needs_server")


def _no_friends() -> Refusal:
    return _needs_server(t("Playing with friends on other devices needs a Hexstead server."))


async def _invite(_: Call) -> NoReturn:
    raise _no_friends()


async def _personal_link(_: Call) -> NoReturn:
    raise _needs_server(t("A link that opens your seat on another device needs a Hexstead server."))


async def _playtest(_: Call) -> NoReturn:
    raise _needs_server(t("A full playtest needs a Hexstead server."))


async def _health(_: Call) -> object:
    return {"status": "ok"}


async def _list_rules(_: Call) -> object:
    return {**rules.offered([]), "server": False}


async def _describe(call: Call) -> object:
    return rules.described(rules.chosen(call.json(shapes.Choice)))


async def _export_rules(call: Call) -> object:
    return Document("application/toml", rules.rule_file(call.json(shapes.Choice)))


async def _import_rules(call: Call) -> object:
    return rules.choice_in(call.body)


async def _deal_board(call: Call) -> object:
    return rules.dealt_board(call.json(shapes.Deal))


async def _read_map(call: Call) -> object:
    return maps.read(call.json(shapes.MapText))


async def _check_map(call: Call) -> object:
    return maps.check(call.json(shapes.DrawnMap))


async def _kit(call: Call) -> object:
    page = rules.kit(
        call.asked("rules", str, REQUIRED),
        call.asked("players", int),
        call.asked("options", str),
        call.asked("board", str),
        call.asked("paper", str, rules.PAPER),
        call.asked("seed", int),
        call.asked("lang", str),
    )
    return Document("text/html; charset=utf-8", page)


class _TableRoutes:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    async def _live(self, call: Call) -> LiveTable:
        return await self._registry.find(call.path["id"])

    async def _table(self, call: Call) -> Table:
        return (await self._live(call)).table

    async def _seated(self, call: Call) -> tuple[LiveTable, int | None]:
        live = await self._live(call)
        return live, await live.seat_of(call.token)

    async def make(self, call: Call) -> object:
        wanted = call.json(shapes.NewTable)
        if any(seat["kind"] == "open" for seat in wanted["seats"]):
            raise _no_friends()
        return await tables.make(self._registry, wanted)

    async def summaries(self, call: Call) -> object:
        return await tables.summaries(self._registry, call.asked("ids", str, ""))

    async def state(self, call: Call) -> object:
        live, seat = await self._seated(call)
        since, wait = call.asked("since", Count), call.asked("wait", bool, False)
        return await tables.state(live, seat, call.token, since, wait=wait)

    async def remove(self, call: Call) -> object:
        await self._registry.remove(await self._live(call), call.token)
        return {}

    async def act(self, call: Call) -> object:
        return await tables.obey(*await self._seated(call), call.token, call.json(commands.Act))

    async def command(self, call: Call) -> object:
        return await tables.obey(*await self._seated(call), call.token, call.json(commands.Command))

    async def rules(self, call: Call) -> object:
        return tables.rules(await self._table(call))

    async def suggestion(self, call: Call) -> object:
        live, seat = await self._seated(call)
        return await tables.suggestion(self._registry, live.table, seat)

    async def hint(self, call: Call) -> object:
        live, seat = await self._seated(call)
        return await tables.hint(self._registry, live.table, seat)

    async def record(self, call: Call) -> object:
        return (await self._table(call)).record()

    async def upload(self, call: Call) -> object:
        return await replays.upload(self._registry, file_text(call.body, "the record"))

    async def export(self, call: Call) -> object:
        """Whoever holds the browser can read all that it stores, so nothing is kept back."""
        return transfer.exported(await self._table(call))

    async def import_game(self, call: Call) -> object:
        return await transfer.import_game(self._registry, file_text(call.body, "the record"))

    async def replay(self, call: Call) -> object:
        table = await self._table(call)
        return await replays.story(self._registry, table, call.asked("seat", replays.Viewer))

    async def frame(self, call: Call) -> object:
        table, move = await self._table(call), reader.read(int, call.path["move"], ("path", "move"))
        return await replays.frame(self._registry, table, move, call.asked("seat", Count))

    async def statistics(self, call: Call) -> object:
        return await replays.statistics(self._registry, await self._table(call))

    async def review(self, call: Call) -> object:
        return await replays.review(self._registry, await self._live(call))


def router_for(registry: Registry) -> Router:
    router, table = Router(), _TableRoutes(registry)
    router.add("GET", "/healthz", _health)
    router.add("GET", "/api/rules", _list_rules)
    router.add("POST", "/api/rules/describe", _describe)
    router.add("POST", "/api/rules/export", _export_rules)
    router.add("POST", "/api/rules/import", _import_rules)
    router.add("POST", "/api/rules/board", _deal_board)
    router.add("POST", "/api/maps/read", _read_map)
    router.add("POST", "/api/maps/check", _check_map)
    router.add("GET", "/api/kit", _kit)

    router.add("POST", "/api/tables", table.make)
    router.add("GET", "/api/summaries", table.summaries)
    router.add("GET", _TABLE, table.state)
    router.add("DELETE", _TABLE, table.remove)
    router.add("POST", f"{_TABLE}/actions", table.act)
    router.add("POST", f"{_TABLE}/commands", table.command)
    router.add("GET", f"{_TABLE}/rules", table.rules)
    router.add("GET", f"{_TABLE}/suggestion", table.suggestion)
    router.add("GET", f"{_TABLE}/hint", table.hint)

    router.add("GET", f"{_TABLE}/record", table.record)
    router.add("POST", "/api/records", table.upload)
    router.add("GET", f"{_TABLE}/export", table.export)
    router.add("POST", "/api/imports", table.import_game)
    router.add("GET", f"{_TABLE}/replay", table.replay)
    router.add("GET", f"{_TABLE}/replay/{{move}}", table.frame)
    router.add("GET", f"{_TABLE}/statistics", table.statistics)
    router.add("GET", f"{_TABLE}/review", table.review)

    router.add("POST", f"{_TABLE}/join", _invite)
    router.add("POST", f"{_TABLE}/claim", _invite)
    router.add("GET", f"{_TABLE}/invite", _invite)
    router.add("GET", f"{_TABLE}/link", _personal_link)
    router.add("POST", "/api/playtests", _playtest)
    router.add("GET", "/api/playtests/{id}", _playtest)
    router.add("DELETE", "/api/playtests/{id}", _playtest)
    router.add("GET", "/api/playtests/{id}/report", _playtest)
    return router
