"""Starting games on the static site, and looking into what its pages have stored."""

from clicking import IDLE, Seat

# Through the page's own modules, which are already loaded.
_MODULE = """(name) => import(new URL(`../${name}`, new URL(
  document.querySelector("meta[name=hexstead-site]").content, location.href)))"""


def in_page(page, script, argument=None):
    """Run `async (load, argument) => …`, where `load` imports one of the client's modules."""
    return page.evaluate(f"(argument) => ({script})({_MODULE}, argument)", argument)


def start_game(page, kinds=("human", "normal", "normal"), rules="base", **settings):
    """From any page of the site, as the lobby's button does it."""
    seats = [{"kind": kind, "name": ""} for kind in kinds]
    with page.expect_navigation():
        in_page(
            page,
            "async (load, all) => void (await load('shared/seating.js')).openTable(...all)",
            [{"rules": rules}, seats, settings],
        )
    page.wait_for_selector(IDLE)
    return Seat(page)


def state_of(page):
    """The table that the page shows, as its first person may know it, with all its events."""
    return in_page(
        page,
        """async (load) => {
          const id = (await load("shared/addresses.js")).tableId();
          const [token] = (await load("shared/storage.js")).seatTokens(id);
          return (await load("shared/api.js")).api(`/api/tables/${id}?since=0`, { token });
        }""",
    )
