"""What bots should know about numbers that only rise and a deck that the players shape.

A hex is valued over the rounds to come: by the next draw, by the whole deck once it has been
reshuffled, and by the numbers that the hex may be raised to. Raising and moving show in that
one figure. A change of the deck is worth much less than it suggests, since the card comes late,
serves everyone and meets other numbers than today's, so `improvement` values that apart.
"""

from hexstead.engine.advice.economy import Economy
from hexstead.engine.advice.interface import Advice, Features
from hexstead.engine.native import arrays, bits, vectors
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.language.text import t
from hexstead.rules.terraformers.deck import Deck, Spending
from hexstead.rules.terraformers.harvest import Tokens

_VALUES = 6
_SUMS = 16  # with room to look past 12
# Points for a card a draw that a change of the deck brings, for each point that the leader lacks.
# It is a regression on games in which seats were given production cards at random.
_DECK_GAIN = 0.265
_DECK_MARGIN = 0.08  # what a change must gain, so that a guess near 0 buys nothing
_PART_PAID = 0.8  # what the cards spent towards a point are worth, as a share of their part in it


class TerraformersAdvice(Advice):
    def __init__(
        self,
        deck: Deck,
        tokens: Tokens,
        spending: Spending,
        raised: list[int],
        numbers_rise: bool,
        dry_draws: int,
        barren_draws: int,
        target: int,
    ) -> None:
        super().__init__()
        self.deck = deck
        self.tokens = tokens
        self.spending = spending
        # What each number is raised to. No draw hits 13, which stands for the end of the line.
        self.raised = [core.NUMBERS if to == core.NONE else to for to in [*raised, core.NONE]]
        self.numbers_rise = numbers_rise
        self.dry_draws = dry_draws
        self.barren_draws = barren_draws
        self.target = target
        self.advancing = ("draw",)
        self.apart = ("add_card", "remove_card", "thief", "token")
        self.late = ("reprice",)
        self.weights = "terraformers"
        self.deck_key = 0
        self.stock_key = 0  # of the deck at the start of the decision, if stock was taken
        self.mix = self.stock_mix = 0  # keys of the cards in play, whichever pile they are in
        self.stock_size = 0
        self.tokens_key = 0
        self.paying = 0.0  # the chance that a draw pays anyone
        self.missed = 0  # a bit for each sum that no hex has
        if not bits.compiled():
            self.next_draw = vectors.blanks(_SUMS)
            self.any_draw = vectors.blanks(_SUMS)
            self.stock_draw = vectors.blanks(_SUMS)  # `any_draw` at the start of the decision
            self.promise = vectors.blanks(core.NUMBERS)
            self.stock = vectors.blanks(core.NUMBERS)  # `_hits` at the start of the decision
            self.pile = bits.zeros(_VALUES)

    def prepare(self, blank: State, economy: Economy) -> None:
        self._memory: list[object] = []
        self.has_token = arrays.ints(self._memory, blank.grid.hexes)
        self.token_cells = blank.grid.hexes * blank.kit.resources

    def take_stock(self, state: State) -> None:
        self._read_deck(state)
        if self.stock_key != self.deck_key:
            self.stock_key = self.deck_key
            self._promise()
            self.stock_mix = self.mix
            self.stock_size = self.deck.in_play(state)
            for number in range(_SUMS):
                self.stock_draw[number] = self.any_draw[number]
            for number in range(core.NUMBERS):
                self.stock[number] = self._hits(number)

    def improvement(self, state: State, economy: Economy, seat: int) -> float:
        """What the seat gains on its rivals by having changed the deck since it took stock."""
        if not self.stock_key or self.mix == self.stock_mix:
            return 0.0
        cards = 0.0
        lead = 0
        for other in range(state.players):
            lead = max(lead, state.public_points(other))
            side = 1.0 if other == seat else -1.0 / (state.players - 1.0)
            for hex_ in range(state.grid.hexes):
                at = hex_ * core.SEATS + other
                if economy.crops[at]:
                    number = state.cells[state.at.number + hex_]
                    more = self._hits(number) - self.stock[number]
                    cards += side * state.cells[state.at.claims + at] * more
        return _DECK_GAIN * min(max(self.target - lead, 1), 10) * cards - _DECK_MARGIN

    def _hits(self, number: int) -> float:
        """How often a hex will be hit, over its next three raises if numbers only rise."""
        hits = 0.0
        for _ in range(4):
            hits += 0.25 * self.any_draw[number]
            if self.numbers_rise and self.raised[number] < core.NUMBERS:
                number = self.raised[number]
        return hits

    def land_key(self, state: State, key: int) -> int:
        key = vectors.digest_cells(key ^ self.stock_key, state.cells, self.deck.deck, _VALUES)
        key = vectors.digest_cells(key, state.cells, self.deck.supply, _VALUES)
        return vectors.digest_cells(key, state.cells, self.tokens.at, self.token_cells)

    def survey(self, state: State, economy: Economy) -> None:
        self._read_deck(state)
        self._read_tokens(state)
        paid = 0
        self.missed = (1 << core.NUMBERS) - 1
        for hex_ in range(state.grid.hexes):
            number = state.cells[state.at.number + hex_]
            economy.yields[hex_] = self.promise[number]
            self.missed &= ~(1 << number)
            for seat in range(state.players):
                at = hex_ * core.SEATS + seat
                if self.has_token[hex_]:
                    economy.crops[at] = self.tokens.crops(state, seat, hex_)
                paid |= min(state.cells[state.at.claims + at] * economy.crops[at], 1) << number
        self.paying = 0.0
        for number in range(core.NUMBERS):
            self.paying += (paid >> number & 1) * self.any_draw[number]
        # The expert's network was trained with these, and corrects them. Others try the cards out.
        economy.card_worth[core.SOLDIER] = 0.25
        economy.card_worth[core.VICTORY_POINT] = 0.1
        for card in range(core.VICTORY_POINT + 1, core.BASE_CARDS):
            economy.card_worth[card] = 0.3

    def _read_tokens(self, state: State) -> None:
        key = vectors.digest_cells(0, state.cells, self.tokens.at, self.token_cells)
        if key != self.tokens_key:
            self.tokens_key = key
            for hex_ in range(state.grid.hexes):
                self.has_token[hex_] = False
            for cell in range(self.token_cells):
                if state.cells[self.tokens.at + cell] != core.NONE:
                    self.has_token[cell // state.kit.resources] = True

    def _read_deck(self, state: State) -> None:
        deck = self.deck
        cells = state.cells
        key = vectors.digest_cells(0, cells, deck.deck, _VALUES)
        key = vectors.digest_cells(key, cells, deck.supply, _VALUES)
        if key == self.deck_key:
            return
        self.deck_key = key
        left = 0
        for value in range(_VALUES):
            left += cells[deck.deck + value]
            self.pile[value] = cells[deck.deck + value] + cells[deck.discard + value]
            self.pile[value] += cells[deck.drawn + value]
        self.mix = vectors.digest_cells(0, cells, deck.supply, _VALUES)
        size = deck.in_play(state)
        for number in range(_SUMS):
            self.any_draw[number] = 0.0
            self.next_draw[number] = 0.0
        for first in range(_VALUES):
            for second in range(_VALUES):
                pairs = self.pile[first] * (self.pile[second] - bits.one_if(first == second))
                chance = pairs / (size * (size - 1.0))
                self.any_draw[first + second + 2] += chance
                if left == 1:
                    discards = self.pile[second] - cells[deck.deck + second]
                    chance = cells[deck.deck + first] * discards / (size - 1.0)
                elif left:
                    others = cells[deck.deck + second] - bits.one_if(first == second)
                    chance = cells[deck.deck + first] * others / (left * (left - 1.0))
                self.next_draw[first + second + 2] += chance
        if not self.stock_key:
            self._promise()

    def _promise(self) -> None:
        for number in range(core.NUMBERS):
            now = 0.08 * self.next_draw[number] + 0.6 * self.any_draw[number]
            once = self.raised[number]
            raised = 0.18 * self.any_draw[once] + 0.08 * self.any_draw[self.raised[once]]
            with_higher_cards = 0.06 * self.any_draw[max(number - 1, 0)]
            self.promise[number] = now + raised + with_higher_cards

    def loss(self, state: State, cards: int) -> float:
        lost = 0.0
        for number in range(2, min(cards, core.NUMBERS)):
            lost += (self.missed >> number & 1) * self.any_draw[number] * (cards - number)
        return lost

    def worth(self, state: State, economy: Economy, seat: int) -> float:
        """A barren island ends the game, which is good for whoever leads."""
        ending = 1.5 * self._doom(state) * min(max(self._lead(state, seat), -1.5), 1.5)
        return ending + _PART_PAID * self._paid(state, seat)

    def _paid(self, state: State, seat: int) -> float:
        """How much of its next point for the deck a seat has paid for."""
        cost = self.spending.cost
        return state.cells[self.spending.at + seat] / (1.0 * cost) if cost else 0.0

    def _doom(self, state: State) -> float:
        """Roughly the chance that the island is going barren."""
        if not self.barren_draws or not state.cells[core.TURN]:
            return 0.0
        draws_left = self.barren_draws - state.cells[self.dry_draws]
        return 1.0 / (1.0 + self.paying * self.paying * draws_left * draws_left * 0.25)

    def _lead(self, state: State, seat: int) -> float:
        best = -99
        for other in range(state.players):
            if other != seat:
                best = max(best, state.public_points(other))
        return state.public_points(seat) - best

    def describe(self, state: State, economy: Economy, seat: int, features: Features) -> None:
        for shift in range(-2, 4):
            income = 0.0
            for hex_ in range(state.grid.hexes):
                if economy.crops[hex_ * core.SEATS + seat]:
                    number = max(state.cells[state.at.number + hex_] + min(shift, 0), 0)
                    for _ in range(shift):
                        number = self.raised[number]
                    income += state.claim(hex_, seat) * self.stock_draw[number]
            features.add(income)
        at_once = 0.0
        alone = 0.0
        fallow = 0.0
        claims = 0
        high = 0
        for hex_ in range(state.grid.hexes):
            claim = state.cells[state.at.claims + hex_ * core.SEATS + seat]
            if claim and economy.crops[hex_ * core.SEATS + seat]:
                at_once += claim * self.next_draw[state.cells[state.at.number + hex_]]
                claims += claim
                high += claim * max(0, state.cells[state.at.number + hex_] - 5)
                everyone = 0
                for other in range(state.players):
                    everyone += state.cells[state.at.claims + hex_ * core.SEATS + other]
                alone += economy.yields[hex_] * claim * claim / everyone
            else:
                fallow += claim * economy.yields[hex_]
        features.add(at_once)
        features.add(alone)
        features.add(3.0 * fallow)
        features.add(claims / 6.0)
        features.add(high / 8.0)
        doom = self._doom(state)
        lead = self._lead(state, seat)
        features.add(self.paying)
        features.add(2.0 * doom)
        features.add(state.cells[self.dry_draws] / (self.barren_draws + 1.0))
        features.add(self.barren_draws > 0)
        features.add(lead > 0.0)
        features.add(lead == 0.0)
        features.add(self.stock_size / 10.0)
        mean = 0.0
        for number in range(core.NUMBERS):
            mean += number * self.stock_draw[number]
        features.add(mean / 2.0 - 2.0)
        features.add(self._paid(state, seat))
        features.add(8.0 / max(self.spending.cost, 4) if self.spending.cost else 0.0)

    def reason(self, state: State, economy: Economy, seat: int, words: list[str]) -> str | None:
        if words[0] not in ("raise", "lower", "thief"):
            deck = t("Draws will suit your numbers better")
            deck = (
                t("Counts towards a point, and changes the draws") if self.spending.cost else deck
            )
            return {
                "buy_card": t("It may be a Thief, a New price or a Token"),
                "add_card": deck,
                "remove_card": deck,
                "reprice": t("Suits the price to what you produce"),
                "token": t("Adds a resource that you can harvest here"),
            }.get(words[0])
        number = state.number(int(words[1][1:]))
        share = round(100 * self.any_draw[number])
        return t("Makes it a {number}, which {percent}% of draws hit", number=number, percent=share)
