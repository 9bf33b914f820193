"""The base game's effects as steps that a plug-in can begin, and the seats that it `spares`."""

from typing import TYPE_CHECKING

from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Step, Verb
from hexstead.engine.turns.wording import Wording
from hexstead.language.text import of_plugins, spoken, t, tc
from hexstead.variant._wiring.decks import DeckPile, DrawFrom
from hexstead.variant._wiring.theft import Rob

if TYPE_CHECKING:
    from hexstead.variant._wiring.joint import Joint


def install(joint: "Joint") -> None:
    builder, effects = joint.builder, joint.effects
    if joint.calls("take") or joint.rolling.pays_any:
        step = Step("_take", t("take a card of your choice from the bank"), skippable=True)
        effects["take"] = _offering(joint, step, "take")
    if joint.calls("discard"):
        step = Step("_discard", tc("prompt", "discard"), skippable=True, simultaneous=True)
        effects["discard"] = _offering(joint, step, "discard")
    if joint.calls("free_road"):
        builder.restore_step("free_road")
        builder.step_reasons["free_road"] = t("This road costs nothing.")
        effects["free_road"] = builder.steps["free_road"]
    if joint.calls("build"):
        effects["build"] = joint.task("built", lambda *moment: _announce(joint, *moment))
    if joint.calls("steal"):
        _add_theft(joint)
    if joint.calls("deal_card"):
        _add_dealing(joint)
    for name, deck in joint.decks.items():
        if joint.calls("draw"):
            _add_drawing(joint, name, deck)
    if joint.sparing.questions:
        _spare(joint)


def _offering(joint: "Joint", step: Step, verb: str) -> Step:
    return joint.step(step, joint.successors.get(verb, verb))


def _announce(joint: "Joint", state: State, seat: int, value: int) -> None:
    if (built := joint.builder.moments.built) is not None:
        built.run(state, seat, value)


def _add_theft(joint: "Joint") -> None:
    builder = joint.builder
    builder.places["seat"] = builder.seat
    free = joint.step(Step("_choose_victim", t("choose whom to rob"), skippable=True))
    named = joint.step(
        Step("_rob", t("steal a card"), place="seat", skippable=True, automatic=True)
    )
    joint.effects |= {"choose_victim": free, "steal": named}
    wording = Wording(
        "rob", (builder.seat,), t("Steal"), t("Take a random card from a player."), ""
    )
    wording.secret_outcome, wording.outcomes = True, builder.resource.words
    joint.verb(Rob(joint.sparing), wording, free, named)


def _add_dealing(joint: "Joint") -> None:
    step = Step("_deal_card", t("take a development card"), skippable=True, automatic=True)
    joint.effects["deal_card"] = joint.step(step)
    wording = Wording(
        "deal_card",
        (),
        t("Take a development card"),
        t("It can be played from your next turn on."),
        t("{who} gets a development card: {outcome}."),
        says_unseen=t("{who} gets a development card."),
        secret_outcome=True,
        outcomes=joint.builder.card.words,
        outcome_names={card: face.title for card, face in joint.builder.card_faces.items()},
    )
    joint.verb(DrawFrom(joint.pile("cards")), wording, step)


def _add_drawing(joint: "Joint", name: str, deck: DeckPile) -> None:
    title = of_plugins(
        tuple(path for one in joint.plugins for path in one.catalogues), spoken(name)
    )
    step = Step(
        f"_draw_{name}", t("draw from the {deck} pile", deck=title), skippable=True, automatic=True
    )
    joint.effects[f"draw {name}"] = joint.step(step)
    wording = Wording(
        f"draw_{name}",
        (),
        t("Draw"),
        t("Draw from the {deck} pile.", deck=title),
        t("{who} draws {outcome}."),
        says_unseen=t("{who} draws from the {deck} pile.", deck=title),
        secret_outcome=True,
        outcomes=deck.words,
        shown_outcomes=deck.shown,
    )
    joint.verb(DrawFrom(deck), wording, step)


def _spare(joint: "Joint") -> None:
    builder = joint.builder
    for verb in builder.offered_at("steal"):
        if verb in builder.verbs and builder.verbs[verb][1].params == (builder.seat,):
            builder.veto(verb, joint.sparing)
    if builder.has("monopoly") and builder.verbs["monopoly"][1].module == "base":
        builder.replace("monopoly", _SparingMonopoly(joint))


class _SparingMonopoly(Verb):
    def __init__(self, joint: "Joint") -> None:
        self._joint, self._card = joint, joint.builder.card.words.index("monopoly")

    def needs(self) -> int:
        return core.NEEDS_CARD << self._card

    def offer(self, state: State, seat: int) -> None:
        state.offer_each(self.base, (1 << state.kit.resources) - 1)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        self._joint.builder.play_card(state, seat, self._card)
        for victim in self._joint.sparing.victims(state, seat):
            hand = state.hand_row(victim)
            held = state.hand(victim, choice)
            state.transfer(hand, state.hand_row(seat), choice, held, "monopoly")
            state.show_empty(hand, choice)
