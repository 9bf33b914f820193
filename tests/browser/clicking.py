"""Playing a seat as a person does: by clicking or tapping what the table page shows."""

import random
import re

from playwright.sync_api import expect

IDLE = "#table[data-version]:not([data-busy]):not([data-offline])"
HAND_OVER = '.prompt [data-key^="reveal"]'
DECLINE = '.offer [data-key^="Decline"]'
CALLED = f"{IDLE}:is([data-step], [data-status=over], :has({HAND_OVER}), :has({DECLINE}))"
TARGET = ".target"
CHOICE = ".prompt-choices button"
CONFIRM = ".prompt [data-confirm]:enabled"
CARD_TO_GIVE_UP = '.fan.wanted [aria-disabled="false"]'
MAIN_BUTTON = ".prompt-buttons [data-action]"
# These open a dialog; the tests that are about them go through it.
DIALOG_VERBS = ("bank", "trade", "reserve", "add_card", "wish")
EAGERNESS = ("city", "settlement", "drive")

# One round trip for all that a decision needs: each one is slow on a busy machine.
SURVEY = """(selectors) => ({
  ...document.getElementById("table").dataset,
  begins: [...document.querySelectorAll("[data-begins]")]
    .filter((node) => node.checkVisibility()).map((node) => node.dataset.begins),
  counts: Object.fromEntries(selectors.map((s) => [s, document.querySelectorAll(s).length])),
})"""
# The middle of the first match that a click would reach, trying the selectors in order.
REACHABLE = """(selectors) => {
  const selector = selectors.find((one) => document.querySelector(one));
  for (const node of selector ? document.querySelectorAll(selector) : []) {
    node.scrollIntoView({ block: "nearest" });
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    const repeats = "repeats" in node.dataset;
    if (node.contains(document.elementFromPoint(x, y))) return { selector, x, y, repeats };
  }
}"""
# A bare click would count as a key's, and a second one soon after as its bounce.
PRESS_IF_THERE = """(selector) => {
  dispatchEvent(new PointerEvent("pointerdown"));
  document.querySelector(selector)?.click();
}"""


class Seat:
    """Whoever sits at `page`, which shows a table."""

    def __init__(self, page, seed=0):
        self.page = page
        self.root = page.locator("#table")
        self.prompt = page.locator("#prompt")
        self.dialog = page.get_by_role("dialog")
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._random = random.Random(seed)

    @property
    def step(self):
        """What this seat is being asked, or None."""
        return self.root.get_attribute("data-step")

    def expect_step(self, name):
        expect(self.page.locator(IDLE)).to_have_attribute("data-step", name)

    def cards(self, resource):
        """How many of a resource the hand shows."""
        card = self.page.locator(f'.hand [data-resource="{resource}"]')
        return int(card.get_attribute("aria-label").split()[0])

    def press(self, what, nth=0):
        """Click, or on a phone tap, a selector or a locator."""
        locator = self.locate(what, nth)
        if self.touch:
            locator.tap()
        else:
            locator.click()

    def locate(self, what, nth=0):
        return (self.page.locator(what) if isinstance(what, str) else what).nth(nth)

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector(IDLE)

    def press_button(self, name):
        """Press a button by its accessible name, in the open dialog if there is one."""
        # Looked up anew until it is there, since a dialog may be about to open or close.
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        self.press(scope.get_by_role("button", name=name, exact=isinstance(name, str)))

    def pick(self, place):
        """Pick a lit place on the board. A finger's pick has to be confirmed."""
        self._pick(f'.target[data-place="{place}"]')

    def click_action(self, action):
        """Take an action whose words are all picked on the board or in the prompt."""
        verb, *words = action.split()
        self.page.wait_for_selector(f"{IDLE}[data-step]")
        version = self.root.get_attribute("data-version")
        menu = self.page.locator(f'[data-begins="more"][data-also~="{verb}"]')
        if menu.count():
            self.press(menu)
        for begins in self._survey()["begins"]:
            if f"{action} ".startswith(f"{begins} "):
                self.press(f'[data-begins="{begins}"]')
                words = words[len(begins.split()) - 1 :]
        for word in words:
            if re.fullmatch(r"[hce]\d+", word):
                self.pick(word)
            else:
                self.press(f'{CHOICE}[data-key="option {verb} {word}"]')
        if action == verb and verb != "buy_card":
            self.press(f'.prompt [data-action="{verb}"]')
        expect(self.page.locator(IDLE)).not_to_have_attribute("data-version", version)

    def give_up_cards(self):
        """Answer a discard or a payment."""
        while not self.page.locator(CONFIRM).count():
            self.press(CARD_TO_GIVE_UP)
        self.press(CONFIRM)
        self.page.wait_for_selector(IDLE)

    def decide(self):
        """Wait to be asked, and do something sensible. False once the game is over."""
        self.page.wait_for_selector(CALLED, timeout=60_000)
        seen = self._survey()
        counts = seen["counts"]
        if seen["status"] == "over":
            return False
        verbs = [verb for verb in seen["begins"] if verb not in DIALOG_VERBS]
        if counts[HAND_OVER]:
            self.press(HAND_OVER)
        elif counts[DECLINE]:
            # An offer may lapse at any moment, so there is no waiting for its button.
            self.page.evaluate(PRESS_IF_THERE, DECLINE)
        elif counts[CARD_TO_GIVE_UP]:
            self.give_up_cards()
        elif verbs:
            eager = [verb for verb in EAGERNESS if verb in verbs]
            verb = eager[0] if eager else self._random.choice(verbs)
            self.press(f'[data-begins="{verb}"]')
            if verb == "more":
                self.press("dialog [data-begins]")
            if verb != "buy_card":
                self._finish_action()
        elif counts[MAIN_BUTTON]:
            self.press(MAIN_BUTTON)
        elif counts[TARGET] or counts[CHOICE]:
            self._finish_action()
        return True

    def play_to_end(self):
        """Returns how many decisions that took."""
        decisions = 0
        while self.decide():
            decisions += 1
        return decisions

    def _survey(self):
        wanted = [HAND_OVER, DECLINE, CARD_TO_GIVE_UP, MAIN_BUTTON, TARGET, CHOICE]
        return self.page.evaluate(SURVEY, wanted)

    def _finish_action(self):
        """Pick at random among what is offered, until an action has been sent."""
        seen = self._survey()
        version = seen["version"]
        while "step" in seen and "busy" not in seen and seen["version"] == version:
            if seen["counts"][CHOICE]:
                self.press(CHOICE, self._random.randrange(seen["counts"][CHOICE]))
            else:
                self._pick(TARGET, self._random.randrange(seen["counts"][TARGET]))
            seen = self._survey()

    def _pick(self, selector, nth=0):
        self.press(selector, nth)
        if self.touch and self.page.locator(".target.selected").count():
            self.press(CONFIRM)
