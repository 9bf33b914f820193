"""Records, the replay viewer's frames, statistics and playing on."""

import json
from collections import Counter
from pathlib import Path

import pytest
from scenes import through_opening
from serving import Guest, ok, refused
from staged_games import played

from hexstead import Game, bots
from hexstead.host.jobs.game_statistics import statistics


@pytest.fixture(scope="module")
def record(finished):
    return ok(finished.get("/record"))


def upload(host, content):
    return Guest(host, ok(host.http.post("/api/records", content=content))["id"])


def test_a_frame_shows_every_hand_or_what_one_seat_saw(finished, record):
    game = Game.replay(record, upto=60)
    views = [game.view(seat).to_dict() for seat in range(3)]
    assert ok(finished.get("/replay/60", seat=1))["view"] == views[1]
    shown = ok(finished.get("/replay/60"))["view"]
    assert shown["seats"] == [view["seats"][seat] for seat, view in enumerate(views)]
    refused(finished.get("/replay/99999"), 422, "moves 0 to")
    refused(finished.get("/replay/60", seat=3), 422)


def test_the_statistics_account_for_every_card(host):
    game = played("rally", options={"max_rounds": 60})
    figures = ok(upload(host, json.dumps(game.record())).get("/statistics"))
    view = game.view(None).to_dict()
    for seat, car in enumerate(view["panels"]["rally"]["cars"]):
        gained, lost = (sum(figures[key][seat].values()) for key in ("income", "spending"))
        assert gained - lost == view["seats"][seat]["hand_size"] + car["reserve_size"]
        assert sum(figures["produced"][seat].values()) == figures["income"][seat]["production"]
        assert sum(figures["robberies"][seat]) == figures["income"][seat].get("steal", 0)
    assert figures["timeline"][-1]["points"] == list(game.result.points)
    cars = view["panels"]["rally"]["cars"]
    assert figures["routes"]
    assert all(route["places"][-1] == cars[route["seat"]]["hex"] for route in figures["routes"])


def test_a_review_is_the_library_s(host):
    game = played(until=lambda game: game.moves == 6, players=2)
    review = ok(upload(host, json.dumps(game.record())).get("/review"))
    assert review == bots.review(game.record())
    assert review["points"][-1] == {"move": 6, "seats": [1, 2]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_downloaded_record_can_be_uploaded_and_only_looked_at(host, finished, record, encoding):
    copy = upload(host, json.dumps(record, indent=2).encode(encoding))
    assert ok(copy.get("/record")) == record
    replay, original = ok(copy.get("/replay")), ok(finished.get("/replay"))
    assert replay == original and replay["verified"] > 0
    refused(copy.command("chat", text="Hello"), 403, "only be looked at")


def test_a_damaged_record_is_refused_with_the_cause(host, record):
    refused(host.http.post("/api/records", content="{"), 422, "record")
    refused(host.http.post("/api/records", json={**record, "version": 999}), 422, "newer")
    refused(host.http.post("/api/records", json={**record, "moves": record["moves"][1:]}), 422)


def test_play_goes_on_from_any_moment_with_new_chance(host, finished, record):
    game, moment = Game.replay(record, upto=60), {"table": finished.table, "move": 60}
    state = host.table(["human"] * 3, resume=moment)[game.actor].state()
    assert state["legal"] == game.legal_actions()
    assert state["view"]["seats"] == game.view(game.actor).to_dict()["seats"]
    assert state["fairness"]["hash"] != record["table"]["fairness"]["hash"]
    refused(host.http.post("/api/tables", json={"resume": moment, "seats": ["human"] * 2}), 422)
    end = {"resume": {**moment, "move": len(record["moves"])}, "seats": ["human"] * 3}
    refused(host.http.post("/api/tables", json=end), 422, "over by then")


def test_the_story_is_told_as_a_seat_saw_it_or_with_nothing_hidden(host):
    game = played("rally", options={"max_rounds": 30})
    table = upload(host, json.dumps(game.record()))
    assert ok(table.get("/replay"))["events"] == game.view(None).events()
    assert ok(table.get("/replay", seat=1))["events"] == game.view(1).events()
    refused(table.get("/replay", seat=4), 422, "seat")

    def hidden(events):
        return [e for e in events if e.get("cards", 1) is None or e.get("action", 1) is None]

    told = ok(table.get("/replay", seat="all"))["events"]
    assert hidden(game.view(1).events()) and not hidden(told)
    outcomes = [event["outcome"] for event in told if event["kind"] == "action"]
    assert outcomes == [move.get("outcome") for move in game.record()["moves"] if "action" in move]


def test_thefts_from_a_tallied_reserve_count_as_robberies(host):
    game = played("rally", seed=6, options={"max_rounds": 60, "reserve": "tally"})
    thefts = [
        m for m in game.record()["moves"] if m["action"].startswith("steal") and "outcome" in m
    ]
    assert any(move["action"].startswith("steal_reserve") for move in thefts)
    counts = Counter((move["seat"], int(move["action"][-1])) for move in thefts)
    robberies = ok(upload(host, json.dumps(game.record())).get("/statistics"))["robberies"]
    assert robberies == [[counts[thief, victim] for victim in range(4)] for thief in range(4)]


def test_what_is_odd_about_one_seat_of_an_upload_costs_nothing_else(host):
    family = "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{GIRL}"
    seats = [
        {"Kind": "human", "Name": family, "colour": "green", "rating": 1500},
        {"kind": "somebodys-bot", "name": "Bo", "colour": "green"},
        {"kind": "expert", "name": "\x1b[2J", "colour": "blue"},
        {"kind": "open", "name": "Di", "colour": "mauve"},
    ]
    table = upload(host, json.dumps({**Game(seed=1).record(), "Table": {"Seats": seats}}))
    assert [list(seat.values()) for seat in ok(table.get("/record"))["table"]["seats"]] == [
        ["human", family, "green"],
        ["human", "Bo", "red"],
        ["expert", "Auk", "blue"],
        ["human", "Di", "white"],
    ]


def test_a_resigned_game_replays_with_its_ending_wherever_it_is_opened(host, hexstead):
    ann, _ = host.table([{"kind": "human", "name": name} for name in ("Ann", "Bob")])
    ok(ann.command("resign"))
    text = ann.get("/record").text
    story = ok(upload(host, text).get("/replay", seat="all"))
    assert story["result"] == {"winners": [1], "ending": "resignation", "points": [0, 0]}
    assert [event["name"] for event in story["events"]] == ["resigned", "ended"]
    Path("game.json").write_text(text)
    told = hexstead("replay", "game.json").out
    assert "Ann resigns.\nThe game ends early, won by Bob." in told
    assert "ending resignation" in told


def test_the_statistics_count_no_plug_in_s_deck_among_the_cards():
    game = through_opening(Game("event-cards", 3, seed=1))
    before = statistics(game.record())
    game.apply("draw_event", "7_robber")
    after = statistics(game.record())
    assert (after["income"], after["spending"]) == (before["income"], before["spending"])
