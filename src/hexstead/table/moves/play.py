"""A game as a table plays it: versions, answers given ahead of their turn, and undo."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from hexstead.engine.errors import IllegalAction
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import state_of
from hexstead.engine.turns.haggling import Cards, missing
from hexstead.engine.view import seat_view, view_json
from hexstead.engine.view.reused_parts import ReusedParts
from hexstead.game import Game
from hexstead.language.text import t
from hexstead.table import limits
from hexstead.table.moves import undo
from hexstead.table.moves.dice import Dice
from hexstead.table.moves.pending_decisions import Question, questions_in
from hexstead.table.refusal import Refusal, running_rules


class _UndoPoint(NamedTuple):
    game: Game
    actions: list[str]  # that led on from it


class Play:
    """One version of a game. It never changes: a move returns the next version.

    So a move that cannot be stored is simply forgotten, and threads can read a version at leisure.
    """

    def __init__(self, game: Game, dice: Dice) -> None:
        self.game, self.dice = game, dice
        self.version = 0
        self.parts = ReusedParts()  # of views; later versions share them
        self.queued: dict[int, list[str]] = {}
        self.new_moves: list[Json] = []  # since the version before
        self.taken_back = 0  # moves, likewise
        self.asked: dict[int, int] = {}  # the oldest version that is still good for a seat
        self.undo_points: list[_UndoPoint] = []
        self.undone: frozenset[int] = frozenset()  # places in the record where a move was undone

    @classmethod
    def restore(cls, start: Json, secret: str, entries: Sequence[Json]) -> Self:
        """Replay a table's log, an entry for each version, on the record of its start."""
        moves: list[Json] = start["moves"].copy()
        undone: set[int] = set()
        for entry in entries:
            for _ in range(entry.get("undo", 0)):
                moves.pop()
                undone.add(len(moves))
            moves += entry.get("moves", ())
        last = entries[-1]
        # Logs of schema 1 count the single moves that may be undone.
        points = last.get("undo_to") or range(len(moves) - last.get("undoable", 0), len(moves))
        play = cls(Game.replay(start, upto=0), Dice(secret))
        for number, move in enumerate(moves):
            if number in points:
                play.undo_points.append(_UndoPoint(play.game.copy(), []))
            if play.undo_points:
                play.undo_points[-1].actions.append(move["action"])
            if "outcome" in move:
                play.dice = play.dice.after(move["outcome"], play.game.odds(move["action"]))
            play.game.apply_move(move)
        play.game.view(None).events(len(moves))  # Else the next move would wait for a replay.
        play.version, play.undone = len(entries) - 1, frozenset(undone)
        play.queued = {int(seat): rest for seat, rest in last.get("queued", {}).items()}
        play.asked = {int(seat): version for seat, version in last.get("asked", {}).items()}
        return play

    def entry(self, key: tuple[int | None, str] | None = None) -> str:
        """This version in the table's log: what happened, and how things stood afterwards."""
        entry = {
            "undo": self.taken_back,
            "moves": self.new_moves,
            "queued": self.queued,
            "asked": self.asked,
            "undo_to": [point.game.moves for point in self.undo_points],
            "key": key,
            # Only for summaries, which then need no replay.
            "turn": self.game.turn,
            "waiting": list(self.questions),
            "result": self.public["result"],
        }
        return json.dumps({name: v for name, v in entry.items() if v}, separators=(",", ":"))

    @cached_property
    def _spectators_view(self) -> seat_view.View:
        return self.game.view(None)

    @cached_property
    def public(self) -> Json:
        """What a spectator sees, but for the island, which is large and seldom changes."""
        return seat_view.all_but_board(self._spectators_view, self.parts)

    @cached_property
    def board_key(self) -> tuple[int, ...]:
        """This changes whenever the island does."""
        return seat_view.board_key(self._spectators_view)

    def board(self) -> Json:
        return view_json.board(self.game.rules, seat_view.masked_state(self._spectators_view))

    def holds(self, seat: int, cards: Mapping[str, int]) -> bool:
        return missing(state_of(self.game), seat, cards) is None

    def view(self, seat: int | None) -> Json:
        """What a seat sees, but for the island, sharing the work on all that everyone sees."""
        if seat is None:
            return self.public
        return self.public | seat_view.own_parts(self.game.view(seat), self.public, self.parts)

    def events(self, seat: int | None, since: int) -> list[Json]:
        """What a seat saw from that move on. Of most moves, everyone sees the same."""
        if since == self.game.moves:
            return []
        if since == self.game.moves - len(self.new_moves) and self._events_for_all is not None:
            return self._events_for_all
        return self.game.view(seat).events(since)

    @cached_property
    def _events_for_all(self) -> list[Json] | None:
        """A spectator's events of the new moves, unless something in them is hidden."""
        since, verbs = self.game.moves - len(self.new_moves), self.game.rules.verbs
        for move in self.new_moves:
            verb = verbs[move["action"].split()[0]] if "action" in move else None
            if verb and (verb.secret_words or verb.secret_outcome):
                return None
        events = self._spectators_view.events(since)
        return None if any(e["kind"] == "cards" and not e["cards"] for e in events) else events

    @cached_property
    def questions(self) -> dict[int, Question]:
        """What each seat that has something to decide is asked, the engine's actor first."""
        return questions_in(self.game, self.public["waiting"], self.queued)

    @cached_property
    def out_of_turn(self) -> int | None:
        """The seat, if any, that has a chance to act in another's turn, which it may pass up."""
        seat = self.game.actor
        if seat is None or seat == self.public["active"] or not self.game.turn:
            return None
        step, legal = self.questions[seat]
        return seat if "pass" in legal and not step["simultaneous"] else None

    def forced_action(self, seat: int) -> str | None:
        """The one action of a step that is nobody's decision, such as a plug-in's draw."""
        if seat != self.game.actor:
            return None
        step, legal = self.questions[seat]
        is_forced = self.game.rules.steps[step["name"]].automatic and len(legal) == 1
        return legal[0] if is_forced else None

    def can_undo(self, seat: int | None) -> bool:
        return bool(self.undo_points) and seat == self.game.actor

    def rewind(self, since: int) -> int:
        """Where to resume the events of someone who may still hold those of undone moves."""
        since = min(since, self.game.moves)
        while since - 1 in self.undone:
            since -= 1
        return since

    def check_version(self, seat: int, version: int, action: str | None = None) -> None:
        """Trades and others' answers leave a version good, unless they rule out its action."""
        if version > self.version:
            raise Refusal(409, f"The table is at version {self.version}, not {version}.")
        if version < self.asked.get(seat, self.version):
            raise Refusal(409, t("The game has moved on. Have another look."), code="stale")
        if version < self.version and action not in self.questions[seat].legal:
            raise Refusal(409, t("That is no longer possible. Choose again."), code="stale")

    def act(self, seat: int, *actions: str, joins: bool = False) -> "Play":
        """One version for all these actions. `joins` makes them one undo with those before."""
        play, private, moves = self, True, []
        for number, action in enumerate(actions, 1):
            before, play = play, _after(play, seat, action)
            moves += play.new_moves
            private = private and _is_private_after(play, before, seat)
            if number < len(actions) and _may_have_shown_something(play, before, seat, action):
                raise Refusal(422, f"Nothing can follow {action!r} in the same command.")
        play.version, play.new_moves = self.version + 1, moves
        _note_questions(play, self, answered=seat)
        if private:
            points, point = self.undo_points, _UndoPoint(self.game, list(actions))
            if joins and points:
                *points, first = points
                point = _UndoPoint(first.game, first.actions + point.actions)
            play.undo_points = [*points, point][-limits.UNDOS :]
        return play

    def trade(self, partner: int, give: Cards, get: Cards) -> "Play":
        after = _next(self, self.game)
        with running_rules(t("that trade")):
            after.game.trade(partner, give, get)
            _show(after)
        after.new_moves.append(after.game.last_move())
        for seat, question in after.questions.items():
            if seat in self.questions and question.step == self.questions[seat].step:
                after.asked[seat] = self.asked.get(seat, self.version)
        return after

    def take_back(self, seat: int) -> "Play":
        if not self.can_undo(seat):
            raise Refusal(422, t("There is nothing that you can take back."))
        *earlier, (game, actions) = self.undo_points
        with running_rules(t("that undo")):
            if undo.taught_something(game, self.game, seat, actions):
                raise Refusal(422, t("That action showed you something, so it stands."))
        after = _next(self, game)
        after.taken_back, after.undo_points = len(actions), earlier
        after.undone |= set(range(game.moves, self.game.moves))
        return after


