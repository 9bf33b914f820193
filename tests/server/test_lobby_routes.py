"""What the lobby asks for: rules, rule files, islands and playtests."""

from pathlib import Path

import pytest
from serving import PRESETS, eventually, ok, refused

from hexstead import Game
from hexstead.host import bot_kinds, limits
from hexstead.server.http.schemas import NewPlaytest

COVE = [[0, -3], [0, -2]]
QUICK = {"rules": "base", "players": 2, "options": {"max_rounds": 5}, "games": 20}


def test_every_listed_rule_set_describes_itself(host):
    names = [rules["name"] for rules in ok(host.http.get("/api/rules"))["rules"]]
    assert set(PRESETS) <= set(names)
    for name in names:
        described = ok(host.http.post("/api/rules/describe", json={"rules": name}))
        assert described["help"] and all("<p>" in page["html"] for page in described["help"])


def test_a_rule_file_with_an_island_comes_back_as_it_left(host):
    dealt = ok(host.http.post("/api/rules/board", json={"rules": "rally", "seed": 3}))
    assert len(dealt["coast"]) == 30
    choice = {"rules": "rally", "options": {"push": True}, "board": dealt["board"]}
    exported = host.http.post("/api/rules/export", json=choice).content
    imported = ok(host.http.post("/api/rules/import", content=exported))
    assert imported["options"]["push"] is True
    del imported["players"]
    guest, _ = host.table(["human", "human"], **imported)
    assert guest.state()["view"]["board"] == dealt["view"]["board"]


def test_a_playtest_runs_alone_and_gives_a_report_that_outlives_the_server(start_host):
    host = start_host()
    address = f"/api/playtests/{ok(host.http.post('/api/playtests', json=QUICK))['id']}"
    refused(host.http.post("/api/playtests", json=QUICK), 429, "Another playtest")
    refused(host.http.get(f"{address}/report"), 409, "still running")
    eventually(lambda: ok(host.http.get(address))["status"] != "running", seconds=90)
    progress, report = ok(host.http.get(address)), host.http.get(f"{address}/report")
    assert (progress["status"], progress["done"]) == ("done", progress["total"])
    assert "<svg" in report.text
    assert "default-src 'none'" in report.headers["content-security-policy"]

    (host.folder / "playtests" / "cut-short.json").write_text('{"version": 1, "rep')
    host = start_host()
    assert ok(host.http.get(address)) == progress
    assert host.http.get(f"{address}/report").text == report.text
    ok(host.http.delete(address))
    refused(start_host().http.get(address), 404)


def test_a_playtest_is_bounded_and_can_be_stopped(host, monkeypatch):
    monkeypatch.setattr(limits, "PLAYTESTS_KEPT", 1)
    too_many = {**QUICK, "games": limits.PLAYTEST_GAMES + 1}
    refused(host.http.post("/api/playtests", json=too_many), 422, "games")
    address = f"/api/playtests/{ok(host.http.post('/api/playtests', json=QUICK))['id']}"
    ok(host.http.delete(address))
    refused(host.http.get(address), 404)
    monkeypatch.setattr(limits, "PLAYTEST_SECONDS", 0.05)
    address = f"/api/playtests/{ok(host.http.post('/api/playtests', json=QUICK))['id']}"
    assert "too long" in eventually(lambda: ok(host.http.get(address))["detail"])
    ok(host.http.post("/api/playtests", json=QUICK))
    refused(host.http.get(address), 404)


@pytest.mark.parametrize(
    ("part", "change", "fault"),
    [
        ("hexes", {"terrain": "ore", "number": 7}, {"part": "number", "hex": [0, -2]}),
        ("hexes", {"terrain": "lake", "number": None}, {"part": "terrain", "hex": [0, -2]}),
        ("harbours", {"trades": "gold"}, {"part": "trades", "edge": COVE}),
    ],
)
def test_a_refused_island_names_the_place_as_data(host, part, change, fault):
    board = Game(seed=1).record()["board"]
    board["harbours"] = [{"edge": COVE, "trades": "any"}]
    board[part][0] |= change
    reply = host.http.post("/api/rules/board", json={"rules": "base", "board": board})
    refused(reply, 422, f"board: {part}: ")
    told = reply.json()["island"]
    assert reply.json()["detail"].endswith(f": {told.pop('reason')}")
    assert told == fault


def test_a_fault_of_the_whole_island_has_a_reason_and_no_place(host):
    board = Game(seed=1).record()["board"]
    board["hexes"] = [{**hex_, "terrain": "ore", "number": 5} for hex_ in board["hexes"]]
    reply = host.http.post("/api/rules/board", json={"rules": "rally-solcher", "board": board})
    assert reply.json()["island"] == {"reason": "the checkpoint needs a desert"}


def test_each_playtest_has_a_new_seed_unless_one_is_given():
    assert len({NewPlaytest(**QUICK).seed for _ in range(5)}) > 1
    assert NewPlaytest(**QUICK, seed=7).seed == 7


def test_a_trained_bot_is_offered_by_name_for_its_own_rules_alone(start_host, monkeypatch):
    path = Path(__file__).parents[1] / "fixtures" / "v1" / "gold.network.json"
    monkeypatch.setattr(bot_kinds, "_from_files", {})
    bot_kinds.add(str(path))
    host = start_host()
    assert ok(host.http.get("/api/rules"))["bots"][-1] == "gold"
    _, guest = host.table(["gold", "human"], "gold")
    assert guest.state(wait=True)["view"]["buildings"]
    for kind, words in [
        ("gold", "trained for the rules 'gold'"),
        (f"expert:network={path}", "is not one of"),
    ]:
        refused(
            host.http.post("/api/tables", json={"rules": "base", "seats": [kind, "human"]}),
            422,
            words,
        )
        owner, _ = host.table(["human", "open"])
        refused(owner.command("fill", seat=1, bot=kind), 422, words)
