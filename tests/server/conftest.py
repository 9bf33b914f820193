import logging
import random
from types import SimpleNamespace

import pytest
from serving import Host, play_out

from hexstead.host.jobs import bot_runner
from hexstead.table import setup


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    shared = Host(tmp_path_factory.mktemp("tables"))
    yield shared
    shared.stop()


@pytest.fixture
def start_host(tmp_path):
    """Starts a server of the test's own. Starting another stops it, and takes over its folder."""
    running = []

    def start(**setup):
        if running:
            running.pop().stop()
        running.append(Host(tmp_path / "data", **setup))
        return running[0]

    yield start
    for own in running:
        own.stop()


@pytest.fixture(scope="module")
def finished(host):
    """The person's seat in a short rally against bots, which is over."""
    guest, *_ = host.table(["human", "normal", "normal"], "rally", options={"max_rounds": 8})
    play_out(guest)
    return guest


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    dice = random.Random(1)
    monkeypatch.setattr(setup, "_new_secret", lambda: dice.randbytes(32).hex())


@pytest.fixture(autouse=True)
def failures(caplog):
    """The server survives its own errors by logging them, so a test must expect each one."""
    yield caplog
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
def script_bots(monkeypatch):
    """`script_bots(answer=...)` makes every bot one with these methods, which else just passes."""

    def script(**methods):
        plain = {
            "choose": lambda view: min(view.legal_actions(), key=lambda a: a != "end_turn"),
            "propose": lambda view: None,
            "answer": lambda view, offer: False,
        }
        bot = SimpleNamespace(**{**plain, **methods})
        monkeypatch.setattr(bot_runner, "make_bot", lambda spec, seed: bot)

    return script
