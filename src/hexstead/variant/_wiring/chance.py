"""The move `chance`, which gives a plug-in's method the draw that it has asked for.

A method that needs a draw is undone, and put aside on the stack of steps as plain numbers: which
method it is, its arguments, and the draws so far. The move adds a draw and runs it again.
So a game that waits for such a move can be copied and stored like any other.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hexstead.engine.errors import InvalidInput
from hexstead.engine.state import buffer, core
from hexstead.engine.turns.steps import Step
from hexstead.engine.turns.wording import Wording
from hexstead.language.text import t
from hexstead.variant._state.change import Raffle, raffle
from hexstead.variant._state.turn import MOST_OPTIONS
from hexstead.variant._wiring.calls import Call, Weighted

if TYPE_CHECKING:
    from hexstead.variant._wiring.joint import Joint

Numbers = tuple[int, ...]


class Chance(Weighted):
    """The verb `chance`."""

    def __init__(self, joint: "Joint") -> None:
        super().__init__()
        self._joint = joint
        self._calls: list[Call] = []
        self._codes: dict[int | str, int] = {}

    def register(self, call: Call) -> int:
        self._calls.append(call)
        return len(self._calls) - 1

    def install(self) -> None:
        joint = self._joint
        if joint.calls("chance"):
            self._given = joint.task("given", _nothing)
            self._drawn = joint.task("drawn", _nothing)
            self._step = joint.step(Step("_chance", t("let chance decide"), automatic=True))
            about = t("Let chance decide"), t("The rules draw at random.")
            wording = Wording("chance", (), *about, "")
            self._name_outcomes()
            wording.outcomes = self._words
            joint.verb(self, wording, self._step)

    def _name_outcomes(self) -> None:
        builder = self._joint.builder
        axes = builder.resource, builder.card, builder.hex_or_sea, builder.corner, builder.edge
        words = [*map(str, range(MOST_OPTIONS)), *[word for axis in axes for word in axis.words]]
        self._words = tuple(dict.fromkeys(words))[: core.OUTCOMES]
        self._codes = {n if n < MOST_OPTIONS else word: n for n, word in enumerate(self._words)}

    def outcomes_of(self, options: Sequence[object]) -> Sequence[int]:
        """Each option is its own outcome if all can be, and else its place in the list is."""
        if not self._codes:
            self._name_outcomes()
        codes = self._codes
        found = [codes[one] for one in options if isinstance(one, (int, str)) and one in codes]
        return found if len(found) == len(options) else range(len(options))

    def put_aside(self, state: buffer.State, numbers: list[int], drawn: Numbers) -> None:
        seat = state.get(core.ACTIVE)
        if state.get(core.DEPTH) + len(numbers) + len(drawn) >= state.at.frames:
            raise InvalidInput("one method may not call state.chance so often; is it in a loop?")
        for number in numbers:
            state.push(self._given.index, seat, 1, number + 1)
        for choice in drawn:
            state.push(self._drawn.index, seat, 1, choice)
        self._step.begin(state, seat)

    def _take_up(self, state: buffer.State) -> tuple[Call, Numbers, Numbers, Numbers]:
        state.pop()
        drawn = _popped(state, self._drawn)
        numbers = [number - 1 for number in _popped(state, self._given)]
        if len(numbers) < 3 or not 0 <= numbers[0] < len(self._calls):
            raise InvalidInput("the step _chance has nothing to decide")
        return self._calls[numbers[0]], (*numbers[3:],), (*numbers[1:3],), (*drawn,)

    def _raffle(self, state: buffer.State, seat: int, choice: int) -> Raffle:
        scratch = state.copy()
        call, given, frame, drawn = self._take_up(scratch)
        return raffle(call.next_weights(scratch, given, frame, drawn))

    def apply(self, state: buffer.State, seat: int, choice: int, outcome: int) -> None:
        call, given, frame, drawn = self._take_up(state)
        call.run(state, given, frame, drawn + (outcome,) * (outcome != core.NONE))


def _nothing(state: buffer.State, seat: int, number: int) -> None:
    """The effect of the steps that only hold numbers."""


def _popped(state: buffer.State, step: Step) -> list[int]:
    """The numbers in the run of such steps on top of the stack, the lowest first."""
    numbers = []
    while state.get(core.DEPTH) and state.get(state.top() + core.STEP) == step.index:
        numbers.append(state.get(state.top() + core.PLACE))
        state.pop()
    return numbers[::-1]
