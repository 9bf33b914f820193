"""Queued answers and undo across restarts, the timer, stand-ins and failing bots."""

import threading

import pytest
from serving import eventually, hear, ok, play_out, refused
from staged_games import seven, trading

from hexstead import Game
from hexstead.host import limits
from hexstead.table import limits as table_limits

RICH = {"wood": 4, "brick": 1, "sheep": 1, "wheat": 2, "ore": 3}


def test_a_queued_answer_counts_once_and_outlives_a_restart(start_host):
    ann, _, cy = start_host().stage(seven())
    state = ok(cy.act("discard wood", 0))
    assert (state["queued"], state["legal"]) == (
        ["discard wood"],
        ["discard sheep", "discard ore"],
    )
    assert state["step"]["left"] == 3
    refused(cy.act("discard ore", 0), 409)
    refused(cy.act("discard wood"), 422, "not allowed")
    assert ann.state()["queued"] == []
    assert cy.at(start_host()).state() == state


def test_undo_takes_back_one_s_own_actions_even_after_a_restart(start_host):
    ann, bob = start_host().stage(trading(RICH, {}))
    start = ann.state()
    refused(ann.undo(), 422, "nothing")
    for verb in ("city", "road"):
        ok(ann.act(next(action for action in ann.state()["legal"] if action.startswith(verb))))
    refused(bob.undo(), 422)
    refused(ann.command("undo", version=1), 409)
    ok(ann.undo())
    ann = ann.at(start_host())
    assert ok(ann.undo()) == {**start, "version": 4}
    assert ann.at(start_host()).state() == {**start, "version": 4}


def test_a_bot_finishes_a_turn_that_runs_out_of_time(host, monkeypatch):
    ann, bob = host.stage(trading({}, {}), turn_seconds=5)
    timer = ann.state()["timer"]
    assert timer["seats"] == [0] and 0 < timer["seconds"] <= 5
    monkeypatch.setattr(host.run(host.registry.find(ann.table)).table.timer, "deadlines", {0: 0.0})
    ok(bob.command("chat", text="Ann?"))
    state = bob.state(wait=True)
    assert (state["legal"], state["timer"]["seats"]) == (["roll"], [1])
    assert not state["seats"][0]["stand_in"]


def test_a_bot_stands_in_for_someone_who_left_and_hands_the_seat_back(host, monkeypatch):
    monkeypatch.setattr(table_limits, "GRACE_SECONDS", 0)
    ann, bob = host.table(["human", "human"])
    with ann.socket() as socket:
        hear(socket)
        refused(bob.command("stand_in", seat=0, on=True), 403, "is here")
    eventually(lambda: bob.command("stand_in", seat=0, on=True).is_success)
    assert bob.state(wait=True)["view"]["roads"][0]["seat"] == 0
    with ann.socket() as socket:
        assert not hear(socket)["seats"][0]["stand_in"]


def crash(*_):
    raise RuntimeError("broken bot")


@pytest.mark.parametrize(
    "methods",
    [
        {"choose": crash, "propose": crash},
        {"choose": lambda view: "city c9999"},
        {"propose": lambda view: "nonsense"},
    ],
    ids=["raises", "plays illegally", "offers nonsense"],
)
def test_a_failing_bot_does_not_stop_the_table(host, script_bots, failures, methods):
    script_bots(**methods)
    guest, _ = host.table(["human", "normal"], options={"max_rounds": 6})
    play_out(guest)
    assert Game.replay(ok(guest.get("/record"))).result.ending == "round_limit"
    assert "The bot in seat 1 failed" in failures.text
    failures.clear()


def test_a_bot_that_hangs_holds_up_neither_the_server_nor_its_table(
    host, script_bots, failures, monkeypatch
):
    thinking, release = threading.Event(), threading.Event()
    script_bots(choose=lambda view: thinking.set() or release.wait())
    monkeypatch.setattr(limits, "THINK_SECONDS", 0.2)
    _, guest = host.table(["normal", "human"])
    try:
        guest.state()
        assert thinking.wait(20)
        ok(guest.command("chat", text="Take your time"))
        assert guest.state(wait=True)["legal"]
    finally:
        release.set()
    assert "TimeoutError" in failures.text
    failures.clear()
