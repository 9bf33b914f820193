"""Servers, relays, and browser pages that fail their test on any error."""

import json
import random
from pathlib import Path

import pytest
from chromium import DESKTOP, PHONE, launch_chromium, watch_for_errors
from playwright.sync_api import expect, sync_playwright
from relay import Relay
from server_process import Server
from staging import Stage

from hexstead import Game
from hexstead.bots import make_bot

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests. One that restarts it or needs plug-ins uses `start_server`."""
    shared = Server(tmp_path_factory.mktemp("tables"))
    yield shared
    shared.kill()


@pytest.fixture
def start_server(tmp_path):
    """`start_server("--plugin", path)` gives a test a server of its own."""
    started = []

    def start(*arguments):
        started.append(Server(tmp_path / f"tables-{len(started)}", *arguments))
        return started[-1]

    yield start
    for own in started:
        own.kill()


@pytest.fixture
def start_relay():
    """`start_relay(server)`: poor Wi-Fi between that server and the pages opened at `relay.url`."""
    started = []

    def start(server):
        started.append(Relay(server.url))
        return started[-1]

    yield start
    for relay in started:
        relay.close()


# Not for the whole session: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """`open_page(url, phone=False, seats={table: [token]})`: a page with storage of its own.

    `phone` may also be a phone's `{"width": …, "height": …}`.
    """
    contexts, errors = [], []

    def open_(url, phone=False, seats=None, locale=None):
        games = [{"id": table, "tokens": tokens} for table, tokens in (seats or {}).items()]
        stored = [{"name": "hexstead.v1.games", "value": json.dumps(games)}]
        origin = "/".join(url.split("/")[:3])
        size = {"viewport": phone} if isinstance(phone, dict) else {}
        context = browser.new_context(
            **(PHONE | size if phone else DESKTOP),
            reduced_motion="reduce",
            locale=locale,
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        watch_for_errors(context, errors)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def stage(server, open_page):
    """`stage(game, **settings)`: a table that plays on from where a `Game` stands."""
    return lambda game, **settings: Stage(server, open_page, game, **settings)


@pytest.fixture(scope="session")
def accessibility_problems():
    """`accessibility_problems(page)` lists what axe-core finds serious or critical."""
    if not AXE.exists():
        pytest.skip("axe-core is missing. Run `npm install` in the project's root.")
    source = AXE.read_text(encoding="utf-8")

    def problems(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        # Preloading would copy the styles inline, which the content security policy forbids.
        found = page.evaluate(
            "axe.run({preload: false, resultTypes: ['violations']}).then((r) => r.violations)"
        )
        return [
            f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    return problems


@pytest.fixture(scope="session")
def played():
    """`played(rules, until=lambda game: ...)`: a game that bots played that far, or to its end."""

    def play(rules, until=lambda game: False, bot="normal", seed=1, **setup):
        game = Game(rules, seed=seed, **setup)
        seeds = random.Random(seed)
        bots = [make_bot(bot, seeds.getrandbits(32)) for _ in range(game.players)]
        while game.result is None and not until(game):
            game.apply(bots[game.actor].choose(game.view(game.actor)))
        return game

    return play
