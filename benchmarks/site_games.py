"""Whole games on the static site, by clicking, with no network. Each is then replayed here.

Usage: python benchmarks/site_games.py FOLDER [RULES...], where `hexstead site` wrote FOLDER. The
default is the four games of the lobby's first screen, with no lowered limit. `all` is every rule
set, for three rounds each.
"""

import sys
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests"
sys.path += [str(TESTS), str(TESTS / "browser"), str(TESTS / "site")]

from at_the_site import replayed_here, start_game  # noqa: E402
from chromium import DESKTOP, launch_chromium, watch_for_errors  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402
from static_host import StaticHost  # noqa: E402

from hexstead.rules import catalogue, named_rules  # noqa: E402


def main(folder, *names):
    options = {"max_rounds": 3} if names == ("all",) else {}
    names = [preset["name"] for preset in catalogue()] if options else names
    host, errors = StaticHost(Path(folder)), []
    with sync_playwright() as playwright:
        context = launch_chromium(playwright).new_context(**DESKTOP, reduced_motion="reduce")
        watch_for_errors(context, errors)
        page = context.new_page()
        page.goto(host.url)
        page.wait_for_selector("html[data-offline=ready]")
        host.stop()
        context.set_offline(True)
        for name in names or ("base", "rally", "rally-solcher", "terraformers"):
            seats = ["human", "expert", *["normal"] * 6][: named_rules(name).players]
            decisions = start_game(page, seats, name, options, bot_seconds=0).play_to_end()
            game = replayed_here(page)
            print(f"{name}: {decisions} decisions, {game.moves} moves, {game.result.ending}")
    return "\n".join(errors) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
