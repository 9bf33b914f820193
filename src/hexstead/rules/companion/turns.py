"""The companion's own actions for untidy turns, and for ending the game."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Moments, Step, Verb, Veto
from hexstead.language.text import tn
from hexstead.rules.companion.untracked import Loan


def menus(builder: Builder) -> list[str]:
    """The steps of a turn that somebody decides."""
    return [*dict.fromkeys(step.name for step in builder.turn if step.effect is None)]


class OwnVerb(Verb):
    """No other module has a say in it, not even one that may forbid any action."""

    def join(self, base: int, outcomes: int, moments: Moments, veto: Veto | None) -> None:
        super().join(base, outcomes, moments, None)


class EveryChoice(OwnVerb):
    def __init__(self, choices: int = 1) -> None:
        self._choices = choices

    def offer(self, state: State, seat: int) -> None:
        for first in range(0, self._choices, 64):
            state.offer_each(self.base + first, (1 << min(64, self._choices - first)) - 1)


class Correct(OwnVerb):
    """Opens the step that offers the corrections, which are too many to list at every move."""

    def __init__(self, correction: Step, steps: list[Step], loan: Loan) -> None:
        self._correction, self._steps, self._loan = correction, steps, loan

    def offer(self, state: State, seat: int) -> None:
        self._loan.restock(state)  # what was produced outside any verb
        index = state.get(state.top() + core.STEP)
        # It comes last, so as not to keep open a step that has nothing else to offer.
        if state.count or any(step.index == index and not step.skippable for step in self._steps):
            state.offer(self.base)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        self._correction.begin(state, seat)


class Skip(EveryChoice):
    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.pop()
        state.pop()


def _askings(state: State) -> list[int]:
    """The frames below the correction's that all hold the same step, from the top down."""
    frames = range(state.top() - core.FRAME, state.at.end - 1, -core.FRAME)
    same = [state.get(at + core.STEP) == state.get(frames[0] + core.STEP) for at in frames]
    return list(frames[: [*same, False].index(False)])


class AnswerFor(OwnVerb):
    """When several seats are asked the same in a row, lets a later one answer first."""

    def offer(self, state: State, seat: int) -> None:
        for other in sorted({state.get(at + core.SEAT) for at in _askings(state)}):
            state.offer(self.base + other)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        places = _askings(state)
        frames = [state.read(at, core.FRAME) for at in places]
        frames.sort(key=lambda frame: frame[core.SEAT] != choice)
        for at, frame in zip(places, frames, strict=True):
            for cell, content in enumerate(frame, at):
                state.put(cell, content)
        state.pop()


class DeclareWin(OwnVerb):
    """The active seat shows enough victory-point cards. Choice n is n + 1 of them."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder

    def _points(self, state: State, seat: int, cards: int) -> int:
        team = next((team for team in self._builder.teams if seat in team), (seat,))
        return sum(map(state.points, team)) + cards * state.card_points

    def _target(self, state: State, seat: int) -> int:
        target = self._builder.target
        return target(state, seat) if target else self._builder.number("points_to_win")

    def offer(self, state: State, seat: int) -> None:
        if seat == state.get(core.ACTIVE) and state.count:
            for choice in range(state.get(core.PILE + core.VICTORY_POINT)):
                if self._points(state, seat, choice + 1) >= self._target(state, seat):
                    state.offer(self.base + choice)

    def why_not(self, state: State, seat: int, choice: int) -> str:
        points, target = self._points(state, seat, choice + 1), self._target(state, seat)
        return tn(
            "seat {seat} would have {count} point, and needs {target}",
            "seat {seat} would have {count} points, and needs {target}",
            points,
            seat=seat,
            target=target,
        )

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        held = state.at.cards + seat * state.kit.card_row
        state.transfer(core.PILE, held, core.VICTORY_POINT, choice + 1, "shown")


class NameWinner(EveryChoice):
    def __init__(self, players: int, ending: int) -> None:
        super().__init__(players)
        self._ending = ending

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.win(self._ending, choice)


class Stop(EveryChoice):
    def __init__(self, ending: int) -> None:
        super().__init__()
        self._ending = ending

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.end_on_points(self._ending)
