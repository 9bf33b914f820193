"""The base game at a real table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Effect, Moments, Step, Verb, Veto
from hexstead.engine.turns.wording import Note
from hexstead.language.text import spoken, t, tc
from hexstead.rules.companion.adaptation import Adaptation, Reminder

Crops = Callable[[State, int], int]  # a bit for each resource that a hex can pay


def tell_how_many(note: str, state: State, seat: int, _choices: list[int]) -> None:
    state.note(note, seat, state.get(state.top() + core.LEFT))


def name_victims(note: str, state: State, _seat: int, victims: list[int]) -> None:
    for victim in victims:
        state.note(note, victim, 0)


def _call_discards(seven: Step, limit: int, state: State, seat: int, choices: list[int]) -> None:
    if state.get(state.top() + core.STEP) != seven.index:
        tell_how_many("discards_any", state, seat, choices)
    elif seat == state.get(core.ACTIVE):
        state.note("discard_half", core.NONE, limit)


def _own_crop(state: State, hex_: int) -> int:
    return 1 << state.crop(hex_) if state.crop(hex_) >= 0 and hex_ != state.get(core.ROBBER) else 0


def paying(crops: Crops, state: State, number: int) -> list[int]:
    """What each hex pays that the number makes produce, whoever has built there."""
    hexes = (hex_ for hex_ in range(state.grid.hexes) if state.number(hex_) == number)
    return [paid for hex_ in hexes if (paid := crops(state, hex_))]


def either(words: Sequence[str]) -> str:
    """Such as "wood or ore"."""
    *rest, last = [*map(spoken, words)] or [""]
    return t("{one} or {other}", one=either(words[:-1]), other=last) if rest else last


class CallCrops(Effect):
    """With no buildings to go by, says what the number pays."""

    def __init__(self, builder: Builder, numbers_only: int, crops: Crops) -> None:
        self._numbers_only, self._crops = numbers_only, crops
        kinds = list(enumerate(builder.resource.words))
        sets = range(1 << len(kinds))
        words = tuple(either([word for n, word in kinds if some >> n & 1]) for some in sets)
        builder.notes["hex_pays"] = Note(t("A hex pays {value}."), words=words)
        self._others = [terrain.pays for terrain in builder.components.terrains]
        any_ = tc("what a hex pays", "any resource")
        others = tuple(any_ if pays == "any" else pays or "" for pays in self._others)
        builder.notes["hex_pays.other"] = Note(t("A hex pays {value}."), words=others)
        builder.notes["no_hex_pays"] = t("No hex pays.")

    def run(self, state: State, seat: int, value: int) -> None:
        if state.get(self._numbers_only):
            paid = paying(self._crops, state, value)
            for crops in paid:
                state.note("hex_pays", core.NONE, crops)
            hexes = (n for n in range(state.grid.hexes) if n != state.get(core.ROBBER))
            terrains = (state.terrain(hex_) for hex_ in hexes if state.number(hex_) == value)
            others = [terrain for terrain in terrains if self._others[terrain]]
            for terrain in others:
                state.note("hex_pays.other", core.NONE, terrain)
            if not (paid or others):
                state.note("no_hex_pays", core.NONE, 0)


class _BuyUnseen(Verb):
    """Buys a card whose kind nobody is asked for."""

    def __init__(self, buy: Verb) -> None:
        self._buy = buy

    def join(self, base: int, outcomes: int, moments: Moments, veto: Veto | None) -> None:
        super().join(base, outcomes, moments, veto)
        self._buy.join(base, outcomes, moments, veto)

    def offer(self, state: State, seat: int) -> None:
        self._buy.offer(state, seat)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        self._buy.apply(state, seat, choice, core.SOLDIER)


class BaseAdaptation(Adaptation):
    in_hands = ("discard", "steal", "bank", "take")
    with_buildings = ("road", "settlement", "city")

    def setup(self, builder: Builder, numbers_only: int) -> Mapping[str, Reminder]:
        self.corrections = {
            "longest_road": t("Who holds the Longest Road"),
            "largest_army": t("Who holds the Largest Army"),
            "played": t("Development cards played"),
            "card_played": t("A card was played this turn"),
            "bonus_points": t("Other points"),
            "dice_drawn": t("Drawn from the dice deck"),
        }
        builder.transfers["build"] = t("{giver} pays {cards}.")
        builder.notes |= {
            "discard_half": t("Whoever holds more than {value} cards discards half."),
            "can_be_robbed": t("Who can be robbed: {who}."),
            "takes_any": Note(t("Any {value} resources for {who}."), t("Any resource for {who}.")),
            "discards_any": Note(
                t("{who} must discard {value} cards."), t("{who} must discard a card.")
            ),
        }
        for name, (buy, wording) in builder.verbs.items():
            if wording.buys == "card" and wording.secret_outcome and wording.outcomes:
                says = wording.says_unseen or ""
                unseen = replace(wording, says=says, outcomes=(), secret_outcome=False)
                builder.verbs[name] = _BuyUnseen(buy), unseen
        if builder.tiles.for_dice:
            self.corrections = {"robber": t("Where the robber stands"), **self.corrections}
            builder.listen("produced", CallCrops(builder, numbers_only, _own_crop))
        return {
            "discard": partial(
                _call_discards, builder.steps["discard"], builder.number("discard_limit")
            ),
            "steal": partial(name_victims, "can_be_robbed"),
            "take": partial(tell_how_many, "takes_any"),
        }
