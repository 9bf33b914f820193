"""Starting games on the static site, and looking into what its pages have stored."""

import json

from clicking import IDLE, Seat

from hexstead import Game

# Through the page's own modules, which are already loaded.
_MODULE = """(name) => import(new URL(`../${name}`, new URL(
  document.querySelector("meta[name=hexstead-site]").content, location.href)))"""


def in_page(page, script, argument=None):
    """Run `async (load, argument) => …`, where `load` imports one of the client's modules."""
    return page.evaluate(f"(argument) => ({script})({_MODULE}, argument)", argument)


def start_game(page, kinds=("human", "normal", "normal"), rules="base", options=None, **settings):
    """From any page of the site, as the lobby's button does it."""
    seats = [{"kind": kind, "name": ""} for kind in kinds]
    with page.expect_navigation():
        in_page(
            page,
            "async (load, all) => void (await load('shared/seating.js')).openTable(...all)",
            [{"rules": rules, "options": options or {}}, seats, settings],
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


def exported(page):
    """The text of the file that the page's game is exported as."""
    return in_page(
        page,
        """async (load) => {
          const id = (await load("shared/addresses.js")).tableId();
          return (await load("shared/api.js")).api(`/api/tables/${id}/export`, { text: true });
        }""",
    )


def replayed_here(page):
    """The page's finished game in this machine's engine, which must agree on every event."""
    there, game = state_of(page), Game.replay(exported(page))
    view = game.view(there["seat"])
    here = json.loads(json.dumps({"view": view.to_dict(), "events": view.events()}))
    assert game.result and game.moves == there["moves"]
    assert here["view"] == there["view"]
    assert here["events"] == there["events"]
    return game
