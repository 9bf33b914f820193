"""Nothing lost: restarts, a full disk, a locked database, and other versions' files."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from serving import Guest, Host, eventually, hear, ok, play_out, refused

from hexstead import InvalidInput, fairness
from hexstead.host import limits, live_table
from hexstead.server import storage

FIXTURES = Path(__file__).parent / "fixtures"


@contextmanager
def locked(host):
    with closing(sqlite3.connect(host.folder / storage.FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(host):
    """SQLite fails at a limit on its pages as it does on a full disk."""

    def allow(pages):
        disk = host.registry._disk
        host.run(disk._run(lambda: disk._db.execute(f"PRAGMA max_page_count = {pages}").fetchall()))

    allow(1)
    yield
    allow(2**30)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(storage, "_LOCK_SECONDS", 0.02)
    monkeypatch.setattr(live_table, "_RETRY_SECONDS", 0.05)


@pytest.mark.parametrize(("trouble", "words"), [(locked, "locked"), (full, "disk is full")])
def test_a_move_that_cannot_be_stored_is_refused_and_changes_nothing(start_host, trouble, words):
    host = start_host()
    seats = host.table(["human", "human"])
    with trouble(host):
        for _ in range(200):  # The last page may still have some room.
            guest = seats[seats[0].state()["waiting"][0]]
            before = guest.state(since=0)
            if not (reply := guest.act(before["legal"][0])).is_success:
                break
        refused(reply, 503, words)
        assert guest.state(since=0) == before
    after = ok(guest.act(before["legal"][0], before["version"]))
    assert guest.at(start_host()).state() == after


def test_bots_say_why_they_cannot_move_and_go_on_when_they_can(start_host):
    host = start_host()
    _, guest = host.table(["random", "human"])
    with locked(host):
        assert "locked" in eventually(lambda: guest.state()["trouble"])
        refused(host.http.post("/api/tables", json={"rules": "base", "seats": ["easy"] * 2}), 503)
        refused(guest.command("chat", text="Hello?"), 503)
    state = guest.state(wait=True)
    assert (state["version"], state["trouble"], state["chat"]) == (2, None, [])


def test_an_idle_table_leaves_memory_and_comes_back_the_same(start_host, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.1)
    host = start_host()
    (idle, _), (watched, _) = host.table(["human", "human"]), host.table(["human", "human"])
    assert len(host.registry) == 0
    with watched.socket() as socket:
        hear(socket)
        ok(idle.command("chat", text="Back soon"))
        state = ok(idle.act(idle.state()["legal"][0]))
        eventually(lambda: len(host.registry) == 1)
        assert idle.state() == state
    eventually(lambda: len(host.registry) == 0)


def test_a_second_server_cannot_overwrite_a_move(start_host):
    first = start_host()
    guest, _ = first.table(["human", "human"])
    second = Host(first.folder)
    try:
        mine, theirs, *_ = guest.at(second).state()["legal"]
        state = ok(guest.act(mine))
        refused(guest.at(second).act(theirs), 503, "another server")
    finally:
        second.stop()
    assert guest.at(start_host()).state() == state


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / storage.FILE_NAME
    path.write_text("My shopping list")
    with pytest.raises(InvalidInput, match="cannot keep tables"):
        storage.Store(tmp_path)
    assert path.read_text() == "My shopping list"


def test_a_damaged_table_says_so_and_spares_the_others(start_host):
    host = start_host()
    (damaged, _), (sound, _) = host.table(["human", "human"]), host.table(["human", "human"])
    with closing(sqlite3.connect(host.folder / storage.FILE_NAME)) as db, db:
        db.execute("UPDATE log SET entry = '{' WHERE table_id = ?", [damaged.table])
    refused(damaged.get(), 409, "damaged")
    listed = ok(host.http.get("/api/summaries", params={"ids": f"{damaged.table},{sound.table}"}))
    assert [summary["id"] for summary in listed] == [sound.table]


def test_the_first_release_s_database_opens_and_plays_on(start_host, tmp_path):
    """Never make this fixture again: it stands for the files that people have."""
    (tmp_path / "data").mkdir()
    shutil.copy(FIXTURES / "tables-1.sqlite3", tmp_path / "data" / storage.FILE_NAME)
    host = start_host()
    tables = json.loads((FIXTURES / "tables-1.json").read_text(encoding="utf-8"))
    for table in tables.values():
        state = Guest(host, table["id"], table["token"]).state()
        assert {key: state[key] for key in table["state"]} == table["state"]
        own = state["view"]["seats"][state["seat"] or 0]
        assert (own["points"], own["hand"]) == (table["points"], table["hand"])
    over, begun = (Guest(host, tables[n]["id"], tables[n]["token"]) for n in ("over", "begun"))
    assert fairness.verify(ok(over.get("/record"))) == tables["over"]["verified"]
    play_out(begun)
    assert fairness.verify(ok(begun.get("/record")))
