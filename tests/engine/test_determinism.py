"""A seed gives the same game in every process, compiled or not."""

import json
import os
import random
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from mixes import NAMES
from playouts import advance, new_game

import hexstead
from hexstead import Game
from hexstead.bots import make_bot, play_game
from hexstead.engine.native import vectors
from hexstead.envs import BatchEnv

HERE = Path(__file__)


def digests():
    found = {}
    for n, name in enumerate([*NAMES, *["mixed"] * 6]):
        rng = random.Random(n)
        game = advance(new_game(name, rng), rng, 300)
        view = game.view(0)
        told = view.to_dict(), view.events(), view.sample(n).position()
        play_game(game, [make_bot("random", seat) for seat in range(game.players)])
        text = json.dumps([told, game.record(), game.position()])
        found[f"{n} {game.rules.name}"] = sha256(text.encode()).hexdigest()
    for name in ("rally-solcher", "terraformers-tuned"):
        game = advance(Game(name, 2, seed=1, options={"max_rounds": 4}), random.Random(1), 14)
        play_game(game, [make_bot("expert:nodes=60"), make_bot("normal")])
        found[f"bots in {name}"] = game.record()["moves"]
    game = Game("fishermen+event-cards+harbour-award+teams", seed=1, options={"max_rounds": 25})
    play_game(game, [make_bot("random", seat) for seat in range(game.players)])
    found["plug-ins"] = sha256(json.dumps([game.record(), game.position()]).encode()).hexdigest()
    batch = BatchEnv("rally+terraformers", 2, seed=1, trades=True, skip_forced=True, max_steps=40)
    for _ in range(60):
        batch.step(batch.masks.shape[1] - 1 - batch.masks[:, ::-1].argmax(axis=1))
    found["names"] = [name for name in dir(Game) if not name.startswith("_")]
    found["batch"] = sha256(batch.observations.tobytes() + batch.masks.tobytes()).hexdigest()
    return found


def test_another_process_plays_the_same_games_interpreted(tmp_path):
    left_out = shutil.ignore_patterns("*.so", "*.pyd", "web")
    shutil.copytree(Path(hexstead.__file__).parent, tmp_path / "hexstead", ignore=left_out)
    paths = os.pathsep.join(map(str, (tmp_path, HERE.parent, HERE.parents[1])))
    script = (
        f"import json, {HERE.stem} as test; from hexstead.engine.state.buffer import COMPILED; "
        "print(json.dumps([COMPILED, test.digests()]))"
    )
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONHASHSEED": "12345"}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    assert json.loads(run.stdout) == [False, digests()]


def test_a_game_without_a_seed_gets_one_that_repeats_it():
    game, other = Game(), Game()
    assert game.seed != other.seed
    assert Game(seed=game.seed).position() == game.position()


def test_the_dice_do_not_depend_on_the_island():
    dealt, fixed = Game(seed=1), Game(seed=1, board=Game(seed=2).record()["board"])
    assert dealt.position()["chance"] == fixed.position()["chance"]


def test_a_seed_gives_a_position_new_dice():
    position = Game(seed=1).position()
    streams = [Game.from_position(position, seed).position()["chance"] for seed in (None, 5, 5, 6)]
    assert position["chance"] == streams[0] != streams[1] == streams[2] != streams[3]


def test_a_state_s_digest_has_64_bits_even_where_hash_has_32(monkeypatch):
    monkeypatch.setattr(vectors, "hash", lambda value: hash(value) % 2**32, raising=False)
    for digest in (
        lambda salt: vectors.digest_cells(salt, [1, 2, 3], 0, 3),
        lambda salt: vectors.digest_words(salt, [1, 2, 3], 3),
    ):
        assert max(map(digest, range(20))).bit_length() == 64
