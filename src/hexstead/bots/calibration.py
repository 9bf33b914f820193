"""Which rule sets may show chances of winning, and the corrections that make those chances true.

`benchmarks/calibration.py` measures that, and writes calibrations.json. An entry holds for exactly
its rules, players and options, and only while the evaluator answers as it did then.
"""

import json
from functools import cache, lru_cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

from hexstead.bots.evaluation.win_chance import WinChance
from hexstead.bots.search import rule_knowledge
from hexstead.bots.search.state_guesser import StateGuesser
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import play_at_random, state_of
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.chance import Stream
from hexstead.engine.view.seat_view import View, masked_state
from hexstead.game import Game
from hexstead.language.text import t

FILE = Path(__file__).with_name("calibrations.json")
FORMAT, VERSION = "hexstead-calibrations", 1
_ROUNDS = (1, 5, 12, 30)  # a curve has a line for each of these, and blends them in between
_SUREST = 0.9995
_DECIDED = 1e-8  # a search charges a little for each move, so its sure win is just short of 1
CLEAR_LEAD = 1.0  # in log-odds: 73%
_GUESSES = 6  # at the cards that a seat cannot see
_PROBES = range(6, 480, 40)  # moves of a random game
_SAME = 0.003  # answers that differ by less come from the same evaluator

_UNPROVEN = t("the bot's estimates have not proved accurate for these rules")
_STALE = t("the bot has changed since its estimates were checked")


def terms(chance: float, rounds: float) -> list[float]:
    """What a curve weighs: a level and a slope for each stage of the game, and two bends."""
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    odds = log(chance / (1 - chance))
    stages = [0.0] * (1 + len(_ROUNDS))
    if rounds == 0:  # the opening
        stages[0] = 1.0
    else:
        rounds = min(max(rounds, _ROUNDS[0]), _ROUNDS[-1])
        n = next(n for n in range(1, len(_ROUNDS)) if rounds <= _ROUNDS[n])
        later = (rounds - _ROUNDS[n - 1]) / (_ROUNDS[n] - _ROUNDS[n - 1])
        stages[n], stages[n + 1] = 1 - later, later
    bends = [max(odds, 0.0), min(odds + 2, 0.0)] if rounds else [0.0, 0.0]
    return [*stages, *(stage * odds for stage in stages), *bends]


class Curve(NamedTuple):
    """Turns the evaluator's chance into how often such a seat really wins."""

    weights: tuple[float, ...]
    doubt: float = 0.0  # the share of a lead beyond CLEAR_LEAD that `of_all` gives back

    def __call__(self, chance: float, rounds: float) -> float:
        if not _DECIDED < chance < 1 - _DECIDED:
            return float(chance > 0.5)
        weighed = zip(self.weights, terms(chance, rounds), strict=True)
        return 1 / (1 + exp(-sum(weight * term for weight, term in weighed)))

    def of_all(self, chances: list[float], rounds: float) -> list[float]:
        """Every seat's chance. Making them add up to 1 can overstate a leader, hence `doubt`."""
        corrected = [self(chance, rounds) for chance in chances]
        total, most = sum(corrected), max(corrected)
        if most < total and (beyond := log(most / (total - most)) - CLEAR_LEAD) > 0:
            corrected[corrected.index(most)] *= exp(-self.doubt * beyond)
            total = sum(corrected)
        return [chance / total for chance in corrected]

    @classmethod
    def stored(cls, found: Json) -> "Curve":
        return cls(tuple(found["curve"]), found["doubt"])

    def to_dict(self) -> Json:
        return {"curve": self.weights, "doubt": self.doubt}


UNCORRECTED = Curve((*[0.0] * (1 + len(_ROUNDS)), *[1.0] * (1 + len(_ROUNDS)), 0.0, 0.0))


def rounds_of(state: State) -> float:
    return state.turn() / state.players


def evaluator_of(rules: Rules) -> WinChance:
    """The expert's own."""
    return rule_knowledge.forecast(rules, rule_knowledge.advice_of(rules))


def own_chance(evaluator: WinChance, view: View) -> float:
    """The deciding seat's chance as far as it can tell, before any correction."""
    flow, seat = view.rules.flow, masked_state(view).actor()
    guess, stream = StateGuesser(view.rules, seat), Stream(0)
    total = 0.0
    for _ in range(_GUESSES):
        state = guess(view, stream)
        total += evaluator.chances(state)[seat]
    after = state.copy()
    for action in masked_state(view).actions():
        after.copy_from(state)
        if flow.advance(after, action, stream) == core.NONE and after.get(core.WINNER + seat):
            return 1.0
    return total / _GUESSES


def probe(rules: Rules) -> list[float]:
    """The evaluator's answers in one fixed game. They change with its network and its features."""
    game, evaluator = Game(rules, seed=1), evaluator_of(rules)
    streams = [Stream(seat) for seat in range(rules.players)]
    answers = []
    for moves in _PROBES:
        play_at_random(game, streams, moves)
        answers += [round(chance, 4) for chance in evaluator.chances(state_of(game))]
    return answers


def subject(rules: Rules) -> Json:
    """All that an entry must have in common with the rules that it is used for."""
    modules = [module.name for module in rules.modules]
    # Defaults are left out, so that a new option voids no entry.
    usual = {option.name: option.default for module in rules.modules for option in module.options}
    options = {name: value for name, value in rules.options.items() if value != usual.get(name)}
    return {"modules": modules, "players": rules.players, "options": options}


def is_current(entry: Json, rules: Rules) -> bool:
    if entry["subject"] != subject(rules):
        return False
    pairs = zip(entry["probe"], probe(rules), strict=True)
    return all(abs(then - now) < _SAME for then, now in pairs)


@cache
def entries() -> list[Json]:
    stored = json.loads(FILE.read_bytes())
    reading.check_format(stored, FORMAT, VERSION)
    return list(stored["entries"])


class Permit(NamedTuple):
    """The curve with which chances may be shown, or else a sentence on why they may not."""

    curve: Curve | None
    why_not: str | None = None


@lru_cache(maxsize=64)
def permit(rules: Rules, use: str) -> Permit:
    """`use` is "review" or "hints", which are measured apart: only the first sees every hand."""
    unmeasured = {
        "modules": t("the bot's estimates have not been checked for these rules"),
        "players": t(
            "the bot's estimates have not been checked for these rules with {players} players",
            players=rules.players,
        ),
        "options": t("the bot's estimates have not been checked for these options"),
    }
    if not rules.trusted or rules.island is not None:
        return _not_shown(unmeasured["modules"])
    wanted, alike = subject(rules), entries()
    for key, why in unmeasured.items():
        alike = [entry for entry in alike if entry["subject"][key] == wanted[key]]
        if not alike:
            return _not_shown(why)
    if not is_current(alike[0], rules):
        return _not_shown(_STALE)
    found = alike[0][use]
    return Permit(Curve.stored(found)) if found["passed"] else _not_shown(_UNPROVEN)


def _not_shown(why: str) -> Permit:
    return Permit(None, t("Chances of winning are not shown, because {why}.", why=why))
