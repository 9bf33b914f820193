"""The checks that any rule set must pass, on games of random play."""

import json
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hexstead import user_code
from hexstead.engine.errors import GuessedHook, IllegalAction, NotRepeatable, PluginFailure
from hexstead.engine.formats.positions import frames
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import state_of
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import invariants
from hexstead.engine.state.common_fields import RESOURCES
from hexstead.engine.turns import chance
from hexstead.engine.turns.chance import Stream
from hexstead.engine.turns.refusals import why_stuck
from hexstead.engine.view import sampling
from hexstead.game import Game
from hexstead.rules import plugins

CHECKS = {
    "conservation": "Cards and pieces are conserved, and fields stay in range",
    "progress": "A legal action is always available",
    "endings": "Every turn and every game ends",
    "actions": "Listed actions apply, and others are refused",
    "copies": "Copies and positions play on alike, and apart",
    "replay": "A record replays exactly",
    "secrets": "No seat learns what it may not see",
}
_LONGEST_TURN = 3000  # actions
_EVERY = 40  # moves between slow checks otherwise
_WORLDS = 3  # other secrets tried for a seat


class _Broken(Exception):
    def __init__(self, check: str, problem: str) -> None:
        super().__init__(problem)
        self.check = check


@dataclass
class Failure:
    check: str
    problem: str
    record: Json | None  # short: from the position just before, where that can be stored
    next_move: Json | None = None  # one that raises, and so cannot be recorded


@dataclass
class CheckResult:
    games: int = 0
    moves: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    failure: Failure | None = None


class Doubt(NamedTuple):
    """A likely slip that did not stop a plug-in from loading."""

    text: str
    fails: bool


def with_doubts(load: Callable[[], Rules]) -> tuple[Rules, list[Doubt]]:
    """The rules, and what was doubted while they were loaded."""
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as heard:
        rules = load()
    return rules, [
        Doubt(f"{Path(x.filename).name}, line {x.lineno}: {x.message}", x.category is GuessedHook)
        for x in heard
    ]


def never_played(rules: Rules, result: CheckResult) -> list[str]:
    """The verbs that a seat could decide on, but that no checked game came to."""
    automatic = {name for name, step in rules.steps.items() if step.automatic}
    decided = (n for n, verb in rules.verbs.items() if not automatic.intersection(verb.steps))
    return [verb for verb in decided if not result.used[verb]]


def check(
    rules: Rules,
    games: int,
    seed: int,
    progress: Callable[[int, int], object] | None = None,
    uses: int = 12,
) -> CheckResult:
    """Play until all games are done, or one check fails.

    The first `uses` of each verb get the slow checks, which take most of the time.
    """
    result = CheckResult()
    while result.games < games and result.failure is None:
        result.failure = _CheckedGame(rules, result, uses).run(
            chance.derive(seed, result.games) >> 11
        )
        result.games += 1
        if progress:
            progress(result.games, games)
    return result


