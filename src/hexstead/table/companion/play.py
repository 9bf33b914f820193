"""A game as a group enters it. Any seat speaks for all, and any entry can be taken back."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from hexstead.engine.errors import IllegalAction
from hexstead.engine.formats import reading
from hexstead.engine.formats.positions import frames
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import state_of
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.turns.prompts import prompt_of
from hexstead.game import Game
from hexstead.language.text import derived, grouped, t, tc
from hexstead.rules.companion.module import IN_HANDS, Companion
from hexstead.rules.house import paired
from hexstead.table import limits
from hexstead.table.companion.outcomes import read_outcome
from hexstead.table.moves.pending_decisions import Question
from hexstead.table.moves.play import Play
from hexstead.table.refusal import Refusal, running_rules

_MOST_SKIPPED = 200  # steps, on the way to a seat's turn
_MOST_PASSED = 32  # optional steps in a row


def module_of(rules: Rules) -> Companion:
    module = rules.modules[-1]
    assert isinstance(module, Companion)
    return module


def _entries(game: Game) -> list[str]:
    return [action for action in game.legal_actions() if action != "correct"]


def _is_paired_turn(game: Game) -> bool:
    return paired.is_on(game.rules, state_of(game))


def _active_seat(game: Game) -> int:
    return state_of(game).get(core.ACTIVE)


def _step_of(game: Game) -> Json | None:
    frame = next(frames(game.rules, state_of(game)), None)
    if frame is None:
        return None
    step, seat, _, place = frame
    about = {"name": step.name, "seat": seat, "prompt": prompt_of(step), "place": place}
    return {**about, "simultaneous": step.simultaneous, "active": _active_seat(game)}


def _less_ending(prompt: str, ending: str) -> str:
    return prompt.removesuffix(f" {ending}").removesuffix(",")


class CompanionPlay(Play):
    """An *entry* is one command's moves. Undo takes back whole entries."""

    start: Json
    entry_starts: list[int]  # the first move of each

    @classmethod
    def restore(cls, start: Json, secret: str, entries: Sequence[Json]) -> Self:
        play = super().restore(start, secret, entries)
        play.start, play.entry_starts, moves = start, [], 0
        for entry in entries:
            if "undo" in entry:
                moves -= entry["undo"]
                play.entry_starts = [first for first in play.entry_starts if first < moves]
            if entry.get("moves"):
                play.entry_starts.append(moves)
                moves += len(entry["moves"])
        return play

    @cached_property
    def questions(self) -> dict[int, Question]:
        step = self.public["step"]
        return {step["seat"]: Question(step, _entries(self.game))} if step else {}

    def view(self, seat: int | None) -> Json:
        return self.public | {"seat": seat}

    def events(self, seat: int | None, since: int) -> list[Json]:
        return self.game.view(None).events(since)

    def can_undo(self, seat: int | None) -> bool:
        return seat is not None and bool(self.entry_starts)

    @cached_property
    def choices(self) -> list[Json]:
        """What can be entered now: each optional step in the way, and the step behind them."""
        ahead, choices = self.game.copy(), list[Json]()
        passes: list[str] = []
        run = ("", 0)  # the step that several seats are asked in a row, and the passes before it
        while step := _step_of(ahead):
            actions = _entries(ahead)
            is_optional = "pass" in actions and len(passes) < _MOST_PASSED
            before = passes.copy()
            if is_optional and run[0] == step["name"]:
                before[run[1] :] = [f"answer_for {step['seat']}"]
            else:
                run = step["name"], len(passes)
            odds = {action: found for action in actions if (found := ahead.odds(action))}
            task = derived(_less_ending, step["prompt"], tc("end of a prompt", "or pass"))
            about = {"task": task, "optional": is_optional, "before": before}
            choices.append({**step, **about, "legal": actions, "odds": odds})
            if not is_optional:
                break
            ahead.apply("pass")
            passes.append("pass")
        return choices

    @cached_property
    def secrets(self) -> list[Json]:
        """The lines of the latest entry that only the seat that it was made for would have seen."""
        if self.game.rules.trusted or not self.entry_starts:
            return []
        since, seat = self.entry_starts[-1], self.game.last_move()["seat"]
        seen = self.events(None, since)
        own = [event for event in self.game.view(seat).events(since) if event not in seen]
        return [{**event, "for": seat} for event in own if event["text"]]

    def enter(self, actions: Sequence[str], outcome: Any = None) -> Self:
        """One entry. `outcome` is the last action's; without one, chance is drawn."""
        if self.game.moves + len(actions) > limits.COMPANION_MOVES:
            raise Refusal(
                422,
                t(
                    "A companion keeps at most {companion_moves} moves.",
                    companion_moves=grouped(limits.COMPANION_MOVES),
                ),
            )
        after = self._followed_by(type(self)(self.game.copy(), self.dice))
        after.entry_starts = [*self.entry_starts, self.game.moves]
        for number, action in enumerate(actions, 1):
            with running_rules(repr(action), letting=IllegalAction):
                after.play_on(reading.tidy(action), outcome if number == len(actions) else None)
        with running_rules(t("that entry")):
            _ = after.public, after.choices, after.secrets  # Fail now, before it is stored.
        return after

    def play_on(self, action: str, outcome: Any) -> None:
        """Only for a version that is still being made."""
        game, module = self.game, module_of(self.game.rules)
        verb, _, words = action.partition(" ")
        if verb == "correct":
            raise IllegalAction("send the correction itself")
        if verb in module.in_hands:
            raise IllegalAction(IN_HANDS)
        if verb == "turn_to" and outcome is None:
            self._skip_to(words)
            return
        if verb in module.corrections:
            self._apply("correct")
        elif action in game.rules.flow.by_text:
            self._pass_until_open(verb)
        self._apply(action, outcome)

    def _pass_until_open(self, verb: str) -> None:
        """Going on with the game passes the optional steps that stand in the way."""
        game = self.game
        for _ in range(_MOST_PASSED):
            legal = game.legal_actions()
            if "pass" not in legal or any(action.split()[0] == verb for action in legal):
                return
            self._apply("pass")

    def _skip_to(self, word: str) -> None:
        game, turn = self.game, self.game.turn
        if word not in map(str, range(game.players)):
            raise IllegalAction(f"turn_to takes a seat from 0 to {game.players - 1}")
        if turn and game.actor == _active_seat(game) == int(word) and not _is_paired_turn(game):
            raise IllegalAction(t("it is the turn of seat {seat} already", seat=word))
        for _ in range(_MOST_SKIPPED):
            has_come = game.turn != turn and _active_seat(game) == int(word)
            if game.result or (has_come and not _is_paired_turn(game)):
                return
            if "end_turn" in game.legal_actions():
                self._apply("end_turn")
            elif "pass" in game.legal_actions():
                self._apply("pass")
            else:
                self.play_on("skip", None)
        raise IllegalAction(t("the turn never comes round to seat {seat}", seat=word))

    def _apply(self, action: str, outcome: Any = None) -> None:
        game = self.game
        odds = game.odds(action)
        if odds and outcome is None:
            outcome = self.dice.draw(odds)
        elif odds:
            needs_both = action.split()[0] in module_of(game.rules).by_card
            outcome = read_outcome(outcome, odds, needs_both=needs_both)
        game.apply(action, outcome=outcome)
        self.new_moves.append(game.last_move())
        if odds:
            self.dice = self.dice.after(self.new_moves[-1]["outcome"], odds)

    def back_to(self, move: int | None = None) -> Self:
        """Take back the latest entry, or the one that holds that move and all after it."""
        earlier = [first for first in self.entry_starts if move is None or first <= move]
        if not earlier or (move or 0) >= self.game.moves:
            raise Refusal(422, t("There is nothing to take back."))
        kept = self.game.record()["moves"][: earlier[-1]]
        with running_rules(t("that undo")):
            after = self._followed_by(self.restore(self.start, self.dice.secret, [{"moves": kept}]))
        after.entry_starts, after.taken_back = earlier[:-1], self.game.moves - len(kept)
        after.undone |= set(range(len(kept), self.game.moves))
        return after

    def _followed_by(self, after: Self) -> Self:
        after.version, after.start = self.version + 1, self.start
        after.undone, after.parts = self.undone, self.parts
        return after
