"""The companion on a small phone: whole games, and a table as untidy as real ones are."""

import json
from pathlib import Path

import pytest
from beside_the_board import Phone
from playwright.sync_api import expect
from sight import out_of_sight
from telling import UNSAID, cards_moved

from hexstead import Game

CONTROLS = (".bar button", ".score", ".controls > :not(.words) button", ".call p")
RECORDS = Path(__file__).parents[1] / "fixtures" / "companion"


def opened(phone):
    """Lay the opening at the first places that are lit."""
    phone.tap("begin")
    while phone.page.locator(".question").inner_text().count("place"):
        phone.enter(phone.page.locator("#board [data-place]").first.get_attribute("data-place"))
    return phone


def mistake_and_restart(phone, server):
    """A wrong road is entered and taken away again, with a power cut in between."""
    page, scores = phone.page, phone.scores()
    roads = page.locator("#board .sprites [data-kind=road]")
    before = roads.count()
    phone.tap("road")
    edge = page.locator("#board [data-place]").first.get_attribute("data-place")
    phone.enter(edge)
    expect(roads).to_have_count(before + 1)
    phone.tap("correct", "clear_edge")
    server.kill()
    expect(page.locator("#notices")).to_contain_text("No connection")
    version = phone.version
    phone.tap(edge)
    server.start()
    expect(phone.root).to_have_attribute("data-version", str(version + 1))
    page.reload()
    expect(page.locator("#call")).to_contain_text("A road is taken away.")
    assert (roads.count(), phone.scores()) == (before, scores)


@pytest.mark.parametrize("rules", ["rally", "terraformers"])
def test_a_whole_game_with_a_wrong_entry_and_a_restart(rules, start_server, open_page):
    record = json.loads((RECORDS / f"{rules}.json").read_text())
    real, server = Game.replay(record, upto=0), start_server()
    same = {key: record[key] for key in ("board", "options")}
    phone = Phone.at_new_table(server, open_page, rules, **same)
    page, is_restarted, routine_turns = phone.page, False, []
    expect(page.locator("#sheet")).to_contain_text("19cards of each resource")
    phone.tap("begin")
    if rules == "terraformers":
        page.evaluate("localStorage.setItem('hexstead.v1.real-draw', 'true')")
    verbs, due, calls = [], None, 0
    for move in record["moves"]:
        verb = move.get("action", "trade").split()[0]
        if verb in (*UNSAID, "trade"):
            real.apply_move(move)
            continue
        happened = [] if due is None else real.view(None).events(due)
        # The phone cannot know of a bank that ran short, or of a token that somebody preferred.
        if happened and not any(
            e.get("name") == "shortage" or e.get("verb") == "harvest" for e in happened
        ):
            assert phone.hauls() == cards_moved(happened, "production")
            calls += 1
        if verb == "end_turn" and real.turn > 4 and not is_restarted:
            mistake_and_restart(phone, server)
            is_restarted, verbs = True, ["road"]
        view = real.view(None).to_dict()
        assert phone.scores() == [seat["points"] for seat in view["seats"]]
        assert not out_of_sight(page, *CONTROLS)
        due = real.moves if verb in ("roll", "draw") else None
        phone.enter(*phone.keys_for(move, view["step"]["name"]))
        real.apply_move(move)
        verbs.append(verb)
        if verb == "end_turn":
            if set(verbs) <= {"raise", "roll", "draw", "end_turn"}:
                routine_turns.append(phone.taps)
            phone.taps, verbs = 0, []
    [winner] = real.result.winners
    if phone.root.get_attribute("data-status") == "playing":
        hidden = real.points(winner) - phone.scores()[winner]
        phone.enter("group cards", "declare_win", f"declare_win {hidden}")
    assert is_restarted
    assert calls > 10
    assert set(routine_turns) == {3 if rules == "terraformers" else 2}
    expect(page.locator("#sheet h2").first).to_have_text(f"{['Ann', 'Bob', 'Cy'][winner]} wins")
    expect(page.get_by_role("img", name="Each player's points after each turn")).to_be_visible()
    throws = sum(isinstance(move.get("outcome"), list) for move in record["moves"])
    expect(page.get_by_role("region", name="Luck")).to_contain_text(f"out of {throws} in all")


def test_the_lobby_leads_to_a_companion_that_keeps_only_the_numbers(
    server, open_page, accessibility_problems
):
    page = open_page(server.url, phone=True)
    page.evaluate("localStorage.setItem('hexstead.v1.lot', 'false')")
    page.get_by_role("radio", name="Terraformers").first.check()
    page.get_by_role("button", name="At a real table").click()
    page.get_by_role("dialog").get_by_label("Seat 1: name").fill("<b>Ann</b>")
    page.get_by_role("button", name="Set up the table").click()
    phone = Phone(page)
    kit = page.get_by_role("link", name="the kit to print").get_attribute("href")
    assert page.request.get(server.url + kit).ok
    phone.enter("numbers only")
    expect(page.locator(".question")).to_contain_text("<b>Ann</b>: ")
    phone.enter("h9")
    raised = int(page.locator("#call .loud").inner_text().removeprefix("Its chip is now ")[:-1])
    phone.enter("draw")
    phone.enter("end_turn")
    phone.swipe_down("h9")
    expect(page.locator("#call .loud")).to_have_text(f"Its chip is now {raised - 1}.")
    phone.enter("draw")
    expect(page.locator(".number b")).to_be_visible()
    assert (phone.scores(), phone.key("road").count()) == ([], 0)
    assert not accessibility_problems(page)


def test_slips_of_the_finger_and_a_second_phone(server, open_page):
    phone = opened(Phone.at_new_table(server, open_page, "base", 2))
    page, version = phone.page, phone.version
    box = phone.key("roll = 8").bounding_box()
    for _ in range(2):  # The second tap lands on what has taken the key's place.
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(".number b")).to_have_text("8")

    phone.tap("settlement")
    page.add_init_script("navigator.wakeLock.request = async (kind) => window.locked = kind")
    page.reload()
    page.wait_for_function("() => window.locked === 'screen'")
    expect(page.locator(".question")).to_contain_text("build a settlement")
    box = page.locator("#board .sprites [data-kind=settlement]").first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.get_by_role("alert")).to_have_text("A building is there already.")
    assert phone.version == version + 1

    guest = open_page(page.url.replace("/table/", "/join/"), phone=True)
    guest.add_init_script("delete Navigator.prototype.wakeLock")  # as over plain HTTP
    guest.get_by_role("button", name="This is my seat: Bob").click()
    page.get_by_role("button", name="Allow").click()
    Phone(guest).enter("undo")
    expect(guest.get_by_role("alert")).to_have_text("Undone: Ann rolls 8.")
    expect(guest.locator("video")).to_have_js_property("paused", False)
    expect(page.locator(".question")).to_contain_text("Ann: roll the dice")
