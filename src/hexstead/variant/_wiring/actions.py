"""A plug-in's actions as the engine's verbs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.builder import fate_of
from hexstead.engine.state import buffer, core
from hexstead.engine.turns.flow import means
from hexstead.engine.turns.steps import Leave, Verb
from hexstead.engine.turns.wording import counted, spoken
from hexstead.language.text import t
from hexstead.variant import _checks, _class_mistakes
from hexstead.variant._declarations import Action
from hexstead.variant._state import State
from hexstead.variant._state.lookups import Bundles
from hexstead.variant._state.turn import MOST_TICKETS
from hexstead.variant._usage import declaring
from hexstead.variant._wiring.action_verb import ActionVerb
from hexstead.variant._wiring.calls import Arguments

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin
    from hexstead.variant._wiring.joint import Joint

BETWEEN_TURNS = "special_build"  # only five or more players have it, unless turns are paired
_MENUS = ("main", "roll", BETWEEN_TURNS)
_OPENING = ("first_settlement", "second_settlement", "opening_road")


def declare(plugin: "Plugin", action: type[Action]) -> Action:
    joint, builder = plugin.joint, plugin.joint.builder
    declared = Declared(plugin, action)
    verb, wording, own = declared.verb, declared.wording, declared.wording.name
    with declaring(action, "steps"):
        steps = [plugin.names.get(("step", step), step) for step in _checks.listed(action.steps)]
        for step in steps:
            if step not in (known := [*builder.steps, BETWEEN_TURNS]):
                raise InvalidInput(f"there is no step {step!r}; {nearest(step, known)}")
            if step in builder.steps and builder.steps[step].effect is not None:
                raise InvalidInput(f"the step {step!r} asks nobody; give it a prompt")
    if declared.replaces:
        with declaring(action, "replaces"):
            inherited = _take_over(joint, declared.replaces)
        steps = inherited + steps * (action.steps is not Action.steps)
    is_bare = not (wording.params or wording.outcomes or wording.price)
    with declaring(action):
        if ("verb", own) in plugin.names:
            raise InvalidInput(f"the variant has two actions named {own!r}")
        if own == "pass" and is_bare and joint.passes.keys().isdisjoint(steps):
            plugin.names["verb", own] = own
            _share_passing(joint, verb, steps)
            return declared.action
        wording.name = plugin.name_for("verb", own, own in builder.verbs)
        builder.verb(verb, wording)
    if declared.replaces:
        joint.successors[declared.replaces], wording.replaces = wording.name, declared.replaces
    offer(joint, wording.name, steps + [BETWEEN_TURNS] * (bool(wording.buys) and "main" in steps))
    return declared.action


def offer(joint: "Joint", verb: str, steps: Sequence[str]) -> None:
    builder = joint.builder
    builder.offer(verb, *(step for step in steps if step != BETWEEN_TURNS))

    def between_turns() -> None:
        if BETWEEN_TURNS in builder.steps and verb in builder.verbs:
            builder.offer(verb, BETWEEN_TURNS)

    if BETWEEN_TURNS in steps:
        builder.finishers.append(between_turns)


def _take_over(joint: "Joint", old: str) -> list[str]:
    """Take out a verb, and return the steps that offered it."""
    builder = joint.builder
    if old == "pass" or not builder.ever_had(old):
        known = [verb for verb in builder.verbs if verb != "pass"]
        raise InvalidInput(f"there is no action {quoted(old)} to replace; {nearest(old, known)}")
    builder.claim(fate_of(old))
    if old not in builder.verbs:
        raise InvalidInput(f"{old!r} is a step, or is gone already")
    steps = [step for step in builder.steps if old in builder.offered_at(step)]
    builder.drop_verb(old)
    return steps


def _share_passing(joint: "Joint", verb: ActionVerb, steps: Sequence[str]) -> None:
    """There is one verb `pass`, which does at each step whatever that step's own Pass does."""
    builder = joint.builder
    if not joint.passes:
        builder.verbs["pass"] = _Passing(joint), builder.verbs["pass"][1]
    joint.passes |= dict.fromkeys(steps, verb)
    verb.is_shared = True
    optional = {name for name, step in builder.steps.items() if step.passable}
    offer(joint, "pass", [step for step in steps if step not in optional])


class _Passing(Leave):
    def __init__(self, joint: "Joint") -> None:
        self._joint = joint

    def _own(self, state: buffer.State) -> Verb | None:
        return self._joint.passes.get(self._joint.step_names[state.get(state.top() + core.STEP)])

    def offer(self, state: buffer.State, seat: int) -> None:
        own = self._own(state)
        if not isinstance(own, ActionVerb) or own.open_choices(state, seat):
            state.offer(self.base)

    def apply(self, state: buffer.State, seat: int, choice: int, outcome: int) -> None:
        if own := self._own(state):
            own.apply(state, seat, choice, outcome)
        else:
            state.pop()


def _are_weights(odds: dict[Any, Any]) -> bool:
    """A quick look, which spares the usual ones a check that could name the mistake."""
    weights = odds.values()
    return {*map(type, weights)} == {int} and min(weights) >= 0 and 0 < sum(weights) <= MOST_TICKETS


