"""The main things that a player does, in Firefox."""

import pytest
from clicking import CARD_TO_GIVE_UP, CHOICE, CONFIRM, DECLINE, IDLE, MAIN_BUTTON, TARGET
from firefox import CHOOSE, start_firefox
from staging import Stage, can, moment
from test_gestures import BUY, can_buy_two

REPLAY_LINK = 'dialog a[href^="/replay/"]'


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    with start_firefox(tmp_path_factory.mktemp("firefox")) as started:
        yield started


@pytest.fixture
def firefox(window):
    yield window
    window.goto("about:blank")
    errors, window.errors = window.errors, []
    assert errors == []


def sit(firefox, server, game):
    table = Stage(server, None, game)
    firefox.goto(f"{server.url}/table/{table.id}#seat={table.tokens[game.actor]}")
    return table


def test_a_game_is_started_in_the_lobby_and_played_to_its_replay(server, firefox):
    firefox.goto(server.url)
    firefox.wait_for("main", "Round limit")
    firefox.evaluate(CHOOSE, {"Bots' pace": "0", "Round limit": "3"})
    firefox.click(".start-bar .primary:enabled")
    answers = [DECLINE, CONFIRM, CARD_TO_GIVE_UP, MAIN_BUTTON, CHOICE, TARGET]
    clicks = []
    while REPLAY_LINK not in clicks:
        clicks.append(firefox.click(REPLAY_LINK, *[f"{IDLE} {answer}" for answer in answers]))
        assert len(clicks) < 100
    firefox.wait_for(".verified", "chance events match the secret")

    table = firefox.evaluate("() => location.pathname").rpartition("/")[2]
    record = server.call(f"/api/tables/{table}/record")
    seat = [seat["kind"] for seat in server.call(f"/api/tables/{table}")["seats"]].index("human")
    own = [move.get("action") for move in record["moves"] if move["seat"] == seat]
    assert (own.count("roll"), own.count("end_turn")) == (3, 3)


def test_a_double_click_buys_one_card(server, firefox):
    table = sit(firefox, server, moment("base", can_buy_two))
    firefox.click(BUY, times=2)
    firefox.click(f"{IDLE} {MAIN_BUTTON}")
    firefox.wait_for(f"{IDLE}:not([data-step])")
    assert table.played() == ["buy_card", "end_turn"]


def test_a_discard_is_picked_across_a_reload_and_a_restart(start_server, firefox):
    server = start_server()
    table = sit(firefox, server, game := moment("base", can("discard")))
    wanted = table.state(game.actor)["step"]["left"]
    firefox.click(CARD_TO_GIVE_UP)
    firefox.reload()
    firefox.wait_for("#prompt", f"Discard 1 of {wanted}")
    server.kill()
    firefox.wait_for("#warnings", "Reconnecting")
    server.start()
    firefox.wait_for(IDLE)
    for _ in range(wanted - 1):
        firefox.click(CARD_TO_GIVE_UP)
    firefox.click(CONFIRM)
    firefox.wait_for(f'{IDLE}[data-version="1"]')
    assert [action.split()[0] for action in table.played()] == ["discard"] * wanted
