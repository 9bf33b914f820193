"""A game on the static site outlives whatever happens to its page, its worker or its storage."""

import json
import shutil

import pytest
from at_the_site import in_page, start_game, state_of
from clicking import IDLE, Seat
from playwright.sync_api import Error, expect
from server_process import Server
from static_host import StaticHost

PEOPLE = ["human"] * 3  # so that nothing moves by itself
# Reads a table as it is stored, past the page's own copy.
STORED = """async (load, id) => {
  const { games } = await load("site/storage/games.js");
  const { Tables } = await load("site/storage/tables.js");
  return new Tables(games, {}).read(id);
}"""


@pytest.fixture(scope="module")
def copies(tmp_path_factory, site_folder):
    """One origin with the site twice, in a/ and b/."""
    folder = tmp_path_factory.mktemp("copies")
    for name in "ab":
        shutil.copytree(site_folder, folder / name)
    host = StaticHost(folder)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def profile(profile):
    """As over plain http."""
    profile.add_init_script("delete Navigator.prototype.locks")
    return profile


@pytest.fixture
def page(profile, copies):
    """At a new table, after one move."""
    profile.errors.clear()
    page = profile.new_page()
    page.goto(f"{copies.url}a/")
    start_game(page, PEOPLE)
    move(page)
    yield page
    for one in profile.pages:
        one.close()
    assert not profile.errors


def version(page):
    return int(page.locator(IDLE).get_attribute("data-version"))


def move(page):
    before = version(page)
    while version(page) == before:
        Seat(page).decide()


def game_of(page):
    page.wait_for_selector(IDLE)
    state = state_of(page)
    assert state["seat"] is not None and state["version"] == version(page)
    return state["view"], state["events"]


def opened(profile, url):
    page = profile.new_page()
    page.goto(url)
    return page


def devtools(page, command, **parameters):
    origin = page.evaluate("location.origin")
    session = page.context.new_cdp_session(page)
    session.send(command, {"origin": origin, **parameters})
    return session


def exported(page, notice):
    with page.expect_download() as download:
        page.locator(f"[data-notice={notice}]").get_by_role("button", name="Export").click()
    return download.value.path()


def test_a_game_outlives_a_dead_worker_a_crash_and_its_tokens(page, profile):
    shown = game_of(page)
    [worker] = page.workers
    worker.evaluate("setTimeout(() => { throw new Error('out of memory') })")
    expect(page.get_by_role("alert")).to_contain_text("The game has stopped")
    profile.errors.clear()
    page.get_by_role("button", name="Try again").click()
    assert game_of(page) == shown

    move(page)
    shown, url = game_of(page), page.url
    page.evaluate("localStorage.clear()")
    with page.expect_event("crash"), pytest.raises(Error):
        page.goto("chrome://crash")
    page = opened(profile, url)
    assert game_of(page) == shown
    move(page)


def test_a_game_outlives_its_version_and_another_copy_of_the_site_never_sees_it(page, copies):
    shown, site = game_of(page), copies.folder / "a"
    [old] = site.glob("app-*")
    new = old.rename(site / "app-next")
    for file in site.glob("*.html"):
        file.write_text(file.read_text("utf-8").replace(old.name, new.name), "utf-8")
    index = new / "engine" / "index.json"
    index.write_text(json.dumps({**json.loads(index.read_text()), "build": "next"}))
    page.reload()
    assert game_of(page) == shown
    assert any(path.startswith("a/app-next/engine/hexstead") for path, _ in copies.asked)

    table = state_of(page)["id"]
    assert in_page(page, STORED, table)["revision"] > 1
    page.goto(f"{copies.url}b/")
    assert in_page(page, STORED, table) is None
    assert in_page(page, "async (load) => (await load('shared/storage.js')).myGames()") == []
    expect(page.locator(".site-notice")).to_have_count(0)


def test_python_is_downloaded_once_from_a_host_that_allows_no_caching(page, copies):
    copies.asked.clear()
    page.reload()
    page.wait_for_selector(IDLE)
    paths = [path for path, _ in copies.asked]
    assert paths and not [path for path in paths if "/engine/" in path]


