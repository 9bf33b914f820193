"""The moves of a game, kept outside its state at four bytes each."""

from hexstead.engine import core
from hexstead.engine.flow import Flow
from hexstead.engine.state import State
from hexstead.engine.trades import Trade


class History:
    def __init__(self, start: State) -> None:
        self.start = start
        self.length = 0
        self.trades: dict[int, Trade] = {}
        self._tape = bytearray()

    def copy(self) -> "History":
        other = History(self.start)
        other.length = self.length
        other.trades = self.trades.copy()
        other._tape = self._tape[: 4 * self.length]
        return other

    def add(self, seat: int, action: int, outcome: int) -> int:
        at = 4 * self.length
        if at == len(self._tape):
            self._tape.extend(bytes(at + 4096))
        self._tape[at] = seat
        self._tape[at + 1] = action >> 8
        self._tape[at + 2] = action & 255
        self._tape[at + 3] = outcome + 1
        self.length += 1
        return self.length

    def add_trade(self, seat: int, trade: Trade) -> None:
        self.trades[self.length] = trade
        self.add(seat, 0, core.NONE)

    def move(self, n: int) -> tuple[int, int, int]:
        """The seat, action and outcome of a move. For one of `trades`, only the seat counts."""
        seat, high, low, outcome = list(self._tape[4 * n : 4 * n + 4])
        return seat, high << 8 | low, outcome - 1

    def repeat(self, n: int, flow: Flow, state: State) -> None:
        """Make move n again, on a state that stands just before it."""
        if n in self.trades:
            self.trades[n].make(flow, state)
        else:
            _, action, outcome = self.move(n)
            flow.play(state, action, outcome)
