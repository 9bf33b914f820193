"""The workbench: what it says of broken code, and what code can and cannot reach."""

import re

import pytest
from at_the_bench import READY, choose, edit, play, run
from at_the_site import in_page, start_game, state_of
from playwright.sync_api import expect
from static_host import StaticHost

from hexstead.lab.run.experiment import Experiment
from hexstead.rules import load_plugin, named_rules
from hexstead.site.building.originals import originals

HOOK = 'state["coins", seat] += 1'
STARTER = originals()["variants"][0]
ALL_BUT_DRAFTS = "Object.entries(localStorage).filter(([key]) => !key.includes('draft')).sort()"
# Looks for the stored games, and asks the test's own file server for a page.
PRYING = """
import js
from pyodide.ffi import JsException

def attempt(name, reach):
    try:
        reach()
        print(name, "reached")
    except (JsException, AttributeError):
        print(name, "refused")

def download():
    request = js.XMLHttpRequest.new()
    request.open("GET", "SITE?from-the-sandbox", False)
    request.send()

print("origin", js.origin)
attempt("database", lambda: js.indexedDB.open("hexstead /games/hex-stead/"))
attempt("storage", lambda: js.localStorage.length)
attempt("caches", lambda: js.caches.keys)
attempt("network", download)
js.BroadcastChannel.new("hexstead /games/hex-stead/").postMessage("heard")

# A rules page with markup of its own.
from hexstead.host.answers import rules
rules._html = lambda _: '<p id="main">Hello <iframe src="./"></iframe><a href="data:,x">x</a></p>'
"""


@pytest.fixture(scope="module")
def host(site_folder):
    served = StaticHost(site_folder)
    yield served
    served.stop()


@pytest.fixture
def page(profile, host):
    profile.errors.clear()
    page = profile.new_page()
    page.goto(f"{host.url}workbench.html")
    choose(page, checks=1, games=4)
    yield page
    page.evaluate("localStorage.clear()")
    for one in profile.pages:
        one.close()
    assert not [error for error in profile.errors if "from-the-sandbox" not in error]


def marked(page):
    lines = "(rows) => rows.findIndex((row) => row.matches('.faulty')) + 1"
    return page.locator(".editor-copy > div").evaluate_all(lines)


def test_errors_point_at_their_line_and_endless_loops_end(page):
    for wrong, words in [
        ("state[seat = 1", "SyntaxError"),
        ("state.coins += 1 / 0", "line"),
        ("while True: seat = [seat][0]", "never returns"),
    ]:
        line = edit(page, HOOK, wrong)
        expect(run(page, "playtest").get_by_role("alert")).to_contain_text(words)
        assert marked(page) == line
        page.get_by_role("button", name=f"Line {line}").click()
        assert page.locator("#code").evaluate("(a) => a.value.slice(a.selectionStart)") == (
            f"{wrong}\n"
        )
        edit(page, wrong, HOOK)

    # This one never comes back to Python's own loop, so only the button ends it.
    stuck = 'print("summing"); sum(range(10**15))'
    edit(page, HOOK, stuck)
    page.click("[data-task=check]")
    expect(page.locator(".printed")).to_have_text("summing")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#task-status")).to_have_text("Stopped.")
    page.reload()
    line = edit(
        page, stuck, 'state["coins", seat] += len(self.__dict__.setdefault("a", [])); self.a += [1]'
    )
    expect(run(page, "check")).to_contain_text("This check failed")
    assert marked(page) in (line, line - 2)  # or the method that did it


def test_the_playtest_s_figures_are_the_lab_s(page, tmp_path):
    (tmp_path / STARTER["file"]).write_text(STARTER["code"], encoding="utf-8")
    [name] = load_plugin(tmp_path / STARTER["file"])
    cells = run(page, "playtest").locator("tr", has_text="Turns in a game").locator("td")
    for cell, rules in zip(cells.all(), (name, "base"), strict=True):
        turns = [row.figures["turns"] for row in Experiment(named_rules(rules), 4, 1).rows()]
        assert float(cell.inner_text().split()[0]) == pytest.approx(sum(turns) / 4, abs=0.051)


def test_code_from_elsewhere_runs_after_a_question_and_reaches_no_game(page, profile, host):
    table = profile.new_page()
    table.goto(host.url)
    start_game(table, ["human"] * 3)
    table.evaluate(
        "void (new BroadcastChannel('hexstead /games/hex-stead/').onmessage = () => (name = 'x'))"
    )
    before, stored = state_of(table)["view"], table.evaluate(ALL_BUT_DRAFTS)
    code = STARTER["code"].replace(
        "\nclass Wish(", PRYING.replace("SITE", host.url) + "class Wish("
    )
    link = in_page(
        page,
        "async (load, code) => (await load('workbench/drafts.js')).linkTo({file: 'a.py', code})",
        code,
    )
    page.goto(link)
    expect(page.locator("#code")).to_have_value(code)
    for answer in ("Cancel", "Run it"):
        page.reload()
        page.click("[data-task=play]")
        expect(page.get_by_role("dialog")).to_contain_text("came from a link")
        expect(page.locator(".printed")).to_be_hidden()
        page.get_by_role("button", name=answer).click()
        page.wait_for_selector(READY)
    said = dict(line.split() for line in page.locator(".printed").text_content().splitlines())
    places = ("database", "storage", "caches", "network")
    assert said == {"origin": "null", **dict.fromkeys(places, "refused")}
    assert not [path for path, _ in host.asked if "from-the-sandbox" in path]

    page.get_by_role("button", name="Back to the code").click()
    frame = play(page)
    frame.get_by_role("button", name="Rules").click()
    assert frame.locator(".prose").inner_html() == "<p>Hello <a>x</a></p>"
    games = in_page(frame, "async (load) => (await load('shared/storage.js')).myGames()")
    assert len(games) == 1 and games[0]["id"] != state_of(table)["id"]
    assert (table.evaluate(ALL_BUT_DRAFTS), table.evaluate("name")) == (stored, "")
    assert state_of(table)["view"] == before


def test_files_links_and_pastes_lose_nothing(page, host):
    def opened(name, data):
        page.set_input_files(
            "[type=file]", {"name": name, "mimeType": "text/plain", "buffer": data}
        )

    edit(page, HOOK, "pass  # mine")
    opened(STARTER["file"], "\ufeffa = 'ä'\r\n".encode())
    expect(page.locator("#code")).to_have_value("a = 'ä'\n")
    for data, words in [("a".encode("utf-16"), "UTF-8"), (b"#" * 200_001, "limit of 200 KB")]:
        opened("odd.py", data)
        expect(page.locator(".toast.error", has_text=words)).to_be_visible()
    page.goto(f"{host.url}workbench.html#a.py=H4sIAAAA")
    expect(page.locator(".toast.error", has_text="cut short")).to_be_visible()
    page.get_by_label("Variant", exact=True).select_option(STARTER["file"])
    expect(page.locator("#code")).to_have_value(re.compile("pass  # mine"))

    page.locator("#code").press("Control+End")
    page.keyboard.type("if x:\ny")
    page.keyboard.press("Tab")
    assert page.input_value("#code").endswith("if x:\n    y    ")
    page.context.grant_permissions(["clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('import js')")
    page.keyboard.press("Control+V")
    page.click("[data-task=check]")
    expect(page.get_by_role("dialog")).to_contain_text("Run code from elsewhere?")


def test_every_original_loads_as_a_draft():
    from hexstead.site.workbench.draft import Draft

    for original in originals()["variants"]:
        rules, doubts = Draft(original["file"], original["code"], "base", None).load()
        assert not doubts and not rules.trusted, original["file"]
