"""A game, as programs see it."""

import os
from collections.abc import Callable, Mapping
from typing import Any, Self

from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import islands, positions, reading, records, starts
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import MAX_MOVES, GameCore
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state.buffer import COMPILED, State
from hexstead.engine.turns import chance, trades
from hexstead.engine.view.event_log import EventLog
from hexstead.engine.view.seat_view import View
from hexstead.language.text import t
from hexstead.rules import load_rules, named_rules


def new_seed(seed: object) -> int:
    """The seed that was given, checked, or without one a fresh one."""
    if seed is None:
        return int.from_bytes(os.urandom(8)) >> 11  # JavaScript keeps 53 bits
    if type(seed) is int and 0 <= seed < 2**64:
        return seed
    with reading.within("seed"):
        return reading.whole(seed, 0, 2**64 - 1)


def _rules_of(stored: Json) -> Rules:
    choice = stored["rules"], stored["players"], stored.get("options")
    return named_rules(*choice, revision=positions.read_revision(stored))


class Game(GameCore):
    """One game. The same rules, seed and moves give the same game on any machine.

    `rules` is a preset, presets joined by "+", or the path of a .toml, .game or .py file.
    `board` fixes the island; its form is that of a record's.
    """

    # Compiled, the base class has these. So the class shows the same names either way.
    __slots__ = () if COMPILED else ("rules", "seed")

    def __init__(
        self,
        rules: str | os.PathLike[str] | Rules = "base",
        players: int | None = None,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        board: Mapping[str, Any] | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            rules = load_rules(rules, players, options)
        elif options or players not in (None, rules.players):
            raise InvalidInput("rules that are built already have their players and options")
        seed = new_seed(seed)
        island = rules.island if board is None else rules.read_island(board)
        self._begin(rules, starts.start(rules, seed, island), seed, None)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name} for {self.players}, turn {self.turn}>"

    def _repr_svg_(self) -> str:
        """For Jupyter: what a spectator sees."""
        return self.view(None).to_svg()

    def __reduce__(self) -> tuple[Callable[[Json], "Game"], tuple[Json]]:
        return Game.replay, (self.record(),)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    @property
    def players(self) -> int:
        return self._state.players

    def points(self, seat: int) -> int:
        """A seat's true points, hidden cards included."""
        return self._state.points(self._seat(seat))

    def trade(self, partner: int, give: Mapping[str, int], get: Mapping[str, int]) -> None:
        """Make a trade that both sides agreed to. `give` and `get` are the active seat's."""
        trade = trades.legal_trade(self._flow, self._state, partner, give, get)
        seat, before = self._state.actor(), None if self.rules.trusted else self._state.copy()
        try:
            trade.make(self._flow, self._state)
        except BaseException:
            if before is not None:
                self._state.copy_from(before)
            raise
        self._history.add_trade(seat, trade)

    def view(self, seat: int | None) -> View:
        """What a seat knows now. None is a spectator."""
        if self._event_log is None:
            self._event_log = EventLog(self.rules, self._history)
        seat = None if seat is None else self._seat(seat)
        return View(self._state, seat, self.result, self._event_log, Game._resume)

    def position(self) -> Json:
        """This whole moment as JSON, secrets included."""
        return {
            **positions.heading(positions.FORMAT, positions.VERSION, self.rules, self._state),
            **positions.write_moment(self.rules, self._state, self._dice.position),
        }

    @classmethod
    def from_position(
        cls, position: Mapping[str, Any] | str | bytes, seed: int | None = None
    ) -> Self:
        """Play on from a position. With a seed, the dice to come are new."""
        source = reading.document(position, "the position")
        with reading.within("the position"):
            reading.check_format(source, positions.FORMAT, positions.VERSION)
            known = positions.KEYS + positions.KEYS_OF_MOMENT
            parts = reading.entries(source, known, ("rules", "players", "board", "state", "steps"))
            rules = _rules_of(parts)
            state, dice = positions.read_moment(rules, parts["board"], parts)
        return cls._resume(rules, state, new_seed(seed), dice if seed is None else None)

    def record(self) -> Json:
        """The whole game so far as JSON, secrets included."""
        start = self._history.start
        record = positions.heading(records.FORMAT, records.VERSION, self.rules, start)
        record["seed"] = self.seed
        if self._position is not None:
            record["position"] = positions.write_moment(self.rules, start, self._position)
        elif dealt := starts.changed_from(self.rules, start):
            record["dealt_board"] = islands.write(dealt, self.rules.shape, self.rules.components)
        record["moves"] = [
            records.write_move(self.rules, self._history, n) for n in range(self.moves)
        ]
        return record

    @classmethod
    def replay(cls, record: Mapping[str, Any] | str | bytes, upto: int | None = None) -> Self:
        """Check a record move by move, and return its game after `upto` moves, or all."""
        source = reading.document(record, t("the record"))
        with reading.within(t("the record")):
            reading.check_format(source, records.FORMAT, records.VERSION)
            known = positions.KEYS + records.KEYS
            parts = reading.entries(source, known, ("rules", "players", "board", "moves"))
            game = cls._at_start(parts)
            with reading.within("moves"):
                moves = reading.items(parts["moves"], 0, MAX_MOVES)
        with reading.within("upto"):
            upto = len(moves) if upto is None else reading.whole(upto, 0, len(moves))
        try:
            for move in moves[:upto]:
                game.apply_move(move)
        except InvalidInput as error:
            raise type(error)(
                t("the record: move {moves}: {error}", moves=game.moves, error=error)
            ) from None
        return game

    def last_move(self) -> Json:
        """The latest move, as a record holds it."""
        if not self.moves:
            raise InvalidInput("no move has been made yet")
        return records.write_move(self.rules, self._history, self.moves - 1)

    def apply_move(self, move: Mapping[str, Any]) -> None:
        """Make a move of a record: an action with its outcome, or a trade."""
        parts = records.read_move(move, self.actor)
        if "trade" in parts:
            self.trade(**parts["trade"])
        elif parts.get("outcome") is None and self._involves_chance(parts["action"]):
            raise InvalidInput(f"{parts['action']!r} needs its outcome")
        else:
            self.apply(parts["action"], parts.get("outcome"))

    def _seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < self._state.players:
            return seat
        with reading.within("seat"):
            return reading.whole(seat, 0, self.players - 1)

    @classmethod
    def _at_start(cls, record: Json) -> Self:
        rules = _rules_of(record)
        stored = record.get("seed")
        # JavaScript rounds the largest seeds up to this. Every move has its outcome, so no matter.
        seed = new_seed(0 if stored == 2**64 else stored)
        if record.get("position") is None:
            if record.get("dealt_board") is not None:
                return cls(rules, seed=seed, board=record["dealt_board"])
            if record["board"] is None:
                return cls(rules, seed=seed)
            game = cls.__new__(cls)
            state = starts.start_showing(rules, seed, rules.read_island(record["board"]))
            game._begin(rules, state, seed, None)  # noqa: SLF001
            return game
        with reading.within("position"):
            moment = reading.entries(
                record["position"], positions.KEYS_OF_MOMENT, ("state", "steps")
            )
            state, dice = positions.read_moment(rules, record["board"], moment)
        return cls._resume(rules, state, seed, dice)

    @classmethod
    def _resume(cls, rules: Rules, state: State, seed: int, dice: int | None = None) -> Self:
        game = cls.__new__(cls)
        position = chance.derive(seed, chance.FOR_DICE) if dice is None else dice
        game._begin(rules, state, seed, position)  # noqa: SLF001
        return game
