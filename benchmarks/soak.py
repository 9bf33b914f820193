"""A million random games over all presets and mixed options, with the invariants checked.

Usage: python benchmarks/soak.py [GAMES] [SEED]. A violation prints its game's record and exits 1.
"""

import json
import random
import runpy
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from hexstead import Game
from hexstead.bots import make_bot, play_game
from hexstead.engine import invariants, pieces
from hexstead.rules import named_rules

MIXES = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "mixes.py"))
BATCH = 100  # games with one rule set
MOMENTS = 2  # checked in each game, besides its end


def cells(state):
    return state.read(0, state.size), state.actions()


def faults(rules, state):
    """Cards, pieces, ranges and each module's own; and that kept figures equal fresh ones."""
    yield from invariants.faults(rules, state)
    fresh = state.copy()
    pieces.refresh(fresh)
    for module in rules.modules:
        module.refresh(fresh)
    rules.flow.settle(fresh)
    if cells(fresh) != cells(state):
        yield "derived cells or legal actions differ from those worked out afresh"


def game_faults(game, rng):
    """Replay a finished game, stopping at random moments."""
    rules, history = game.rules, game._history
    state, done = history.start.copy(), 0
    repeat, flow = history.repeat, rules.flow
    for stop in [*sorted(rng.sample(range(game.moves), MOMENTS)), game.moves]:
        for move in range(done, stop):
            repeat(move, flow, state)
        done = stop
        yield from (f"after {stop} moves: {fault}" for fault in faults(rules, state))
    if cells(state) != cells(game._state):
        yield "the replay ends elsewhere"
    winners, ending, points = game.result
    if ending == "points" and points[winners[0]] < rules.options["points_to_win"]:
        yield "the winner is short of points"
    if ending in ("round_limit", "barren") and any(points[n] < max(points) for n in winners):
        yield "a winner is behind"
    if game.turn > rules.options["max_rounds"] * game.players:
        yield "the game outlasted its round limit"


def batch(number, rng):
    """Presets and mixes take turns. Some batches share a start, which is slow to make."""
    names = MIXES["NAMES"]
    mixed = number % 2
    rules = MIXES["mixed_rules"](rng) if mixed else named_rules(names[number // 2 % len(names)])
    start = Game(rules, seed=rng.getrandbits(53))
    head_start = rng.random() < 1 / 3
    if head_start:
        start = MIXES["with_a_head_start"](start, rng)
    for _ in range(BATCH):
        seed = rng.getrandbits(53)
        if head_start or rules.options["balanced"]:
            yield Game._resume(rules, start._state.copy(), seed)
        else:
            yield Game(rules, seed=seed)


def main(games=1_000_000, seed=0):
    rng, endings, rule_sets, moves = random.Random(seed), Counter(), set(), 0
    for number in range(games // BATCH):
        bots = [make_bot("random", rng.getrandbits(53)) for _ in range(6)]
        for game in batch(number, rng):
            play_game(game, bots[: game.players])
            for fault in game_faults(game, rng):
                print(json.dumps(game.record()))
                sys.exit(f"{game.rules.name}: {fault}")
            endings[game.result.ending] += 1
            moves += game.moves
        rule_sets.add((game.rules.name, game.players, *game.rules.options.values()))
    print(
        f"No violation in {endings.total():,} games of {len(rule_sets):,} rule sets: "
        f"{moves:,} moves, {endings.total() * (MOMENTS + 1):,} states checked, "
        f"{process_time():.0f} CPU seconds. Endings: {dict(endings)}"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
