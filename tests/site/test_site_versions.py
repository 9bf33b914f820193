"""The service worker, on a site whose page needs no Python, so that many versions come cheap."""

from hashlib import sha256

import pytest
from playwright.sync_api import expect
from static_host import StaticHost

from hexstead.language import catalogues
from hexstead.site.building import archives, pages
from hexstead.site.building.folder import write_site

PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Page</title>
<link rel="icon" href="/static/shared/favicon.svg"></head>
<body><h1>{}</h1><footer></footer></body></html>"""
# A file that the page has not needed so far, from the folder that its own code came from.
LATE_FILE = """async () => {
  const reply = await fetch(new URL("../late.txt", document.querySelector("script").src));
  return reply.text();
}"""
UPDATE = "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => 0)"
TRY_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!["redundant", "activated"].includes(installing.state))
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
}"""


@pytest.fixture
def host(tmp_path):
    """`host.publish(name)` puts a new version in the place of the last, which is then gone."""

    def publish(name):
        files = archives.inside("locales", catalogues.page_files())
        for part in ("offline", "shared", "site"):
            found = archives.files_under(archives.PACKAGE / "web" / part, [".js", ".png", ".svg"])
            files |= archives.inside(part, found)
        files |= {"late.txt": name.encode(), "python.gzip": b"the same in every version"}
        app = f"app-{sha256(name.encode()).hexdigest()[:12]}"
        templates = dict.fromkeys(["index.html", "table.html"], PAGE.format(name).encode())
        site = archives.inside(app, files) | pages.entrance(templates, app, files)
        write_site(tmp_path / name, app, site)
        served.folder = tmp_path / name
        return served.folder / app

    served = StaticHost(tmp_path)
    served.publish = publish
    publish("one")
    yield served
    served.stop()


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def test_a_new_version_arrives_whole_and_an_open_page_keeps_its_own(host, visit):
    game = visit(host.url, offline=True)
    expect_state(game, "ready")
    lobby = game.context.new_page()
    lobby.goto(host.url)
    host.asked.clear()
    for name in ("two", "three", "four", "five"):
        host.publish(name)
        lobby.evaluate(UPDATE)
        expect_state(lobby, "newer")
        lobby.get_by_role("button", name="Reload").click()
        expect(lobby.locator("h1")).to_have_text(name)
        expect_state(lobby, "ready")
    fetched = {path.rpartition("/")[2] for path, _ in host.asked}
    assert fetched == {"service-worker.js", "late.txt"}
    host.stop()
    assert (game.evaluate(LATE_FILE), lobby.evaluate(LATE_FILE)) == ("one", "five")
    assert len(lobby.evaluate("caches.keys()")) == 3  # one, four and five


def test_a_version_that_is_half_uploaded_is_not_taken(host, visit):
    page = visit(host.url, offline=True)
    expect_state(page, "ready")
    late = host.publish("two") / "late.txt"
    late.write_text("tw")
    assert page.evaluate(TRY_UPDATE) == "redundant"
    page.reload()
    assert (page.inner_text("h1"), page.evaluate(LATE_FILE)) == ("one", "one")
    late.write_text("two")
    while page.inner_text("h1") == "one":
        page.evaluate(UPDATE)
        page.reload()
    assert page.evaluate(LATE_FILE) == "two"


def test_a_first_visit_that_is_cut_short_says_so_and_is_taken_up_again(host, visit):
    host.lacks = lambda path: path.endswith("python.gzip")
    page = visit(host.url, offline=True)
    expect(page.get_by_role("status")).to_contain_text("could not be saved")
    host.lacks = lambda path: False
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("status")).to_contain_text("works offline")
    host.stop()
    page.goto(f"{host.url}table.html?id=x")
    assert page.evaluate(LATE_FILE) == "one"


def test_files_that_the_browser_threw_out_are_fetched_again(host, visit):
    page = visit(host.url, offline=True)
    expect_state(page, "ready")
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    expect_state(page, "ready")
    host.stop()
    assert page.evaluate(LATE_FILE) == "one"


def test_without_a_service_worker_the_page_says_that_it_will_not_work_offline(host, visit):
    expect(visit(host.url).get_by_role("status")).to_contain_text("cannot save Hexstead")
