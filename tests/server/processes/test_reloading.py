"""A changed plug-in is for new tables. Old ones keep their rules, wherever their game is run."""

import pytest
from serving import Guest, ok, play_out, refused, served
from typer.testing import CliRunner

from hexstead.cli.main import app
from hexstead.rules import plugins
from hexstead.server.jobs import served_plugins

GRANT = '''
from hexstead.variant import Action, Variant
import amounts

class Claim(Action):
    """Each version has a verb of its own, so its moves replay by no other."""
    name = f"claim_{amounts.POINTS}"
    steps = ("grant",)
    def play(self, state, seat):
        state["bonus_points", seat] = amounts.POINTS

class Grant(Variant):
    """Points for nothing."""
    steps = {"grant": "claim your grant"}
    actions = [Claim]
    def turn_started(self, state, seat):
        state.ask("grant", seat)
'''
SHORT = {"options": {"max_rounds": 1}, "settings": {"hints": True}}


@pytest.fixture
def grant(tmp_path, monkeypatch):
    monkeypatch.setattr(plugins, "_loaded", {})
    (tmp_path / "amounts.py").write_text("POINTS = 1")
    (tmp_path / "grant.py").write_text(GRANT)
    return tmp_path / "grant.py"


def claim_of(guest):
    return next(verb for verb in ok(guest.get("/rules"))["verbs"] if verb.startswith("claim"))


def test_old_tables_keep_their_rules_in_workers_and_after_a_restart(tmp_path, grant):
    data, archive = tmp_path / "data", tmp_path / "archive"
    with served(data, "--plugin", grant) as server:
        old, _ = server.table(["human", "normal"], "grant", **SHORT)
        (tmp_path / "amounts.py").write_text("POINTS = 2")
        new, _ = server.table(["human", "normal"], "grant", **SHORT)
        assert (claim_of(old), claim_of(new)) == ("claim_1", "claim_2")
    (tmp_path / "amounts.py").write_text("POINTS = 3")
    moved = CliRunner().invoke(app, ["tables", "--data", str(data), "--archive", str(archive)])
    assert moved.exit_code == 0, moved.output
    with served(archive, "--plugin", grant) as server:
        for points, guest in enumerate([old.at(server), new.at(server)], 1):
            play_out(guest)
            state = guest.state()
            actions = [move.get("action", "") for move in ok(guest.get("/record"))["moves"]]
            assert [one for one in actions if "claim" in one] == [f"claim_{points}"] * 2
            assert min(state["result"]["points"]) >= 2 + points  # A lucky seat builds at once.
            assert ok(guest.get("/replay"))["moves"] == state["moves"]
            assert ok(guest.get(f"/replay/{state['moves']}"))["view"]["result"] == state["result"]
            ok(guest.get("/statistics"))
        again, _ = server.table(["human", "human"], resume={"table": old.table, "move": 8})
        assert again.state()["legal"] == ["claim_1"]
        rematch = Guest(server, ok(old.at(server).command("rematch"))["rematch"])
        assert claim_of(rematch) == "claim_3"


def test_a_broken_edit_is_named_and_changes_nothing(start_host, grant, monkeypatch):
    host, told = start_host(plugins=[grant], reload=True), []
    host.app.state.plugins.tell = told.append

    def faults_after(text):
        grant.write_text(text) if text else grant.unlink()
        return " ".join(ok(host.http.get("/api/rules"))["plugin_faults"])

    assert "grant.py, line 2: SyntaxError" in faults_after("\ndef (")
    in_play = GRANT + "    def turn_ended(self, state, seat):\n        1 / 0"
    assert "grant.py, line 19: ZeroDivisionError" in faults_after(in_play)
    assert "crashed" in faults_after("import os; os._exit(1)")
    assert "cannot read grant.py" in faults_after(None)
    with monkeypatch.context() as impatient:
        impatient.setattr(served_plugins, "_TRIAL_SECONDS", 0.1)
        assert "did not load" in faults_after("while True: pass")
    assert claim_of(host.table(["human", "human"], "grant")[0]) == "claim_1"

    assert faults_after(GRANT.replace("class Grant", "class Gift")) == ""
    assert len(told) == 6 and told[-1] == "Reloaded grant.py: new tables get the new gift."
    refused(host.http.post("/api/rules/describe", json={"rules": "grant"}), 422, "no rules named")


def test_only_the_copies_that_tables_need_are_kept(start_host, grant):
    host = start_host(plugins=[grant])
    ann, _ = host.table(["human", "human"], "grant")
    [needed] = (host.folder / "plugins").iterdir()
    for points in (2, 3):
        grant.with_name("amounts.py").write_text(f"POINTS = {points}")
        host = start_host(plugins=[grant])
    assert len([*needed.parent.iterdir()]) == 2
    needed.write_text(needed.read_text()[:-9])
    refused(ann.at(host).get(), 409, needed.name)
    needed.unlink()
    assert claim_of(ann.at(host)) == "claim_3"
