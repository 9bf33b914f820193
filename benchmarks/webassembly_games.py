"""The games that webassembly.py has played here and in Pyodide. Each line printed is JSON."""

import hashlib
import json
import random
import sys
import time
from collections import defaultdict
from functools import partial

from hexstead import Game
from hexstead.bots import hints, make_bot, play_game
from hexstead.bots.expert import ExpertBot
from hexstead.bots.game_runner import Host
from hexstead.bots.settings import Settings
from hexstead.engine.game_core import state_of
from hexstead.engine.state.buffer import COMPILED
from hexstead.rules import load_rules

# Where 32 bits, the 53 of a double, or a sign would show.
SEEDS = (0, 2**31, 2**32 + 1, 2**53 + 1, 2**63 - 1)


def digest(*things):
    return hashlib.sha256(json.dumps(things, sort_keys=True).encode()).hexdigest()[:16]


def seated(names, game):
    seats = range(game.players)
    return [make_bot(names[n % len(names)], 2**64 - 1 - game.seed - n) for n in seats]


def ending(game):
    """The number of moves, and a digest of the record, of every cell and of what seats see."""
    views = [(view.to_dict(), view.events()) for view in map(game.view, (None, 0))]
    cells = [list(part) for part in state_of(game).contents()]
    return [game.moves, digest(game.record(), game.position(), cells, views)]


def played(rules, seed, names):
    game = Game(rules, seed=seed)
    play_game(game, seated(names, game))
    return game


def lively(rules, seed):
    """Each verb is as likely as any other, so that rare ones get played."""
    game, rng, choices = Game(rules, seed=seed), random.Random(seed), []
    while game.result is None and game.moves < 400:
        legal, by_verb = game.legal_actions(), defaultdict(list)
        for action in legal:
            by_verb[action.split()[0]].append(action)
        actions = [*by_verb.values()][int(rng.random() * len(by_verb))]
        action = actions[int(rng.random() * len(actions))]
        choices.append([legal, game.odds(action)])
        game.apply(action)
    return [*ending(game), digest(choices)]


def same(name, players, options):
    """Whatever two engines must agree on."""
    rules = load_rules(name, players, options)
    found = {f"random, seed {seed}": ending(played(rules, seed, ["random"])) for seed in SEEDS}
    found["every verb"] = lively(rules, SEEDS[-1])
    game = played(rules, SEEDS[3], ["normal", "easy"])
    found["normal and easy"] = ending(game)
    record = game.record()
    found["replayed"] = ending(Game.replay(json.dumps(record)))
    half = Game.replay(record, upto=game.moves // 2)
    found["hints"] = [half.moves, digest(hints(half.view(half.actor)))]
    short = load_rules(name, players, options | {"max_rounds": 8})
    found["expert"] = ending(played(short, SEEDS[2], ["expert:nodes=200", *["normal"] * 7]))
    return found


def speed(name, bot, seconds):
    """Moves a CPU-second, after as long again for the browser's compiler to warm up."""
    rules = load_rules(name)
    for _ in range(2):
        start, moves, seed = time.process_time(), 0, 0
        while (spent := time.process_time() - start) < seconds:
            moves += played(rules, seed := seed + 1, [bot]).moves
    return moves / spent


class CountingExpert(ExpertBot):
    """Counts the positions that it judges, but for those of the openings that it plays out."""

    judged = 0

    def _weigh_world(self, state, nodes):
        weights = super()._weigh_world(state, nodes)
        self.judged += self.search.nodes
        return weights


def thinking(name, seconds, games, moves):
    """[task, turn, CPU-seconds, seconds, positions] for the first seat's decisions.

    It is `normal`, or with `seconds` an expert. Its first decision includes trying the rules.
    """
    decisions = []

    def timed(bot, task, decide, view, *more):
        bot.judged, cpu, wall = 0, time.process_time(), time.monotonic()
        answer = decide(view, *more)
        cpu, wall = time.process_time() - cpu, time.monotonic() - wall
        if task != "choose" or len(view.legal_actions()) > 1:
            decisions.append([task, game.turn, cpu, wall, bot.judged])
        return answer

    for seed in range(games):
        game = Game(name, seed=seed)
        bots = seated(["normal"], game)
        if seconds:
            bots[0] = CountingExpert(seed, Settings(seconds=seconds))
        for task in ("choose", "propose", "answer"):
            setattr(bots[0], task, partial(timed, bots[0], task, getattr(bots[0], task)))
        host = Host(game, bots)
        while game.result is None and game.moves < moves:
            host.step()
    return decisions


if __name__ == "__main__":
    job, wants_compiled, cases = json.loads(sys.argv[1])
    assert wants_compiled == COMPILED, f"the engine is {'' if COMPILED else 'not '}compiled"
    for case in cases:
        print(json.dumps(globals()[job](*case)), flush=True)
