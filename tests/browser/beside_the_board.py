"""A group with a phone beside its board: it taps in what happens, and reads what the phone says."""

import re

from playwright.sync_api import expect
from sight import SMALL_PHONE

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
SHARED_BUTTONS = dict.fromkeys(("add_card", "remove_card"), "deck")
# Nobody is so quick that their next tap counts as half of a double one, so the shield goes.
MIDDLE = """(node) => {
  document.querySelector(".press-shield")?.remove();
  if (node.matches("button")) node.scrollIntoView({block: "nearest"});
  const box = node.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
HAULS = """() => Object.fromEntries([...document.querySelectorAll(".hauls [data-seat]")].map(
  (haul) => [haul.dataset.seat, [...haul.querySelectorAll(".stat")].map((one) => one.title)]
))"""


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0
        self.root = page.locator("#companion")
        expect(self.root).to_have_attribute("data-version", re.compile(r"\d"))

    @classmethod
    def at_new_table(cls, server, open_page, rules, players=3, size=SMALL_PHONE, **request):
        seats = [{"kind": "human", "name": name} for name in NAMES[:players]]
        table, tokens = server.table(seats, rules=rules, companion=True, **request)
        return cls(open_page(f"{server.url}/table/{table}", phone=size, seats={table: tokens}))

    @property
    def version(self):
        return int(self.root.get_attribute("data-version"))

    def key(self, key):
        return self.page.locator(f'button[data-key="{key}"]')

    def tap(self, *keys):
        """Tap buttons by their keys, and lit places by their ids."""
        for key in keys:
            self.taps += 1
            if re.fullmatch(r"[hce]\d+", key):
                self.page.touchscreen.tap(*self.middle_of(key))
            else:
                self.page.touchscreen.tap(*self.key(key).evaluate(MIDDLE))

    def middle_of(self, place):
        return self.page.locator(f"#board [data-place={place}] .reach").evaluate(MIDDLE)

    def swipe_down(self, place):
        x, y = self.middle_of(place)
        screen = self.page.context.new_cdp_session(self.page)
        for kind, drop in (("touchStart", [0]), ("touchMove", [40]), ("touchEnd", [])):
            points = [{"x": x, "y": y + down} for down in drop]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(100)  # Chromium drops the tap that follows a fling.

    def enter(self, *keys):
        """The taps of one entry. Returns once the server has it."""
        stored = f'#companion[data-version="{self.version + 1}"]:not([data-busy])'
        self.tap(*keys)
        self.page.wait_for_selector(stored)

    def keys_for(self, move, step):
        """The taps for a move of a recorded game, which was made at that step."""
        action, outcome = move["action"], move.get("outcome")
        verb, *words = action.split()
        on_show = self.page.locator(".controls button").evaluate_all(
            "(all) => all.map((one) => one.dataset.key)"
        )
        keys = ["cancel"] if "cancel" in on_show and verb != "drive" else []
        if verb in ("roll", "draw"):
            return [*keys, self.outcome_key(action, outcome)]
        if step == "move_settlement":
            keys += [key for key in on_show if key.startswith(f"{step} {move['seat']} ")]
        elif verb == "drive" and "cancel" in on_show:
            pass  # The car is still being driven.
        elif step in ("main", "roll", "draw"):
            if verb not in ("road", "settlement", "city", "drive", "end_turn"):
                keys.append(f"group {SHARED_BUTTONS.get(verb, 'cards')}")
            keys.append(verb)
        keys += [w if re.fullmatch(r"[hce]\d+", w) else f"{verb} {w}" for w in words]
        return [*keys, self.outcome_key(action, outcome)] if isinstance(outcome, list) else keys

    @staticmethod
    def outcome_key(action, outcome):
        cards = ",".join(map(str, sorted(outcome)))
        return f"{action} = {cards if action == 'draw' else sum(outcome)}"

    def hauls(self):
        """Who is told to collect what."""
        return {
            int(seat): {kind: int(count) for count, kind in map(str.split, cards)}
            for seat, cards in self.page.evaluate(HAULS).items()
        }

    def scores(self):
        return [int(text) for text in self.page.locator(".points").all_text_contents()]
