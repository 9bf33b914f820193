"""What happened in a game, worked out by replaying it when somebody asks.

Play itself keeps no log, so simulations pay nothing for events or card counting.
"""

import threading
from functools import lru_cache
from typing import Any, NamedTuple

from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.history import History
from hexstead.engine.turns.wording import spoken
from hexstead.engine.view.card_counting import Count
from hexstead.language.text import deriving, joined, t


class Entry(NamedTuple):
    """One move and all that followed from it, secrets included."""

    turn: int
    words: tuple[str, ...]  # the action's, as people would say them at that moment
    log: list[tuple[Any, ...]]


def hex_name(state: State, hex_: int) -> str:
    if hex_ >= state.grid.hexes:
        return t("the sea")
    terrain, number = state.kit.components.terrains[state.terrain(hex_)].name, state.number(hex_)
    return _land_name(terrain, number)


@lru_cache(maxsize=1024)
def _land_name(terrain: str, number: int) -> str:
    # Other languages' articles depend on the noun, so they go without.
    if not number:
        return deriving(f"the {terrain}", spoken, terrain)
    return deriving(f"{terrain} {number}", str.format, "{} {}", spoken(terrain), number)


def corner_name(state: State, corner: int) -> str:
    return joined(" / ", [hex_name(state, hex_) for hex_ in state.grid.shape.corner_hexes[corner]])


def _said(state: State, kind: str, word: str) -> str:
    if kind == "hex":
        return hex_name(state, int(word[1:]))
    if kind == "corner":
        return corner_name(state, int(word[1:]))
    return spoken(word)


class EventLog:
    def __init__(self, rules: Rules, history: History) -> None:
        self.rules, self.history = rules, history
        self._entries: list[Entry] = []
        self._state: State | None = None
        self._counts: dict[int | None, tuple[int, Count]] = {}
        self._lock = threading.Lock()  # a table's bots read in threads

    @property
    def moves(self) -> int:
        return self.history.length

    def fork(self, history: History) -> "EventLog":
        """For a copy of the game, which keeps the work done so far."""
        other = EventLog(self.rules, history)
        with self._lock:
            other._entries, other._counts = self._entries.copy(), self._counts.copy()
            other._state = self._state and self._state.copy()
        return other

    def entries(self, since: int, upto: int) -> list[Entry]:
        with self._lock:
            state = self._state = self._state or self.history.start.copy()
            for n in range(len(self._entries), upto):
                state.log = []
                entry = Entry(state.turn(), self._words(state, n), state.log)
                self.history.repeat(n, self.rules.flow, state)
                self._entries.append(entry)
            return self._entries[since:upto]

    def _words(self, state: State, n: int) -> tuple[str, ...]:
        if n in self.history.trades:
            return ()
        _, index, _ = self.history.move(n)
        wording = self.rules.wordings[index]
        words = zip(wording.params, self.rules.flow.texts[index].split()[1:], strict=True)
        return tuple(_said(state, axis.kind, word) for axis, word in words)

    def count(self, seat: int | None, upto: int) -> Count:
        """What the seat can tell about others' resource cards after so many moves."""
        done, count = self._counts.get(seat, (upto + 1, None))
        if count is None or done > upto:
            done, count = 0, Count.at_start(self.rules, self.history.start, seat)
        count = count.after(fact for entry in self.entries(done, upto) for fact in entry.log)
        with self._lock:
            self._counts[seat] = upto, count
        return count
