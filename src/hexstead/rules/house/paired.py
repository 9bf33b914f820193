"""Paired turns (P1): after each turn, a player across the table takes one without a roll.

That player becomes the active seat and is asked `main`, so whatever any module offers or judges
in a turn needs no word about pairs. The two halves count as one turn.
"""

from collections.abc import Iterable

from hexstead.engine.errors import Conflict
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.common_fields import PUBLIC
from hexstead.engine.state.fields import Field
from hexstead.engine.turns.steps import Effect, Fill, Step
from hexstead.language.text import listed, t
from hexstead.rules.house.play import Once

OPTION = "paired_turns"
NAME = "paired_turn"  # of its field, its step and its line in the log


def seats_on(players: int) -> int:
    """How far the paired player sits from the one who rolled."""
    return 3 if players <= 6 else 4


def is_on(rules: Rules, state: State) -> bool:
    return NAME in rules.steps and NAME in rules.fields and bool(state.get(rules.fields[NAME].at))


class _HandOver(Effect):
    def __init__(self, paired: int, seats: int, main: Step) -> None:
        self._paired, self._seats, self._main = paired, seats, main
        self.resets: list[Fill] = []

    def run(self, state: State, seat: int, value: int) -> None:
        for reset in self.resets:
            reset.run(state, seat, 0)
        partner = state.in_order(self._seats)
        state.put(self._paired, 1)
        state.put(core.ACTIVE, partner)
        state.put(core.CARD_PLAYED, 0)
        state.note(NAME, partner, 0)
        self._main.begin(state, partner)


class _HandBack(Effect):
    """It is no step, since between two steps the seat that rolled could win out of its turn."""

    def __init__(self, paired: int, seats: int) -> None:
        self._paired, self._seats = paired, seats

    def run(self, state: State, seat: int, value: int) -> None:
        if state.get(self._paired):
            state.put(self._paired, 0)
            state.put(core.ACTIVE, state.in_order(state.players - self._seats))


class PairedTurns:
    def __init__(self, builder: Builder) -> None:
        main, seats = builder.steps["main"], seats_on(builder.players)
        if main not in builder.turn or not builder.has("main"):
            others = listed(module.name for module in builder.modules if not module.trusted)
            why = t("a paired turn is the step 'main', which these rules leave out")
            raise Conflict.between(t("the house rule {name}", name=OPTION), others, why)
        self._paired = builder.field(Field(NAME, PUBLIC, high=1)).at
        hand_over = _HandOver(self._paired, seats, main)
        self._step = builder.step(Step(NAME, effect=hand_over))
        builder.turn.append(self._step)
        builder.listen("turn_ended", _HandBack(self._paired, seats))
        builder.veto("trade", Once(self._paired, t("a paired turn has no trades with players")))
        builder.notes[NAME] = t("{who} takes a paired turn.")

        def find_resets() -> None:
            brief = (field for field in builder.fields.values() if field.each_turn)
            hand_over.resets = [Fill(field.at, field.size, field.start) for field in brief]

        builder.finishers.append(find_resets)

    def is_on(self, state: State) -> bool:
        return bool(state.get(self._paired))

    def faults(self, state: State) -> Iterable[str]:
        frames = (state.at.end + n * core.FRAME for n in range(state.get(core.DEPTH)))
        waiting = sum(state.get(frame + core.STEP) == self._step.index for frame in frames)
        if waiting + self.is_on(state) > 1:
            yield "a turn has only one paired turn"
        if self.is_on(state) and not state.turn():
            yield "the opening has no paired turns"
