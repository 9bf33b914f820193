"""The part of a plug-in's State that has the fields, the seats and the score."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.options import Value
from hexstead.engine.state import buffer, core
from hexstead.engine.turns.steps import Step
from hexstead.variant import _log_lines
from hexstead.variant._memo import probes
from hexstead.variant._memo.probes import Trace
from hexstead.variant._state.change import Change
from hexstead.variant._state.tables import Cell

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin

MOST_ASKED = 1000
MOST_ANSWERS = 120
_SHARED = ("prices", "bonus_points")  # the engine's fields that need no bookkeeping


class Game:
    """Every use of the game goes through `probes`, or else through `_state` or `_changing`.

    That way a trace either knows all that a method has read and changed, or is spoilt.
    """

    __slots__ = ("_change", "_inner", "_lookups", "_plugin", "_trace", "_vetoing", "_viewer")

    def __init__(
        self, inner: buffer.State, plugin: "Plugin", viewer: tuple[int | None] | None = None
    ) -> None:
        """It can only be read. For a `viewer`, its blind spots are wiped."""
        self._inner, self._plugin, self._lookups = inner, plugin, plugin.lookups
        self._change: Change | None = None
        self._trace: Trace | None = None
        self._vetoing, self._viewer = False, viewer

    @property
    def _state(self) -> buffer.State:
        if self._trace is not None:
            self._trace.is_spoilt = True
        return self._inner

    def _cell(self, at: int) -> int:
        return probes.cell(self._inner, self._trace, at)

    def _find(self, key: Any) -> Cell:
        found = self._lookups.cells.get(key)
        return self._lookups.cell(key) if found is None else found

    def __getitem__(self, key: Any) -> Any:
        cell = self._find(key)
        if self._viewer is not None:
            self._look_at(cell.field.name, (cell.at - cell.field.at) // cell.field.width)
        if cell.holds is None:
            return self._cell(cell.at)
        return cell.holds.given[self._cell(cell.at)]

    def __setitem__(self, key: Any, value: Any) -> None:
        cell = self._find(key)
        field, holds = cell.field, cell.holds
        if cell.author is None:
            raise InvalidInput(
                f"setting {field.name} would create or destroy cards; "
                "use collect, pay, give or move_cards"
            )
        if cell.author != self._plugin.name and field.name not in _SHARED:
            raise InvalidInput(f"the field {field.name} belongs to {field.module}")
        if holds is not None and isinstance(value, (int, str)) and value in holds.numbers:
            value = holds.number(value)
        elif holds is None and isinstance(value, int) and cell.low <= value <= cell.high:
            value = int(value)
        elif holds is None and type(value) is int and not field.is_seen(None, None):
            value = min(max(value, field.low), field.high)
        else:
            with reading.within(field.name):
                value = field.code(value)
        probes.put(self._writable(), self._trace, cell.at, value)

    @property
    def options(self) -> Mapping[str, Value]:
        return self._lookups.options

    @property
    def seats(self) -> range:
        """The players."""
        return self._lookups.seats

    @property
    def neutrals(self) -> range:
        """The neutral colours, which are numbered on from the players."""
        return range(self._lookups.kit.players, self._lookups.kit.owners)

    @property
    def turn(self) -> int:
        """0 during the opening."""
        return self._cell(core.TURN)

    @property
    def active(self) -> int:
        """The seat whose turn it is."""
        return self._cell(core.ACTIVE)

    def in_order(self) -> list[int]:
        """The players in playing order, from the active one."""
        active, players = self._cell(core.ACTIVE), self._lookups.kit.players
        return [(active + nth) % players for nth in range(players)]

    def partners(self, seat: int) -> list[int]:
        """The other seats of its team, if there are teams."""
        return [*self._lookups.partners[self._lookups.seat.number(seat)]]

    def points(self, seat: int, hidden: bool = False) -> int:
        """The points that everyone sees, or with `hidden` the seat's secret total.

        To give some for good, add to `state["bonus_points", seat]`.
        """
        lookups = self._lookups
        own = lookups.seat.number(seat)
        points = probes.public_points(self._inner, self._trace, own)
        if hidden:
            self._look_at("cards", own)
            card = own * lookups.kit.card_row + core.VICTORY_POINT
            held = self._cell(lookups.at.cards + card) + self._cell(lookups.at.new_cards + card)
            points += held * self._inner.card_points
        return points

    def target(self, seat: int) -> int:
        """The points with which the seat, or its team, wins."""
        own, builder = self._lookups.seat[seat], self._lookups.builder
        if builder.target is None:
            return builder.number("points_to_win")
        return builder.target(self._state, own)

    def holder(self, award: str) -> int | None:
        """Who has "longest_road", "largest_army" or an Award."""
        if award not in (known := self._lookups.awards):
            raise InvalidInput(f"{quoted(award)} is no award; {nearest(award, known)}")
        holder: int | None = self[award]
        return holder

    def win(self, seat: int, ending: str = "points") -> None:
        """End the game. Call it for several seats to share the win. Partners always do."""
        self._changing().win(self._ending(ending), self._lookups.seat[seat])

    def end(self, ending: str, on_points: bool = False) -> None:
        """End the game with no winner, or `on_points` for those with the most, hidden ones too."""
        state, number = self._changing(), self._ending(ending)
        state.put(core.ENDING, number)
        if on_points:
            self._plugin.joint.scoring.end_on_points(state, number)

    def say(self, text: str, seat: int | None = None) -> None:
        """Add a line to everyone's log. {who} stands for the seat's name."""
        about = core.NONE if seat is None else self._lookups.owner.number(seat)
        log = self._writable().log  # No call is traced while there is one.
        if log is not None:
            log.append(_log_lines.said(self._plugin.text(text), about))

    def _ending(self, name: str) -> int:
        endings = list(self._lookups.builder.endings)
        known_as = self._plugin.names.get(("ending", name), name)
        if known_as not in endings:
            raise InvalidInput(f"{quoted(name)} is no ending; {nearest(name, endings)}")
        return endings.index(known_as) + 1

    def _look_at(self, name: str, owner: int) -> None:
        """What is wiped would read as a false number."""
        if self._viewer is not None:
            (seat,), field = self._viewer, self._lookups.builder.fields[name]
            if not field.is_seen(owner if field.per_seat else None, seat):
                whose = f"seat {owner}'s {name}" if field.per_seat else name
                who = "a spectator" if seat is None else f"seat {seat}"
                raise InvalidInput(f"{whose} is a secret from {who}, for whom this is being shown")

    def _writable(self) -> buffer.State:
        if self._change is None:
            raise InvalidInput("the state can only be read here")
        return self._inner

    def _changing(self) -> buffer.State:
        self._writable()
        return self._state

    def _queue(self, step: Step, seat: int, place: int, times: Any) -> None:
        state, own = self._writable(), self._lookups.seat.number(seat)
        assert self._change is not None
        most: int = MOST_ASKED
        if probes.at_least(state, self._trace, core.DEPTH, most - len(self._change.asks)):
            raise InvalidInput(
                f"{self._plugin.name} asks for {step.name!r} while {MOST_ASKED:,} steps wait, "
                "which is the limit; does it ask in a loop, or for more with every answer?"
            )
        if type(times) is not int or not 0 <= times <= MOST_ANSWERS:
            times = reading.whole(times, 0, MOST_ANSWERS)
        if times:
            self._change.asks.append((step.index, own, times, place))


class Handles:
    """Makes the States that one plug-in's methods are given, more quickly than a call would."""

    def __init__(self, kind: type[Game], plugin: "Plugin", vetoing: bool = False) -> None:
        self._kind, self._blank, self._vetoing = kind, kind.__new__, vetoing
        self._plugin, self._lookups = plugin, plugin.lookups

    def make(self, inner: buffer.State, change: Change | None, trace: Trace | None) -> Any:
        """Without a `change` it can only be read."""
        game: Game = self._blank(self._kind)
        game._inner, game._plugin, game._lookups = inner, self._plugin, self._lookups
        game._change, game._trace, game._vetoing, game._viewer = change, trace, self._vetoing, None
        return game
