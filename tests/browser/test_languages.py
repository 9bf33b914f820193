"""German on a small phone, a made-up language that shows unmarked text, and a table of both."""

import os
import re

import pseudo_language
import pytest
from beside_the_board import Phone
from clicking import IDLE, Seat
from playwright.sync_api import expect
from sight import DECISION, SMALL_PHONE, out_of_sight, overflowing
from staging import NAMES, can, moment, stocked

from hexstead import Game
from hexstead.language.catalogues import translated
from hexstead.language.text import marked, tc

SHOTS = os.environ.get("HEXSTEAD_SHOTS")  # a folder for a picture of each screen
WORDS_ON_SHOW = """() => [...document.querySelectorAll("body *:not(script, noscript, code)")]
  .filter((node) => !node.closest("[lang=en], .languages, textarea"))
  .flatMap((node) => [
    ...[...node.childNodes].filter((one) => one.nodeType === 3).map((one) => one.data),
    ...["title", "aria-label", "alt", "placeholder"].map((name) => node.getAttribute(name) ?? ""),
  ])"""
SETTINGS = tc("button in the top bar", "Settings")
AUTHORS = ("Klaus", "Teuber", "Ronald", "Hoekstra", "Matt", "Arnold")
NOT_WORDS = {"Hexstead", "QAA", "http", "join", "table", "seat", *NAMES, *AUTHORS}


class Tour:
    """Goes through the pages, and stops at each screen with its name."""

    def __init__(self, server, open_page, language, say):
        self.server, self._open_page, self._language, self._say = server, open_page, language, say

    def open(self, path, table=None, tokens=()):
        seats = {table: list(tokens)} if table else None
        address = f"{self.server.url}{path}"
        self.page = self._open_page(address, phone=SMALL_PHONE, seats=seats, locale=self._language)

    def press(self, english):
        """Past the guard against double presses, which would drop one that comes this soon."""
        self.page.keyboard.press("Shift")
        self.page.get_by_role("button", name=self._say(english), exact=True).first.press("Enter")

    def dialogs(self, *buttons):
        for button in buttons:
            self.press(button)
            self.page.wait_for_selector("dialog[open]")
            yield button
            self.page.keyboard.press("Escape")

    def lobby(self):
        table, tokens = self.server.table([{"kind": "human", "name": "Ann"}, "open"], rules="base")
        self.open("/", table, tokens[:1])
        self.page.locator("[value=terraformers][name=preset]").press("Space")
        self.page.wait_for_selector(".start-bar .primary:enabled")
        self.page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        yield "lobby"
        yield from self.dialogs("Rules", "At a real table", "Print a kit", "Playtest these rules")
        yield from self.dialogs("Edit the island", "Draw a map")
        self.page.goto(f"{self.server.url}/join/{table}")
        self.page.wait_for_selector("main img")
        yield "waiting room"

    def sit(self, game):
        people = [{"kind": "human", "name": name} for name in NAMES[: game.players]]
        table, tokens = self.server.stage(game, people, hints=True)
        self.open(f"/table/{table}", table, [tokens[game.actor]])
        self.page.wait_for_selector(IDLE)

    def table(self):
        self.sit(moment("rally+terraformers", stocked, players=4))
        yield "table"
        yield from self.dialogs("Trade", "Luck", SETTINGS)
        self.press("Hint")
        self.page.wait_for_selector(".hints li")
        yield "hints"
        for button in self.page.locator("#drawer button").all()[:2]:
            button.dispatch_event("click", {"detail": 1})
            yield f"drawer {button.get_attribute('data-key')}"

    def decisions(self):
        for rules, verb in [
            ("base", "discard"),
            ("rally-solcher", "drive"),
            ("terraformers", "raise"),
            ("seafaring", "ship"),
            ("fishermen+event-cards", "fish_theft"),
        ]:
            self.sit(moment(rules, can(verb), players=4))
            yield f"decision {verb}"

    def companion(self):
        people = [{"kind": "human", "name": name} for name in NAMES[:3]]
        table, tokens = self.server.table(people, rules="rally+terraformers", companion=True)
        self.open(f"/table/{table}", table, tokens)
        phone = Phone(self.page)
        yield "companion set-up"
        phone.tap("begin")
        for _ in range(13):
            phone.enter(self.page.locator("#board [data-place]").first.get_attribute("data-place"))
        yield "companion draw"
        phone.enter(self.page.locator('[data-key^="draw"]').first.get_attribute("data-key"))
        yield "companion"
        yield from self.dialogs("Menu")

    def replay(self):
        game = moment("rally+terraformers", lambda game: game.turn > 12)
        self.open(f"/replay/{self.server.call('/api/records', game.record())['id']}")
        for title in ("Luck", "Costliest moves"):
            self.page.get_by_role("heading", name=self._say(title)).wait_for(timeout=60_000)
        yield "replay"


PARTS = ["lobby", "table", "decisions", "companion", "replay"]


@pytest.mark.parametrize("part", PARTS)
def test_german_fits_a_small_phone(server, open_page, part):
    tour, faults = Tour(server, open_page, "de-AT", lambda text: translated(marked(text), "de")), {}
    for screen in getattr(tour, part)():
        page = tour.page
        assert page.locator("html").get_attribute("lang") == "de"
        faults[screen] = overflowing(page)
        if screen.startswith(("table", "decision")):
            faults[screen] += out_of_sight(page, *DECISION)
        if SHOTS:
            page.screenshot(path=f"{SHOTS}/{screen}.png", full_page=screen in ("lobby", "replay"))
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_text_that_overflows_is_noticed(server, open_page):
    page = open_page(server.url, phone=SMALL_PHONE)
    button = page.locator(".start-bar .primary")
    button.evaluate("(one) => { one.style.width = '60px'; one.textContent = 'x'.repeat(30) }")
    assert any("xxx" in fault for fault in overflowing(page))


def test_no_page_has_text_that_was_never_marked(start_server, open_page, tmp_path, monkeypatch):
    pseudo_language.write(tmp_path / "locales")
    monkeypatch.setenv("HEXSTEAD_LOCALES", str(tmp_path / "locales"))
    tour = Tour(start_server(), open_page, pseudo_language.CODE, pseudo_language.accented)
    found = {}
    for screen in (screen for part in PARTS for screen in getattr(tour, part)()):
        for text in tour.page.evaluate(WORDS_ON_SHOW):
            if set(pseudo_language.plain_words(re.sub(r"\b[0-9a-f]{20,}", "", text))) - NOT_WORDS:
                found.setdefault(text[:80], screen)
    assert found == {}


def test_each_person_reads_their_own_language_and_can_change_it(server, open_page):
    game = Game("base", players=2, seed=1)
    table, tokens = server.stage(game, [{"kind": "human", "name": "Road"}, "human"])
    english, german = (
        open_page(f"{server.url}/table/{table}", seats={table: [token]}, locale=locale)
        for token, locale in zip(tokens, ["fr-FR", "de-DE"], strict=True)
    )
    Seat(english).click_action(game.legal_actions()[0])
    expect(english.locator(".log")).to_contain_text("Road builds a settlement at")
    expect(german.locator(".log")).to_contain_text("Road baut")

    german.get_by_role("button", name="Menü").click()
    german.get_by_role("button", name="Sprache").click()
    expect(german.get_by_role("dialog", name="Sprache")).to_contain_text("Sprachmodell")
    german.get_by_role("button", name="English").click()
    expect(german.locator(".log")).to_contain_text("Road builds a settlement at")
    german.goto(server.url)
    expect(german.get_by_role("button", name="Start game")).to_be_visible()