class _CheckedGame:
    """One game."""

    def __init__(self, rules: Rules, totals: CheckResult, uses: int) -> None:
        self._rules, self._totals, self._uses = rules, totals, uses
        self._before: Game | None = None  # the game before its latest move
        self._move: Json | None = None

    def run(self, seed: int) -> Failure | None:
        self._stream = Stream(chance.derive(seed, chance.FOR_BOTS))
        self._guesses = Stream(chance.derive(seed, chance.FOR_SAMPLES))
        try:
            self._play(Game(self._rules, seed=seed))
        except _Broken as broken:
            return self._failure(broken.check, str(broken))
        except NotRepeatable as error:
            return self._failure("copies", str(error))
        except user_code.FAILURES as error:
            return self._failure("actions", _raised(error, self._rules))
        return None

    def _play(self, game: Game) -> None:
        turn, turn_began = 0, 0
        self._before = game.copy()
        while game.result is None:
            self._check_moment(game)
            if game.turn != turn:
                turn, turn_began = game.turn, game.moves
            if game.moves - turn_began > _LONGEST_TURN:
                raise _Broken("endings", f"turn {turn} has not ended after {_LONGEST_TURN} actions")
            action = self._choose(game)
            verb = action.partition(" ")[0]
            self._totals.used[verb] += 1
            self._before, self._move = game.copy(), self._with_outcome(game, action)
            if self._totals.used[verb] <= self._uses or not self._stream.below(_EVERY):
                self._check_slowly(game, self._move)
            game.apply_move(self._move)
            self._totals.moves += 1
        self._check_moment(game)
        self._totals.endings[game.result.ending] += 1
        if Game.replay(json.dumps(game.record())).position() != game.position():
            raise _Broken(
                "replay", "the record leads to another position; keep all facts in fields"
            )

    def _choose(self, game: Game) -> str:
        """A verb first, so that one with few choices is tried as often as one with many."""
        by_verb: dict[str, list[str]] = {}
        for action in game.legal_actions():
            by_verb.setdefault(action.partition(" ")[0], []).append(action)
        actions = list(by_verb.values())[self._stream.below(len(by_verb))]
        return actions[self._stream.below(len(actions))]

    def _with_outcome(self, game: Game, action: str) -> Json:
        played = game.copy()
        self._before, self._move = game, {"seat": game.actor, "action": action}
        if odds := game.odds(action):
            self._move["outcome"] = odds[0][0]
        played.apply(action)
        return played.last_move()

    def _check_moment(self, game: Game) -> None:
        for fault in invariants.faults(self._rules, state_of(game)):
            raise _Broken("conservation", fault)
        if game.result is None and not game.legal_actions():
            raise _Broken("progress", why_stuck(self._rules, state_of(game)))
        if game.actor is not None and not self._rules.trusted:
            self._check_a_guess(game, game.actor)

    def _check_a_guess(self, game: Game, seat: int) -> None:
        """Bots guess at secrets without counting cards, so what counting reveals is secret too."""
        rules, true = self._rules, state_of(game)
        guess = rules.mask.apply(true, seat)
        sampling.hidden_cards(rules, RESOURCES, seat).deal(guess, self._guesses)
        sampling.deal_the_rest(rules, guess, seat, None, self._guesses)
        rules.flow.offer(guess, next(frames(rules, guess)).step, seat)
        for index in sorted({*guess.actions()} ^ {*true.actions()}):
            self._before, self._move = game.copy(), None
            raise _Broken(
                "secrets",
                f"what seat {seat} may do depends on secrets that it cannot see: "
                f"{rules.flow.texts[index]!r} does, perhaps on another seat's cards",
            )

    def _check_slowly(self, game: Game, move: Json) -> None:
        position = game.position()
        legal = game.legal_actions()
        texts = self._rules.flow.texts
        other = texts[self._stream.below(len(texts))]
        try:
            game.copy().apply(other)
            applied = True
        except IllegalAction:
            applied = False
        if applied != (other in legal):
            raise _Broken("actions", f"{other!r} is listed but refused, or the reverse")
        twins = [game.copy(), game.copy(), Game.from_position(json.dumps(position))]
        for twin in twins:
            if twin.legal_actions() != legal:
                raise _Broken("copies", "a position has other actions; keep all facts in fields")
            twin.apply_move(move)
        if game.position() != position or any(t.position() != twins[0].position() for t in twins):
            raise _Broken("copies", "copies played on differently; keep all facts in fields")
        for seat in dict.fromkeys([game.actor, self._stream.below(game.players), None]):
            for problem in self._leaks(game, move, seat):
                raise _Broken("secrets", problem)

    def _leaks(self, game: Game, move: Json, seat: int | None) -> Iterator[str]:
        """Compare the game with others that differ from it only in what the seat cannot see."""
        view, who = game.view(seat), "a spectator" if seat is None else f"seat {seat}"
        wording = self._rules.verbs[move["action"].partition(" ")[0]]
        reveals = wording.reveals or any(module.reveals for module in self._rules.modules)
        seen, seen_after = view.to_dict(), _seen_after(game, move, seat)
        for _ in range(_WORLDS):
            world = view.sample(self._stream.below(2**30))
            if world.view(seat).legal_actions() != view.legal_actions():
                yield f"what {who} may do depends on secrets that it cannot see"
            if world.view(seat).to_dict() != seen:
                yield f"the view of {who} depends on secrets that it cannot see"
            if reveals or seen_after is None:
                continue
            for alike in _alike(world, move, seen_after[1][0]):
                after = _seen_after(world, alike, seat)
                if after is not None and after != seen_after:
                    yield (
                        f"what {who} sees of {move['action']!r} depends on secrets that it cannot "
                        "see; if that is meant, set `reveals = True`"
                    )

    def _failure(self, check: str, problem: str) -> Failure:
        if self._before is None:
            return Failure(check, problem, None)
        game = self._before.copy()
        if check not in ("replay", "copies"):
            try:
                game = Game.from_position(game.position())
            except user_code.FAILURES:
                game = self._before.copy()
        try:
            if self._move:
                game.apply_move(self._move)
        except user_code.FAILURES:
            return Failure(check, problem, game.record(), self._move)
        return Failure(check, problem, game.record())


def _seen_after(game: Game, move: Json, seat: int | None) -> tuple[Json, list[Json]] | None:
    """The seat's view and events after a move, unless it ends the game and so shows the scores."""
    after = game.copy()
    after.apply_move(move)
    if after.result:
        return None
    view = after.view(seat)
    return view.to_dict(), [{**event, "move": 0} for event in view.events(game.moves)]


def _alike(world: Game, move: Json, event: Json) -> Iterator[Json]:
    """Moves in another world that would look the same as this one, given the seat's event of it."""
    verb = move["action"].partition(" ")[0]
    actions = [a for a in world.legal_actions() if a.partition(" ")[0] == verb]
    for action in [a for a in actions if event["action"] in (None, a)][-2:]:
        outcomes = [outcome for outcome, _ in world.odds(action)] or [None]
        if "outcome" not in move or event["outcome"] is not None:
            outcomes = [outcome for outcome in outcomes if outcome == event["outcome"]]
        else:
            outcomes = [o for o in outcomes if o not in world.rules.verbs[verb].shown_outcomes]
        yield from ({"action": action, "outcome": outcome} for outcome in outcomes[:3])


def _raised(error: BaseException, rules: Rules) -> str:
    if isinstance(error, PluginFailure):
        return str(error)
    lines = user_code.frames_in(plugins.files_of(rules), error)
    where = f"{Path(lines[-1].filename).name}, line {lines[-1].lineno}: " if lines else ""
    return f"{where}{user_code.describe(error)}"
