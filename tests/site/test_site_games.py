"""All that the site is for, with only a file server, and then with no network at all.

The games here have a low round limit. benchmarks/site_games.py plays whole ones.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import at_the_bench
from at_the_site import exported, in_page, replayed_here, start_game
from beside_the_board import Phone
from clicking import CARD_TO_GIVE_UP, CHOICE, CONFIRM, DECLINE, IDLE, MAIN_BUTTON, TARGET, Seat
from firefox import CHOOSE, start_firefox
from playwright.sync_api import expect

from hexstead import Game
from hexstead.engine.state.buffer import COMPILED
from hexstead.site.building import engine

PYODIDE = Path(__file__).parents[2] / "node_modules/pyodide"
HAS_ENGINE = PYODIDE.exists() and isinstance(engine.find(PYODIDE), Path)
SEED_GAMES = ("base", "rally", "rally-solcher", "terraformers")
SHORT = {"max_rounds": 2}


def play_each_seed_game(page, site):
    page.goto(site.url)
    for rules, bot in zip(SEED_GAMES, ["expert", "normal", "easy", "normal"], strict=True):
        seat = start_game(page, ["human", "normal", bot], rules, SHORT, bot_seconds=0)
        seat.play_to_end()
        game = replayed_here(page)
        assert (game.rules.name, game.turn) == (rules, 6)
        best = max(game.result.points)
        expect(seat.dialog.locator(".placing").first).to_contain_text(f"{best} points")
    seat.dialog.get_by_role("link").click()
    expect(page.locator(".verified")).to_contain_text("chance events match the secret")
    if HAS_ENGINE:  # Interpreted, a review takes minutes.
        expect(page.get_by_role("heading", name="Costliest moves")).to_be_visible()


def keep_count_at_a_real_table(page, site):
    page.goto(site.url)
    for name in ("At a real table", "Set up the table"):
        page.get_by_role("button", name=name).click()
    page.wait_for_url(re.compile("companion"))
    phone = Phone(page)
    phone.tap("begin")
    while "place" in page.locator(".question").inner_text():
        phone.enter(page.locator("#board [data-place]").first.get_attribute("data-place"))
    real = Game.replay(exported(page))
    board = real.view(None).to_dict()["board"]
    paying = [h["number"] for h in board["hexes"] if h["number"]]
    hauls = []
    for total in sorted(set(paying))[:4]:
        phone.enter(f"roll = {total}")
        hauls.append(phone.hauls())
        phone.enter("end_turn")
    assert any(hauls)
    page.reload()
    assert Phone(page).scores() == [2] * real.players
    phone.tap("correct")
    page.get_by_role("button", name="The most points").click()
    expect(phone.root).to_have_attribute("data-status", "over")


def edit_and_play_a_variant(page, site):
    page.goto(site.url)
    page.get_by_role("link", name="Write a variant").click()
    page.get_by_label("Variant", exact=True).select_option(label="Consolation tokens")
    title = f"Pity {page.evaluate('navigator.onLine')}"
    old = re.search(r"title = .*", page.input_value("#code"))[0]
    at_the_bench.edit(page, old, f"title = {title!r}")
    frame = at_the_bench.play(page)
    expect(frame.locator("#heading")).to_contain_text(title)
    seat = Seat(frame)
    while seat.step != "main":
        seat.decide()
    page.get_by_role("button", name="Back to the code").click()


def print_a_kit(page, site):
    page.goto(f"{site.url}kit.html?rules=terraformers")
    expect(page.get_by_text("Player aid").first).to_be_attached()


def test_one_visit_is_enough_to_play_offline(site, visit):
    page = visit(site.url, offline=True)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    site.stop()
    page.context.set_offline(True)
    start_game(page, ["human", "normal"], "rally", SHORT, bot_seconds=0).play_to_end()
    assert replayed_here(page).turn == 4


def test_a_site_s_own_plug_in_is_played_and_starts_from_a_snapshot(
    site, visit, pyodide_folder, tmp_path
):
    # In a process of its own, since Playwright's event loop is running in this one.
    plugin = Path(__file__).parents[2] / "examples/treasure.py"
    flags = ["--out", tmp_path, "--pyodide", pyodide_folder, "--plugin", plugin]
    subprocess.run([sys.executable, "-m", "hexstead", "site", *flags], check=True)
    site.folder = tmp_path
    page = visit(site.url)
    start_game(page, ["human", "normal"], "treasure").decide()
    expect(page.locator("#heading")).to_contain_text("Buried Treasure")
    has_snapshot = """async (load) => {
      const { build } = await new (await load("site/download.js")).Downloads().index();
      return Boolean(await new (await load("site/storage/snapshots.js")).Snapshots().read(build));
    }"""
    assert in_page(page, has_snapshot)


def test_with_a_file_server_and_then_with_no_network(site, visit):
    assert COMPILED or not os.environ.get("CI")
    page = visit(site.url, offline=True, has_touch=True)
    uses = (play_each_seed_game, keep_count_at_a_real_table, edit_and_play_a_variant)
    for use in uses:
        use(page, site)
    page.goto(site.url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert {status for _, status in site.asked} == {200}

    site.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for use in (*uses, print_a_kit):
        use(page, site)


def test_firefox_plays_a_game_and_a_draft_with_no_network(site, tmp_path):
    replay = 'dialog a[href*="replay"]'
    answers = [DECLINE, CONFIRM, CARD_TO_GIVE_UP, MAIN_BUTTON, CHOICE, TARGET]
    with start_firefox(tmp_path) as firefox:
        firefox.goto(site.url)
        firefox.wait_for("html[data-offline=ready] main", "Round limit")
        site.stop()
        firefox.evaluate(CHOOSE, {"Bots' pace": "0", "Round limit": "2"})
        firefox.click(".start-bar .primary:enabled")
        clicks = []
        while replay not in clicks:
            clicks.append(firefox.click(replay, *[f"{IDLE} {answer}" for answer in answers]))
            assert len(clicks) < 100
        firefox.wait_for(".verified", "chance events match the secret")

        firefox.goto(f"{site.url}workbench.html")
        firefox.wait_for("#code")
        firefox.evaluate(CHOOSE, {"Games in a playtest": "4"})
        firefox.click("[data-task=playtest]")
        firefox.wait_for(".results", "After 4 games")
        assert firefox.errors == []
