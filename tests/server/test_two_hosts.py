"""The site's Python answers as a server does, and games travel between the two."""

import asyncio
import json
from pathlib import Path

import pytest
from serving import Guest, ok, play_out, refused

from hexstead import Game
from hexstead.site.browser_host import BrowserHost
from hexstead.site.browser_store import MemoryStore
from hexstead.site.routes import router_for

KEPT = Path(__file__).parents[1] / "fixtures" / "site"
PEOPLE = {"rules": "rally", "seats": ["human"] * 3}


class Site:
    """Each request meets a fresh Python, as after a reload."""

    def __init__(self):
        self.store = MemoryStore()

    def ask(self, path, body=None, token=None):
        async def once():
            host = BrowserHost(self.store)
            text = body if isinstance(body, str | None) else json.dumps(body)
            reply = await host.request("GET" if body is None else "POST", path, token, text)
            await host.registry.close()
            return json.loads(reply)

        reply = asyncio.run(once())
        is_json = "json" in reply["type"]
        return reply["status"], json.loads(reply["body"]) if is_json else reply["body"]

    def ok(self, *request, **more):
        status, reply = self.ask(*request, **more)
        assert status == 200, reply
        return reply

    def opening(self, request, moves):
        made = self.ok("/api/tables", request)
        path, tokens = f"/api/tables/{made['id']}", [seat["token"] for seat in made["seats"]]
        for _ in range(moves):
            token = tokens[self.ok(path)["view"]["actor"]]
            state = self.ok(path, token=token)
            self.ok(
                f"{path}/actions", {"action": state["legal"][0], "version": state["version"]}, token
            )
        return path, tokens


def test_the_site_knows_every_route_of_the_server(host):
    router, paths = router_for(None), ok(host.http.get("/openapi.json"))["paths"]
    assert len(paths) > 25
    for path, methods in paths.items():
        for method in methods:
            assert router.find(method.upper(), path)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/rules/describe", {"rules": "rally+terraformers", "players": 3}),
        ("/api/rules/describe?lang=de", {"rules": "fishermen"}),
        ("/api/rules/describe?lang=de", {"rules": "ralley"}),
        ("/api/rules/board", {"rules": "terraformers", "seed": 3}),
        ("/api/rules/export", {"rules": "rally", "options": {"push": True}}),
        ("/api/rules/import", "nonsense ="),
        ("/api/tables", {"rules": "base", "seats": ["human", "genius"]}),
        ("/api/tables/0123456789abcdef0123?lang=de", None),
        ("/api/imports", "{}"),
        ("/api/kit?rules=rally&seed=1&lang=de", None),
    ],
)
def test_both_give_the_same_answer(host, path, body):
    text = body if isinstance(body, str | None) else json.dumps(body)
    served = host.http.request("GET" if body is None else "POST", path, content=text)
    is_json = "json" in served.headers["content-type"]
    assert Site().ask(path, body) == (served.status_code, served.json() if is_json else served.text)


@pytest.mark.parametrize("wrong", [{"seats": ["human"]}, {"lot": "perhaps"}, {"colour": 1}])
def test_both_name_the_key_that_is_malformed(host, wrong):
    [key], body = wrong, PEOPLE | wrong
    refused(host.http.post("/api/tables", json=body), 422, f"{key}: ")
    status, refusal = Site().ask("/api/tables", body)
    assert (status, refusal["detail"].partition(":")[0]) == (422, key)


def test_the_kit_is_in_the_reader_s_language():
    assert "Spielhilfe" in Site().ok("/api/kit?rules=rally&lang=de")


def test_what_needs_a_server_says_how_to_start_one():
    status, refusal = Site().ask("/api/tables", {"rules": "base", "seats": ["human", "open"]})
    assert (status, refusal["code"]) == (501, "needs_server")
    assert "hexstead serve --share" in refusal["detail"]


def test_a_game_goes_from_the_site_to_a_server_and_back(host):
    site = Site()
    path, tokens = site.opening({**PEOPLE, "options": {"max_rounds": 2}, "seats": ["human"] * 2}, 9)
    made = ok(host.http.post("/api/imports", json=site.ok(f"{path}/export")))
    guests = [Guest(host, made["id"], seat["token"]) for seat in made["seats"]]
    for guest, token in zip(guests, tokens, strict=True):
        assert guest.state()["view"] == site.ok(path, token=token)["view"]
    refused(guests[0].get("/export"), 409, "once it is over")
    refused(guests[0].spectator().get("/export"), 401)

    ok(guests[1].command("resign"))
    end = play_out(guests[0])
    back = site.ok("/api/imports", ok(guests[0].get("/export")))
    assert site.ok(f"/api/tables/{back['id']}")["result"] == end["result"]


def test_what_a_browser_stored_or_exported_in_version_1_opens(host):
    site, file = Site(), (KEPT / "exported-1.json").read_text()
    site.store.tables = json.loads((KEPT / "stored-1.json").read_text())
    [table], game = site.store.tables, Game.replay(file)
    assert game.moves == 20
    view = json.loads(json.dumps(game.view(None).to_dict()))
    assert site.ok(f"/api/tables/{table}")["view"] == view
    assert (
        Guest(host, ok(host.http.post("/api/imports", content=file))["id"]).state()["view"] == view
    )

    head = json.loads(site.store.tables[table]["head"])
    site.store.tables[table]["head"] = json.dumps(head | {"version": 2})
    assert "A newer Hexstead" in site.ask(f"/api/tables/{table}")[1]["detail"]