class Declared:
    """An Action, checked, with the ways between its words and the engine's numbers."""

    def __init__(self, plugin: "Plugin", action: type[Action]) -> None:
        self._plugin, self._joint = plugin, plugin.joint
        declared = {name: plugin.declared_as(name, action) for name in _checks.NEWER_IN_ACTIONS}
        self.replaces, self._answers = str(declared["replaces"]), declared["answers"]
        with declaring(action, "draws"):
            draws = declared["draws"]
            known = ["cards", *self._joint.decks]
            self.pile = self._joint.pile(reading.word(draws, known)) if draws else None
        self.wording, self.outcomes = _checks.wording(
            self._joint.lookups, action, declared, self.pile, plugin.text
        )
        _class_mistakes.check_action(action, self.wording, plugin.usage, plugin.is_revised)
        with declaring(action):
            self.action = action()
        self.choices = self.action.choices if declared["choices"] is not Action.choices else None
        allows_all = getattr(self.action.allowed, "__func__", None) is Action.allowed
        self.allowed = None if allows_all else self.action.allowed
        self.picks_card = not isinstance(declared["plays"], str)
        self._indexes = [self._joint.lookups.index(axis) for axis in self.wording.params]
        self._codes = {outcome: code for code, outcome in enumerate(self.outcomes)}
        self._is_even = not isinstance(self.action.outcomes, Mapping)
        self.wording.why_not = self._why_not
        self.has_play = action.play is not Action.play
        self.verb = ActionVerb(plugin, self)
        takes_cards = self.wording.plays or self.wording.price
        has_effect = self.has_play or self.pile or takes_cards or self.replaces
        if plugin.is_revised and not (has_effect or self.wording.name == "pass"):
            with declaring(action):
                raise InvalidInput("it needs a play method")

    @cached_property
    def words(self) -> list[Arguments]:
        """Of each choice, as the plug-in is given them."""
        return [
            tuple(index.given[n] for index, n in zip(self._indexes, numbers, strict=True))
            for numbers in self.wording.choices
        ]

    @cached_property
    def numbers(self) -> dict[Any, int]:
        """Each choice's, by its words as `choices` usually gives them."""
        if any(isinstance(index.axis, Bundles) for index in self._indexes):
            return {}
        return {words[0] if len(words) == 1 else words: n for n, words in enumerate(self.words)}

    def _why_not(self, state: buffer.State, seat: int, *numbers: int) -> str:
        wording, verb = self.wording, self.verb
        choice = wording.choices.index(numbers)
        if not verb.can_pay(state, seat):
            return t(
                "it costs {cost}, which seat {seat} cannot pay",
                cost=counted(wording.price),
                seat=seat,
            )
        if wording.plays and not means(state, seat, core.NEEDS_CARD << verb.card(choice)):
            card = self._joint.builder.card.words[verb.card(choice)]
            return t(
                "seat {seat} has no {card} card that it may play now", seat=seat, card=spoken(card)
            )
        if self.pile and not self.pile.size(state):
            return t("the pile is empty")
        if not verb.open_choices(state, seat):
            return t("not now. Its rule is: {rule}", rule=wording.help)
        words = " ".join(wording.words(choice))
        return t("not with {words}. Its rule is: {rule}", words=words, rule=wording.help)

    @staticmethod
    def as_list(choices: Iterable[Any]) -> list[Any]:
        """Here, so that a mistake is put in Python's words whether or not the verb is compiled."""
        return [*choices]

    def choice(self, words: Any) -> int:
        indexes = self._indexes
        if len(indexes) == 1 and not isinstance(words, tuple):
            words = (words,)
        if not isinstance(words, tuple | list) or len(words) != len(indexes):
            raise InvalidInput(f"the choice {quoted(words)} must be a tuple of {len(indexes)}")
        choice = 0
        for index, word in zip(indexes, words, strict=True):
            if isinstance(word, Mapping) and isinstance(index.axis, Bundles):
                word = Bundles.word(word, self._joint.builder.resource.words)
            choice = choice * len(index.axis.words) + index[word]
        return choice

    def weights(self, seen: State, seat: int, choice: int) -> dict[int, int]:
        method = self.action.odds
        if getattr(method, "__func__", None) is Action.odds and self._is_even:
            return dict.fromkeys(range(len(self.outcomes)), 1)
        try:
            odds = method(seen, seat, *self.words[choice])
            if type(odds) is dict and odds.keys() <= self._codes.keys() and _are_weights(odds):
                return {self._codes[outcome]: weight for outcome, weight in odds.items()}
            with reading.within(f"the odds of {type(self.action).__name__}"):
                return {} if odds is None else dict(enumerate(self._weights(odds)))
        except Exception as error:
            raise self._plugin.usage.blame(error, method) from error

    def _weights(self, odds: Any) -> list[int]:
        if isinstance(odds, str) or not isinstance(odds, Iterable):
            raise InvalidInput(f"{quoted(odds)} must be a dict with a weight for each outcome")
        weights = [0] * len(self.outcomes)
        for outcome, weight in (
            odds.items() if isinstance(odds, Mapping) else ((n, 1) for n in odds)
        ):
            if outcome not in self._codes:
                outcome = reading.word(outcome, [str(known) for known in self.outcomes])
            weights[self._codes[outcome]] += reading.whole(weight, 0, MOST_TICKETS)
        reading.whole(sum(weights), 1, MOST_TICKETS)
        return weights

    def is_answer(self, step: str) -> bool:
        if not self._plugin.is_revised:
            return step in self._plugin.own_steps
        if self._answers is not None:
            return bool(self._answers)
        if self.replaces in ("roll", "end_turn"):
            return True
        is_beside = step in _MENUS or (step in _OPENING and not self.replaces)
        return not (self.wording.plays or is_beside)
