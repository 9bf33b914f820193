"""One build of the static site for all tests, hosts that serve it, and visitors."""

import os
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright
from static_host import StaticHost

from hexstead.site.building.build import build_site

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 60_000  # Python takes a while to start on a busy machine.

sys.path.append(str(ROOT / "tests" / "browser"))
from chromium import DESKTOP, PHONE, launch_chromium, watch_for_errors  # noqa: E402


@pytest.fixture(scope="session")
def pyodide_folder():
    folder = ROOT / "node_modules" / "pyodide"
    if not folder.exists():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("Pyodide is missing. Install Node.js, and `make test` will get it.")
    return folder


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, pyodide_folder):
    """Shared by all processes, so never change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "service-worker.js").exists():
            build_site(folder, pyodide_folder)
    return folder


@pytest.fixture
def site(site_folder):
    """A `StaticHost` of this test's own. `site.stop()` takes the network away."""
    host = StaticHost(site_folder)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


def new_context(browser, errors, phone=False, offline=False, **options):
    settings = {**(PHONE if phone else DESKTOP), "reduced_motion": "reduce", **options}
    context = browser.new_context(**settings)
    context.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    if not offline:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
    watch_for_errors(context, errors)
    return context


@pytest.fixture(scope="module")
def profile(browser):
    """Shared by a file's tests, since only its first page has to start Python from source."""
    errors = []
    context = new_context(browser, errors)
    context.errors = errors
    yield context
    context.close()


@pytest.fixture
def visit(browser):
    """`visit(url, phone=False, offline=False, **options)`: a page with storage of its own.

    Only with `offline` does it get a service worker, which costs a second. An error in a page
    fails the test, unless the test takes it out of `visit.errors`.
    """
    contexts, errors = [], []

    def visit_(url, **options):
        contexts.append(new_context(browser, errors, **options))
        page = contexts[-1].new_page()
        page.goto(url)
        return page

    visit_.errors = errors
    yield visit_
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)
