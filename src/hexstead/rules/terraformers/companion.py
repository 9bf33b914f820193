"""Terraformers at a real table."""

from collections.abc import Mapping
from functools import partial, reduce
from operator import or_
from types import MappingProxyType

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Effect
from hexstead.engine.turns.wording import Note
from hexstead.language.text import spoken, t
from hexstead.rules.base.companion import CallCrops, Crops, paying, tell_how_many
from hexstead.rules.companion.adaptation import Adaptation, Reminder
from hexstead.rules.terraformers.harvest import Tokens

_MOST_CLAIMED = 24  # from one hex by one seat


class _CountDryDraws(Effect):
    """With no buildings to go by, a draw counts as dry only if no hex could have paid."""

    def __init__(self, numbers_only: int, dry_draws: int, crops: Crops) -> None:
        self._numbers_only, self._dry_draws, self._crops = numbers_only, dry_draws, crops

    def run(self, state: State, seat: int, value: int) -> None:
        if state.get(self._numbers_only) and paying(self._crops, state, value):
            state.put(self._dry_draws, 0)


class TerraformersAdaptation(Adaptation):
    in_hands = ("pay", "harvest")
    with_buildings = ("move",)
    by_card = ("draw",)
    corrections = MappingProxyType(
        {
            "deck": t("Cards left to draw"),
            "discard": t("Cards in the discard pile"),
            "thief": t("Where the thief stands"),
            "tokens": t("A token on a hex"),
            "prices": t("What a player pays for something"),
            "dry_draws": t("Draws in a row that paid nobody"),
            "deck_spent": t("Resources spent on the deck"),
        }
    )

    def __init__(self, tokens: Tokens, dry_draws: int) -> None:
        self._tokens, self._dry_draws = tokens, dry_draws

    def setup(self, builder: Builder, numbers_only: int) -> Mapping[str, Reminder]:
        kinds, counts = builder.resource.words, range(_MOST_CLAIMED + 1)
        swaps = tuple(
            t("{count} {new} instead of {old}", count=n, new=spoken(new, n), old=spoken(old))
            for n in counts
            for old in kinds
            for new in kinds
        )
        builder.transfers["deck"] = t("{giver} pays {cards}.")
        builder.notes["may_swap"] = Note(t("{who} may take {value}."), words=swaps)
        builder.notes["pays_any"] = Note(
            t("{who} pays any {value} cards."), t("{who} pays any 1 card.")
        )
        builder.listen("produced", CallCrops(builder, numbers_only, self._crops))
        builder.listen("produced", _CountDryDraws(numbers_only, self._dry_draws, self._crops))
        return {"pay": partial(tell_how_many, "pays_any"), "harvest": self._harvest}

    def _crops(self, state: State, hex_: int) -> int:
        return reduce(or_, (self._tokens.crops(state, seat, hex_) for seat in range(state.players)))

    def _harvest(self, state: State, seat: int, _choices: list[int]) -> None:
        """Each hex pays its own resource, or a desert its first token's. The rest are named."""
        hex_, kinds = state.get(state.top() + core.PLACE), state.kit.resources
        while hex_ != core.NONE:
            crops, cards = self._tokens.crops(state, seat, hex_), state.claim(hex_, seat)
            open_to = [kind for kind in range(kinds) if crops >> kind & 1]
            usual, *others = sorted(open_to, key=state.crop(hex_).__ne__)
            due = state.at.due + seat * core.ROW + usual
            state.put(due, state.get(due) + cards)
            for other in others:
                state.note("may_swap", seat, (cards * kinds + usual) * kinds + other)
            hex_ = self._tokens.next_choice(state, seat, hex_)
