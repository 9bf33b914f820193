"""Users' code in a running server, and the processes that think and analyse."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from serving import PATIENCE, Client, command_line, eventually, ok, play_out, refused

from hexstead import Game
from hexstead.bots.factory import bot_maker
from hexstead.host import bot_kinds, limits
from hexstead.host.jobs import bot_jobs
from hexstead.rules import plugins
from hexstead.server.jobs import workers
from hexstead.table.refusal import Refusal

BOTS = """
import pathlib, sys
from hexstead import Bot

class Quit(Bot):
    def choose(self, view):
        sys.exit()

class Spin(Bot):
    def choose(self, view):
        pathlib.Path(__file__).with_name("spinning").touch()
        while True:
            pass

class Count(Bot):
    asked = 0
    def choose(self, view):
        print("thinking aloud")
        self.asked += 1
        return view.legal_actions()[self.asked % len(view.legal_actions())]
"""
FAULTY = '''
from hexstead.variant import Action, Variant

class Divide(Action):
    """Fail."""
    steps = ("first_settlement",)
    def play(self, state, seat):
        1 / 0

class Faulty(Variant):
    """An action that raises."""
    actions = [Divide]

class Plain(Variant):
    """No change."""
'''


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_kinds, "_from_files", {})
    path = tmp_path / "bots.py"
    path.write_text(BOTS)
    for name in ("Quit", "Spin", "Count"):
        bot_kinds.add(f"{path}:{name}")
    return path


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    monkeypatch.setattr(plugins, "_loaded", {})
    (tmp_path / "faulty.py").write_text(FAULTY)
    return tmp_path / "faulty.py"


def test_a_bot_that_exits_is_logged_and_the_table_moves_for_it(host, bots, failures):
    guest, _ = host.table(["human", "quit"], options={"max_rounds": 2})
    assert play_out(guest)["result"]["ending"] == "round_limit"
    assert "sys.exit()" in failures.text
    failures.clear()


def test_a_bot_that_spins_is_stopped_at_the_limit(start_host, bots, failures, monkeypatch):
    monkeypatch.setattr(limits, "THINK_SECONDS", 0.2)
    others = set(psutil.Process().children())
    _, guest = start_host().table(["spin", "human"])
    assert eventually(lambda: guest.state(wait=True)["legal"], 3 * PATIENCE)
    assert set(psutil.Process().children()) <= others
    assert "TimeoutError" in failures.text
    failures.clear()


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, 9])
def test_a_spinning_bot_ends_with_the_server(tmp_path, bots, stop):
    command = command_line(tmp_path / "data", "--bot", f"{bots}:Spin")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        try:
            Client(run.stdout.readline().split()[-1]).table(["spin", "human"])[1].state()
            eventually((tmp_path / "spinning").exists, 3 * PATIENCE)
            (worker,) = psutil.Process(run.pid).children()
            run.send_signal(stop)
            run.wait(PATIENCE)
            eventually(lambda: has_ended(worker))
        finally:
            run.kill()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_workers_run_what_was_loaded_at_the_start_and_nothing_from_the_current_folder(
    start_host, plugin, bots, tmp_path, monkeypatch
):
    host = start_host(plugins=[plugin])
    for name in (plugin, bots, "token.py", "pickle.py"):
        (tmp_path / name).write_text("raise SystemError('This file must not be run.')")
    monkeypatch.chdir(tmp_path)
    *_, guest = host.table(["count", "expert", "human"], "plain", settings={"hints": True})
    state = eventually(lambda: (now := guest.state(wait=True))["legal"] and now, 3 * PATIENCE)
    assert {"corner": "c1", "seat": 0, "kind": "settlement"} in state["view"]["buildings"]
    assert ok(guest.get("/hint"))


def test_an_action_that_raises_is_refused_with_the_cause(start_host, plugin, failures):
    ann, _ = start_host(plugins=[plugin]).table(["human", "human"], "faulty")
    refused(ann.act("divide"), 422, "ZeroDivisionError")
    assert ok(ann.act("settlement c0"))["version"] == 1
    assert "faulty.py" in failures.text
    failures.clear()


def test_a_worker_that_dies_or_fails_gives_a_clear_refusal(host, failures):
    def refusal(*job):
        with pytest.raises(Refusal) as caught:
            host.run(host.registry.workers.analyse(*job))
        return caught.value

    worker = psutil.Process(host.run(host.registry.workers.analyse(os.getpid)))
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(refusal, time.sleep, 600)
        eventually(lambda: host.registry.workers._analyses)
        worker.kill()
        assert (waiting.result().status, "died" in waiting.result().detail) == (503, True)
    assert "ZeroDivisionError" in refusal(divmod, 1, 0).detail
    failures.clear()


def test_a_worker_is_sent_only_the_moves_that_it_has_not_seen(start_host, monkeypatch):
    sent, run = [], workers.Worker.run

    def watched(worker, seconds, job, table, update, question, rules):
        sent.append(update)
        return run(worker, seconds, job, table, update, question, rules=rules)

    monkeypatch.setattr(workers.Worker, "run", watched)
    monkeypatch.setattr(workers, "_THINKERS", 1)
    host = start_host()
    _, ann = host.table(["expert", "human"])

    def play(moves):
        for _ in range(moves):
            ok(ann.act(eventually(lambda: ann.state(wait=True)["legal"], 3 * PATIENCE)[0]))

    play(1)
    ok(ann.undo())
    play(4)
    eventually(lambda: ann.state()["view"]["turn"], 3 * PATIENCE)
    record, *news = sent
    assert record["moves"] == []
    assert [(update.since, len(update.moves)) for update in news[:3]] == [(0, 1), (1, 5), (6, 1)]


def test_a_worker_that_has_lost_a_game_asks_for_its_record(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_IN_A_WORKER", 1)
    game = Game("base", 2, seed=1)
    question = bot_jobs.Question("choose", 0, None, 1, bot_maker("random"), keeps_bot=True)
    for table in ("first", "second"):
        assert bot_jobs.ask_in_worker(table, game.record(), question)
    assert bot_jobs.ask_in_worker("second", bot_jobs.News(0, []), question)
    assert not bot_jobs.ask_in_worker("first", bot_jobs.News(0, []), question)
    assert not bot_jobs.ask_in_worker("second", bot_jobs.News(1, []), question)
