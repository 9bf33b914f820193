"""Plug-ins at a real table. All that they need declare is what is left `in_hands`."""

from collections.abc import Iterator, Mapping
from functools import partial

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import PUBLIC
from hexstead.engine.state.fields import Axis, Field
from hexstead.engine.turns.prompts import prompt_of
from hexstead.engine.turns.steps import Step
from hexstead.engine.turns.wording import Note, Wording, literal, spoken
from hexstead.language.text import capitalised, t
from hexstead.rules.base.companion import either, name_victims, tell_how_many
from hexstead.rules.companion.adaptation import Adaptation, Reminder
from hexstead.rules.companion.turns import OwnVerb, menus
from hexstead.variant._wiring.decks import DeckPile
from hexstead.variant._wiring.joint import Joint

_UNHEARD = ("traded", "card_bought")  # hooks for what a group never enters


class _Show(OwnVerb):
    """Enters a draw that lies face up, from a deck whose other draws stay unknown."""

    def __init__(self, deck: DeckPile, pile: Field) -> None:
        self._deck, self._pile = deck, pile
        self._kinds = [deck.words.index(word) for word in deck.shown]

    def offer(self, state: State, seat: int) -> None:
        for choice in range(state.players * len(self._kinds)):
            if state.get(self._pile.at + self._kinds[choice % len(self._kinds)]):
                state.offer(self.base + choice)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        drawer, kind = divmod(choice, len(self._kinds))
        self._deck.hand_out(state, drawer, self._kinds[kind])


class PluginsAdaptation(Adaptation):
    def __init__(self, joint: Joint) -> None:
        self._joint = joint
        declared = [(plugin, name) for plugin in joint.plugins for name in plugin.in_hands()]
        self.decks = tuple(name for _, name in declared if name in joint.decks)
        self._own = [p.names["verb", name] for p, name in declared if name not in joint.decks]

    def setup(self, builder: Builder, numbers_only: int) -> Mapping[str, Reminder]:
        builder.notes |= {
            "robs": t("{who} steals a card."),
            "is_robbed": t("A random card is taken from {who}."),
            "gets_card": t("A development card for {who}."),
            "own_limit": t("{who} discards half only with more than {value} cards."),
        }
        self._joint.rolling.tell_limit = partial(_call_limit, builder.number("discard_limit"))
        reminders: dict[str, Reminder] = {}
        for effect, reminder in (
            ("choose_victim", _call_theft),
            ("deal_card", partial(tell_how_many, "gets_card")),
        ):
            if step := self._joint.effects.get(effect):
                reminders[builder.offered_at(step.name)[0]] = reminder
        for name in self.decks:
            reminders |= self._leave_deck(builder, name)
        for verb in self._own:
            for step in builder.steps.values():
                if builder.offered_at(step.name) == [verb]:
                    reminders[verb] = _ask_aloud(builder, step)
        self.in_hands = (*reminders, *self._own)
        self.corrections = dict(self._corrections(builder))
        self.caveats = tuple(self._caveats())
        return reminders

    def _leave_deck(self, builder: Builder, name: str) -> dict[str, Reminder]:
        deck = self._joint.decks[name]
        builder.fields[name].label = None  # It would always show none.
        if deck.shown:
            label = t("Somebody drew {what}", what=either(deck.shown))
            params = builder.seat, Axis("word", deck.shown)
            says = t("{drawer} shows {kind}.")
            wording = Wording(f"show_{name}", params, label, t("None is left to draw."), says)
            wording.names = "drawer", "kind"
            builder.verb(_Show(deck, builder.pools[name].rest), wording, *menus(builder))
        step = self._joint.effects.get(f"draw {name}")
        return {builder.offered_at(step.name)[0]: _ask_aloud(builder, step)} if step else {}

    def _corrections(self, builder: Builder) -> Iterator[tuple[str, str]]:
        plugins = {plugin.name for plugin in self._joint.plugins}
        for name, field in builder.fields.items():
            is_rest = field.pool and builder.pools[field.pool].rest is field
            is_kept = field.pool not in self.decks or field.per_seat
            if field.module in plugins and field.visibility is PUBLIC and is_kept and not is_rest:
                yield name, field.label or capitalised(spoken(name))

    def _caveats(self) -> Iterator[str]:
        for plugin in self._joint.plugins:
            looks = plugin.usage.calls("hand") or plugin.usage.calls("hand_size")
            if (looks and not plugin.in_hands()) or any(map(plugin.hook, _UNHEARD)):
                yield (
                    t(
                        "{variant} has rules about people's cards, which the companion does not "
                        "know. Where it says otherwise than your cards do, go by the cards, and "
                        "put it right with Correct.",
                        variant=plugin.title,
                    )
                )

    def recounted(self, state: State) -> None:
        self._joint.scoring.restore(state)


def _ask_aloud(builder: Builder, step: Step) -> Reminder:
    """The step's question becomes a line that says who must do what."""
    step.let_skip()
    prompt = literal(prompt_of(step))
    builder.notes[f"by_hand.{step.name}"] = Note(
        t("{who} must {prompt}, {value} times.", prompt=prompt),
        t("{who} must {prompt}.", prompt=prompt),
    )
    return partial(tell_how_many, f"by_hand.{step.name}")


def _call_limit(usual: int, state: State, seat: int, limit: int) -> None:
    """It is told of each seat, the active one last."""
    if limit != usual:
        state.note("own_limit", seat, limit)
    if seat == state.get(core.ACTIVE):
        state.note("discard_half", core.NONE, usual)


def _call_theft(state: State, seat: int, victims: list[int]) -> None:
    if state.get(state.top() + core.PLACE) != core.NONE:
        name_victims("is_robbed", state, seat, victims)
    elif victims:
        state.note("robs", seat, 0)
        name_victims("can_be_robbed", state, seat, victims)