def _next(play: Play, game: Game) -> Play:
    after = Play(game.copy(), play.dice)
    after.version = play.version + 1
    after.queued, after.undone, after.parts = dict(play.queued), play.undone, play.parts
    return after


def _after(play: Play, seat: int, action: str) -> Play:
    question = play.questions.get(seat)
    if question is None:
        raise IllegalAction(t("it is not your decision"))
    after = _next(play, play.game)
    if seat == play.game.actor:
        if action not in question.legal:
            with running_rules(repr(action), letting=IllegalAction):
                play.game.odds(action)  # raises with the reason, unless only the spelling differs
        with running_rules(repr(action)):
            _apply(after, action)
            _play_queued(after)
            _show(after)
    elif action in question.legal:
        after.queued[seat] = [*play.queued.get(seat, []), action]
    else:
        why = t("you must {prompt}", prompt=question.step["prompt"])
        raise IllegalAction.because(repr(action), why)
    return after


def _show(play: Play) -> None:
    """Let a plug-in that cannot show this version fail now, before it is stored."""
    for seat in [None, *range(0 if play.game.rules.trusted else play.game.players)]:
        play.view(seat)
    _ = play.questions


def _is_private_after(play: Play, before: Play, seat: int) -> bool:
    return seat == before.game.actor and undo.is_private(
        before.public, play.public, play.game, seat
    )