def test_the_tab_that_opened_a_game_last_plays_it(page, profile):
    second = opened(profile, page.url)
    expect(page.get_by_role("dialog")).to_contain_text("open in another tab")
    move(second)
    shown = game_of(second)
    page.get_by_role("button", name="Go on here").click()
    expect(second.get_by_role("dialog")).to_contain_text("open in another tab")
    assert game_of(page) == shown
    move(page)

    # Even if the tabs hear nothing of each other, only one write builds on each revision.
    race = """async (load) => {
      const { games } = await load("site/storage/games.js");
      const { Tables } = await load("site/storage/tables.js");
      const [a, b] = [0, 1].map(() => new Tables(games, { onwritten() {} }));
      const write = (id, revision, row) => ({ id, revision, head: row, rows: [row] });
      await a.write([write("t", 0, "first")]);
      const outcomes = await Promise.all([
        a.write([write("t", 1, "a")]), b.write([write("u", 0, "b"), write("t", 1, "b")])]);
      const seen = [await b.read("t"), await b.read("u")];
      await b.write([{ id: "t", remove: true }]);
      return [...outcomes, ...seen, await a.write([write("t", 2, "late")]), await a.read("t")];
    }"""
    stored = {"revision": 2, "head": "a", "rows": ["first", "a"]}
    assert in_page(page, race) == ["ok", "conflict", stored, None, "conflict", None]


def test_full_or_cleared_storage_loses_no_move_and_the_export_opens_on_a_server(page, tmp_path):
    shown, table = game_of(page), state_of(page)["id"]
    stored = in_page(page, STORED, table)
    devtools(page, "Storage.clearDataForOrigin", storageTypes="indexeddb,local_storage")
    expect(page.locator("[data-notice=restored]")).to_contain_text("saved again")
    assert in_page(page, STORED, table) == stored
    page.locator("[data-notice=restored]").get_by_role("button", name="Close").click()

    quota = devtools(page, "Storage.overrideQuotaForOrigin", quotaSize=1)
    try:
        # Chromium looks at the quota again only once the database has been closed.
        devtools(page, "Storage.clearDataForOrigin", storageTypes="indexeddb")
        expect(page.locator("[data-notice=storage]")).to_contain_text("storage is full")
        Seat(page).press(".target")
        expect(page.locator(".toast.error")).to_contain_text("Nothing was changed")
        assert game_of(page) == shown
        file = exported(page, "storage")
    finally:
        quota.send("Storage.overrideQuotaForOrigin", {"origin": page.evaluate("origin")})
    page.locator("[data-notice=storage]").get_by_role("button", name="Close").click()
    move(page)

    server = Server(tmp_path)
    try:
        page.goto(server.url)
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Open an exported game").click()
        chooser.value.set_files(file)
        page.wait_for_selector(IDLE)
        there = server.call(f"/api/tables/{page.url.rpartition('/')[2]}")
        assert there["view"]["board"] == shown[0]["board"] and there["moves"] == 1
        move(page)
    finally:
        server.kill()


def test_the_lobby_opens_without_python_and_says_what_is_wrong(site, visit):
    site.lacks = lambda path: "asm.wasm" in path
    page = visit("about:blank")
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('denied') }")
    page.goto(site.url)
    expect(page.locator("[data-notice=failure]")).to_contain_text("could not be downloaded")
    expect(page.locator("[data-notice=storage]")).to_contain_text("does not let the site store")
    for game in page.locator(".preset:visible input[type=radio]").all():
        game.press("Space")  # The notices may lie over it.
        title = game.get_attribute("aria-label")
        expect(page.locator(".start-bar strong")).to_have_text(title)
        expect(page.locator(".preset:visible .miniature:empty")).to_have_count(0)

    site.lacks = lambda path: False
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("button", name="Start game").click()
    expect(page.locator(".toast.error")).to_contain_text("stor")
    assert page.url == site.url
