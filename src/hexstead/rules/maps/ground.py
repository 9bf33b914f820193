"""Where a map lets nothing be built."""

from hexstead.engine.native import arrays
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Step, Veto
from hexstead.language.text import t


class OnLand(Veto):
    """M1. `beside` has three hexes for each choice, of which one must be land at the moment."""

    def __init__(self, beside: list[int]) -> None:
        self._memory: list[object] = []
        self.beside = arrays.table(self._memory, beside)

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        for way in range(3 * choice, 3 * choice + 3):
            if state.cells[state.at.crop + self.beside[way]] != core.WATER:
                return None
        return t("nothing is built on open water")


class OpeningLimit(Veto):
    """M3. `allowed` has a flag for each corner."""

    def __init__(self, allowed: list[int], first: Step, second: Step) -> None:
        self._memory: list[object] = []
        self.allowed = arrays.table(self._memory, allowed)
        self.first = first
        self.second = second

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        step = state.cells[state.top() + core.STEP]
        if self.allowed[choice] or step not in (self.first.index, self.second.index):
            return None
        return t("this map allows no opening settlement there")
