"""The thefts that plug-ins queue, and whom they spare."""

from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Verb, Veto
from hexstead.language.text import t
from hexstead.variant._wiring.questions import Question


class Sparing(Veto):
    """As a veto, it is for a verb whose choice is the victim."""

    def __init__(self, questions: list[Question]) -> None:
        self.questions = questions

    def spares(self, state: State, seat: int, victim: int) -> bool:
        for question in self.questions:  # noqa: SIM110
            if question.ask(state, seat, victim):
                return True
        return False

    def victims(self, state: State, seat: int) -> list[int]:
        found = []
        for other in range(state.players):
            holds_cards = state.total(state.hand_row(other)) != 0
            if other != seat and holds_cards and not self.spares(state, seat, other):
                found.append(other)
        return found

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        is_spared = self.spares(state, seat, choice)
        return (
            t("seat {other} is safe from seat {seat}", other=choice, seat=seat)
            if is_spared
            else None
        )


class Rob(Verb):
    def __init__(self, sparing: Sparing) -> None:
        self._sparing = sparing

    def offer(self, state: State, seat: int) -> None:
        named = state.get(state.top() + core.PLACE)
        for victim in self._sparing.victims(state, seat):
            if named in (victim, core.NONE):
                state.offer(self.base + victim)

    def tickets(self, state: State, seat: int, choice: int) -> int:
        return state.total(state.hand_row(choice))

    def outcome(self, state: State, seat: int, choice: int, ticket: int) -> int:
        return state.nth_card(state.hand_row(choice), ticket)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.answered()
        state.slip(state.hand_row(choice), state.hand_row(seat), outcome, "steal")
