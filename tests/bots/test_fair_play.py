"""Bots go by their view alone, and by their seed."""

import random
from pathlib import Path

import pytest
from mixes import NAMES, mixed_rules
from playouts import moments, with_other_secrets
from scenes import play, rolling

from hexstead import Game, Offer
from hexstead.bots import BOT_NAMES, hints, make_bot, play_game

TREASURE = str(Path(__file__).parents[2] / "examples" / "treasure.py")
QUICK = {"expert": "expert:nodes=300"}
every_bot = pytest.mark.parametrize("bot", [QUICK.get(name, name) for name in BOT_NAMES])


def choices(spec, game):
    view = game.view(game.actor)
    found = [make_bot(spec, 1).choose(view)]
    if game.can_trade:
        offer = Offer({"wood": 1}, {"ore": 1}, (game.actor + 1) % game.players)
        found += [make_bot(spec, 1).propose(view), make_bot(spec, 1).answer(view, offer)]
    return found


@every_bot
@pytest.mark.parametrize("name", NAMES)
def test_no_choice_changes_when_only_hidden_facts_do(name, bot):
    rng, changed = random.Random(0), 0
    for game in (game for seed in range(3) for game in moments(name, seed, 8)):
        position = game.position()
        other = with_other_secrets(position, game.actor, rng)
        if not (game.result or other.result):
            assert choices(bot, other) == choices(bot, Game.from_position(position))
            changed += other.position()["state"] != position["state"]
    assert changed > 3


@every_bot
def test_counting_cards_tells_nothing_of_a_theft_between_others(bot):
    hands = {0: {"wood": 3, "wheat": 2, "ore": 2}, 2: {"ore": 1, "sheep": 1}}
    seen = []
    for stolen in ("ore", "sheep"):
        game = rolling(active=2, hand=hands | {1: hands[2], 2: {}}, settlements={0: [53], 1: [0]})
        play(game, ("roll", 7), "robber h0", ("steal 1", stolen), "end_turn", ("roll", 2))
        seen.append((choices(bot, game), hints(game.view(0))))
    assert seen[0] == seen[1]


@every_bot
def test_a_seed_gives_the_same_game(bot):
    records = []
    for seed in (1, 1, 2):
        game = Game("rally", 3, seed=seed, options={"max_rounds": 8})
        play_game(game, [make_bot(bot, seed + seat) for seat in range(3)])
        records.append(game.record())
    assert records[0] == records[1] != records[2]


@pytest.mark.parametrize("seed", range(12))
def test_bots_play_any_mix_of_options_to_the_end(seed):
    rules = mixed_rules(random.Random(seed))
    rounds = min(rules.options["max_rounds"], 40)
    game = Game(rules.name, rules.players, seed, {**rules.options, "max_rounds": rounds})
    specs = ["expert:nodes=100", "normal", "easy"] * 2
    play_game(game, [make_bot(spec, seed) for spec in specs[: game.players]])
    assert Game.replay(game.record()).result == game.result is not None


@pytest.mark.parametrize("bot", ["normal", "expert:nodes=100"])
def test_bots_use_a_mechanic_that_they_have_never_seen(bot):
    endings = set()
    for seed in range(4):
        game = Game(TREASURE, 2, seed, {"relics_to_win": 2})
        play_game(game, [make_bot(bot, seat) for seat in range(2)])
        endings.add(game.result.ending)
    assert "museum" in endings