def _may_have_shown_something(play: Play, before: Play, seat: int, action: str) -> bool:
    """If so, a refusal of the next action would tell the seat what, and nothing be stored."""
    step = before.questions[seat].step
    if step["simultaneous"]:
        return seat in play.questions and play.questions[seat].step["name"] != step["name"]
    move = play.new_moves[0]
    return (
        "outcome" in move
        or undo.reveals(play.game, move["action"])
        or undo.names_a_seat(play.game, move["action"])
        or undo.taught_something(before.game, play.game, seat, [action])
    )


def _apply(play: Play, action: str) -> None:
    odds = play.game.odds(action)
    outcome = play.dice.draw(odds) if odds else None
    play.game.apply(action, outcome=outcome)
    play.new_moves.append(play.game.last_move())
    if odds:
        play.dice = play.dice.after(outcome, odds)


def _play_queued(play: Play) -> None:
    """Play the answers whose place has come, and drop those that no longer fit."""
    while play.queued:
        view = seat_view.all_but_board(play.game.view(None), play.parts)
        pending = {step["seat"] for step in view["waiting"] if step["simultaneous"]}
        play.queued = {seat: rest for seat, rest in play.queued.items() if seat in pending}
        seat = play.game.actor
        if seat is None or seat not in play.queued or not view["step"]["simultaneous"]:
            return
        action, *rest = play.queued.pop(seat)
        if action in play.game.legal_actions():
            _apply(play, action)
            if rest:
                play.queued[seat] = rest


def _note_questions(play: Play, before: Play, answered: int) -> None:
    for seat, question in play.questions.items():
        if question.step["simultaneous"]:
            earlier = before.questions.get(seat)
            same = seat != answered and earlier is not None and earlier.step == question.step
            play.asked[seat] = before.asked.get(seat, before.version) if same else play.version
