"""Face-down piles from which a seat draws: the development cards, and plug-ins' decks."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Verb
from hexstead.language.text import of_plugins, spoken, t
from hexstead.variant._components import Deck
from hexstead.variant._wiring import deck_fields


class Pile:
    """`shown` are the kinds that everyone sees when they are drawn."""

    def __init__(self, words: tuple[str, ...], shown: tuple[str, ...], at: int) -> None:
        self.words, self.shown, self._at = words, shown, at
        self._discards, self._reshuffle_at = core.NONE, -1

    def _total(self, state: State, first: int) -> int:
        total = 0
        for kind in range(len(self.words)):
            total += state.cells[first + kind]
        return total

    def _is_low(self, state: State) -> bool:
        """Whether the discards are shuffled in before the next draw."""
        return self._reshuffle_at >= 0 and self._total(state, self._at) <= self._reshuffle_at

    def size(self, state: State) -> int:
        """How many cards the next draw is from."""
        more = self._total(state, self._discards) if self._is_low(state) else 0
        return self._total(state, self._at) + more

    def nth(self, state: State, nth: int) -> int:
        """The kind of one of those."""
        is_low, kind = self._is_low(state), -1
        while nth >= 0:
            kind += 1
            nth -= state.cells[self._at + kind]
            if is_low:
                nth -= state.cells[self._discards + kind]
        return kind

    def hand_out(self, state: State, seat: int, kind: int) -> None:
        raise NotImplementedError


class CardPile(Pile):
    def __init__(self, builder: Builder) -> None:
        super().__init__(builder.card.words, (), core.PILE)

    def hand_out(self, state: State, seat: int, kind: int) -> None:
        state.slip(core.PILE, state.at.new_cards + seat * state.kit.card_row, kind, "card")


class DeckPile(Pile):
    def __init__(self, builder: Builder, deck: Deck, catalogues: tuple[str, ...]) -> None:
        fields = deck_fields.declare(builder, deck)
        super().__init__(fields.words, fields.shown, fields.pile.at)
        self._discards, self._reshuffle_at = fields.discards.at, fields.reshuffle_at
        self._secret, self._open, self._width = fields.secret.at, fields.open.at, fields.open.width
        self._is_shown = [word in self.shown for word in self.words]
        self._note = f"{fields.secret.name}_reshuffled"
        title = of_plugins(catalogues, spoken(fields.secret.name))
        builder.notes[self._note] = t("The {deck} pile is reshuffled.", deck=title)

    def hand_out(self, state: State, seat: int, kind: int) -> None:
        if self._is_low(state) and self._total(state, self._discards):
            state.note(self._note, core.NONE, 0)
            for other in range(len(self.words)):
                count = state.get(self._discards + other)
                state.transfer(self._discards, self._at, other, count, "moved")
        if self._is_shown[kind]:
            state.transfer(self._at, self._open + seat * self._width, kind, 1, "drawn")
        else:
            state.slip(self._at, self._secret + seat * self._width, kind, "drawn")


class DrawFrom(Verb):
    def __init__(self, pile: Pile) -> None:
        self._pile = pile

    def offer(self, state: State, seat: int) -> None:
        if self._pile.size(state):
            state.offer(self.base)

    def tickets(self, state: State, seat: int, choice: int) -> int:
        return self._pile.size(state)

    def outcome(self, state: State, seat: int, choice: int, ticket: int) -> int:
        return self._pile.nth(state, ticket)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.answered()
        self._pile.hand_out(state, seat, outcome)
