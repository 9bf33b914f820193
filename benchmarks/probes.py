"""One measurement, as JSON: `python probes.py NAME`. speed.py runs each in its own environment.

Games have four uniformly random players and no player trades, unless a probe says otherwise.
"""

import json
import random
import sys
from time import perf_counter

SECONDS = 1.0
BATCH, BATCH_STEPS = 256, 6000
COPIES = 1_000_000


def at_random(legal, rng):
    """One of the true columns of each row."""
    import numpy as np

    counts = legal.cumsum(axis=1, dtype=np.uint8)
    picks = rng.integers(counts[:, -1], dtype=np.uint8)
    return (counts > picks[:, None]).argmax(axis=1).astype(np.uint32)


def batch_speed(begin):
    """Choose actions once, and then time their replay, so that choosing is not counted.

    `begin()` gives a new batch as three functions: legal actions, step, and the games' states.
    """
    import numpy as np

    rng, (legal, step, states) = np.random.default_rng(1), begin()
    recorded, began, lengths = [], np.zeros(BATCH, int), []
    for steps in range(1, BATCH_STEPS + 1):
        recorded.append(at_random(legal(), rng))
        over = step(recorded[-1]) > 0
        lengths += list(steps - began[over])
        began[over] = steps
    ending, steps, spent = states(), 0, 0.0
    while spent < SECONDS:
        _, step, states = begin()
        start = perf_counter()
        for actions in recorded:
            step(actions)
        spent += perf_counter() - start
        steps += BATCH * BATCH_STEPS
    assert ending == states(), "the replay went another way"
    return {"actions": steps / spent, "games": steps / spent / np.mean(lengths)}


def fastcatan_batch(observing=False):
    """Masks and steps only, or in version 1.0.2 with observations too."""
    import fastcatan
    import numpy as np

    masks, dones = np.zeros((BATCH, fastcatan.MASK_WORDS), np.uint64), np.zeros(BATCH, np.uint8)
    rewards = np.zeros(BATCH, np.float32)
    seen = np.zeros((BATCH, fastcatan.OBS_SIZE), np.float32) if observing else None

    def legal():
        bits = np.unpackbits(masks.view(np.uint8), axis=1, bitorder="little")
        return bits[:, : fastcatan.action.TRADE_ADD_GIVE_BASE]

    def begin():
        env = fastcatan.BatchedEnv(BATCH, 1)
        env.reset()
        env.write_masks(masks)

        def step(actions):
            if observing:
                env.step(actions, rewards, dones)
                env.write_obs(seen)
            else:
                env.step_autoreset(actions, dones)
            env.write_masks(masks)
            return dones

        return legal, step, lambda: [env.snapshot(n) for n in range(BATCH)]

    return batch_speed(begin)


def fastcatan_observations():
    return fastcatan_batch(observing=True)


def hexstead_observations():
    from hexstead.envs import BatchEnv

    def begin():
        env = BatchEnv("base", BATCH, seed=1)
        return lambda: env.masks, lambda actions: env.step(actions)[3], env.observations.tobytes

    return batch_speed(begin)


def fastcatan_loop():
    """Its trade actions stay in: they are its cheapest, and sifting them out would cost it time."""
    import fastcatan

    env, choice, actions, games = fastcatan.Env(), random.Random(1).choice, 0, 0
    start = perf_counter()
    while perf_counter() - start < SECONDS:
        env.reset(games := games + 1)
        while not env.done:
            env.step(choice(env.legal_actions()))
            actions += 1
    return {"actions": actions / (perf_counter() - start)}


def hexstead_loop():
    from hexstead import Game

    choice, actions, games = random.Random(1).choice, 0, 0
    Game("base")
    start = perf_counter()
    while perf_counter() - start < SECONDS:
        game = Game("base", players=4, seed=(games := games + 1))
        while game.result is None:
            game.apply(choice(game.legal_actions()))
            actions += 1
    return {"actions": actions / (perf_counter() - start)}


def fastcatan_copy():
    import fastcatan

    env, other, choice = fastcatan.Env(), fastcatan.Env(), random.Random(1).choice
    env.reset(1)
    while env.turn_count < 100:
        env.step(choice(env.legal_actions()))
    start = perf_counter()
    for _ in range(COPIES):
        other.load_snapshot(env.snapshot())
    return {"seconds": (perf_counter() - start) / COPIES}


def hexstead_copy():
    """Both from Python: what the bots' search does at each node, and the public `Game.copy()`."""
    from hexstead import Game

    game, choice = Game("base", seed=1), random.Random(1).choice
    while game.turn < 100:
        game.apply(choice(game.legal_actions()))
    state, other = game._state, game._state.copy()
    start = perf_counter()
    for _ in range(COPIES):
        other.copy_from(state)
    middle = perf_counter()
    for _ in range(COPIES):
        game.copy()
    return {"seconds": (middle - start) / COPIES, "game": (perf_counter() - middle) / COPIES}


def catanatron_games():
    from catanatron import Color, Game, RandomPlayer

    actions, games = 0, 0
    start = perf_counter()
    while perf_counter() - start < SECONDS:
        game = Game([RandomPlayer(colour) for colour in Color], seed=(games := games + 1))
        game.play()
        actions += len(game.state.actions)
    spent = perf_counter() - start
    return {"actions": actions / spent, "games": games / spent}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
