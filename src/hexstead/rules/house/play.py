"""The house rules that act during play."""

from hexstead.engine.native import bits
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Effect, Step, Veto
from hexstead.language.text import t
from hexstead.rules.base import production
from hexstead.rules.base.production import Roll
from hexstead.rules.base.robber import MoveRobber

_SPARED = t("the friendly robber spares players with 2 points or fewer")


class HouseRoll(Roll):
    """Dice without sevens up to some turn, or a deck of all 36 throws, or both."""

    def __init__(self, discard: Step, robber: Step, limit: int, calm_turns: int) -> None:
        super().__init__(discard, robber, limit)
        self.calm_turns = calm_turns
        self.use_deck(core.NONE, 0, core.NONE)

    def use_deck(self, used: int, unseen: int, fresh_turn: int) -> None:
        self.used = used  # the deck's cards that have been drawn, or NONE for dice
        self.unseen = unseen  # it is reshuffled when only so many throws are left
        self.fresh_turn = fresh_turn  # and before this turn's roll

    def _is_possible(self, state: State, throw: int, fresh_deck: bool) -> bool:
        if state.cells[core.TURN] <= self.calm_turns and throw // 6 + throw % 6 + 2 == 7:
            return False
        return fresh_deck or not state.cells[self.used + throw]

    def _count(self, state: State, fresh_deck: bool) -> int:
        count = 0
        for throw in range(36):
            count += bits.one_if(self._is_possible(state, throw, fresh_deck))
        return count

    def _needs_no_deck(self, state: State) -> bool:
        """Whether any throw may come: with dice, or when the deck is due to be reshuffled."""
        if self.used == core.NONE or state.cells[core.TURN] == self.fresh_turn:
            return True
        return self._count(state, False) <= self.unseen

    def tickets(self, state: State, seat: int, choice: int) -> int:
        return self._count(state, self._needs_no_deck(state))

    def outcome(self, state: State, seat: int, choice: int, ticket: int) -> int:
        fresh_deck = self._needs_no_deck(state)
        throw = -1
        while ticket >= 0:
            throw += 1
            ticket -= bits.one_if(self._is_possible(state, throw, fresh_deck))
        return production.dice_outcome(throw)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        if self.used != core.NONE:
            if self._needs_no_deck(state):
                state.note("dice_reshuffled", core.NONE, 0)
                for throw in range(36):
                    state.cells[self.used + throw] = 0
            state.cells[self.used + (outcome // core.FACES - 1) * 6 + outcome % core.FACES - 1] = 1
        Roll.apply(self, state, seat, choice, outcome)


def _spared_seats(state: State) -> int:
    """A bit for each."""
    spared = 0
    for seat in range(state.players):
        spared |= bits.one_if(state.public_points(seat) <= 2) << seat
    return spared


def _shelters(state: State, spared: int, hex_: int) -> bool:
    builders = 0
    for other in range(state.players):
        builders |= bits.one_if(state.claim(hex_, other) > 0) << other
    return builders & spared != 0


def _has_open_hex(state: State, spared: int) -> bool:
    for hex_ in range(state.grid.hexes):
        is_elsewhere = hex_ != state.cells[core.ROBBER] and state.crop(hex_) != core.WATER
        if is_elsewhere and not _shelters(state, spared, hex_):
            return True
    return False


class SpareHexes(Veto):
    """The friendly robber stays away from spared opponents, unless they are on every hex."""

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        spared = _spared_seats(state) & ~(1 << seat)
        if spared and _shelters(state, spared, choice) and _has_open_hex(state, spared):
            return _SPARED
        return None


class MoveOrStay(MoveRobber):
    """Also offers the desert on which the robber stands, for `SpareHexesOrRetreat` to judge."""

    def offer(self, state: State, seat: int) -> None:
        for hex_ in range(state.grid.hexes):
            is_elsewhere = hex_ != state.cells[core.ROBBER] and state.crop(hex_) != core.WATER
            if is_elsewhere or state.terrain(hex_) == core.DESERT:
                state.offer(self.base + hex_)


class SpareHexesOrRetreat(Veto):
    """As published: he spares the roller too, and with no hex open to him takes to the desert."""

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        spared = _spared_seats(state)
        if _has_open_hex(state, spared):
            if choice == state.cells[core.ROBBER]:
                return t("the robber must move while another hex is open to him")
            return _SPARED if _shelters(state, spared, choice) else None
        if state.terrain(choice) != core.DESERT:
            for hex_ in range(state.grid.hexes):
                if state.terrain(hex_) == core.DESERT:
                    return t("no hex is open to the friendly robber, so he takes to the desert")
        return None


class SpareVictims(Veto):
    def reason(self, state: State, seat: int, choice: int) -> str | None:
        return _SPARED if _spared_seats(state) >> choice & 1 else None


class Once(Veto):
    """Forbids something once a cell is set, or with NONE for a cell always."""

    def __init__(self, cell: int, why: str) -> None:
        self.cell = cell
        self.why = why

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        return self.why if self.cell == core.NONE or state.cells[self.cell] else None


class AskOthers(Effect):
    """Begins the special building phase: every other seat gets a step, in seat order."""

    def __init__(self, step: Step) -> None:
        self.step = step

    def run(self, state: State, seat: int, value: int) -> None:
        state.note("special_building", core.NONE, 0)
        for nth in range(state.players - 1, 0, -1):
            self.step.begin(state, state.in_order(nth))
