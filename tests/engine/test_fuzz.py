"""Damaged input of every kind is refused with a reason, or else can be played on from."""

import contextlib
import copy
import json
import random
import tomllib
from functools import cache
from pathlib import Path

import tomli_w
from hypothesis import given
from hypothesis import strategies as st
from mixes import NAMES
from playouts import advance, check_conserved, new_game, seeded
from scenes import CARDS, RESOURCES

from hexstead import Game, IllegalAction, InvalidInput
from hexstead.rules import named_rules, parse_rule_file, write_rule_file

FIXTURES = Path(__file__).parents[1] / "fixtures" / "v1"
EDGES = (-(2**63), -32769, -1, 0, 1, 2, 3, 5, 6, 7, 12, 13, 19, 99, 120, 255, 32768, 2**31, 2**64)
PLACES = ("h0", "h9", "h18", "h19", "h22", "h36", "h51", "c0", "c53", "c79", "e0", "e71", "e108")
WORDS = (*RESOURCES, *CARDS, *PLACES, *NAMES, "lake", "desert", "any", "", "1", "6", "1+1")
plain = st.sampled_from(EDGES) | st.sampled_from(WORDS) | st.booleans() | st.floats() | st.text()
junk = st.recursive(
    st.none() | plain,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=5,
)
seeds = st.integers(0, 2**32)


@cache
def midgame(n):
    rng = random.Random(n)
    return advance(new_game([*NAMES, *["mixed"] * 4][n % 12], rng), rng, rng.randrange(200))


def damage(document, rng, value):
    """Change one thing somewhere inside."""
    while True:
        key = rng.choice(list(document) if isinstance(document, dict) else range(len(document)))
        if not (isinstance(document[key], dict | list) and document[key] and rng.random() < 0.8):
            break
        document = document[key]
    way = rng.randrange(5)
    if way == 0:
        del document[key]
    elif way == 1 and isinstance(document, list):
        document.insert(rng.randrange(len(document)), copy.deepcopy(document[key]))
    elif way == 1:
        document[rng.choice(WORDS)] = document[key]
    else:
        document[key] = rng.choice(EDGES + WORDS) if way == 2 else copy.deepcopy(value)


def play_on(game, rng):
    for _ in range(3):
        check_conserved(game)
        assert bool(game.legal_actions()) != bool(game.result)
        view = game.view(rng.randrange(game.players))
        json.dumps([view.to_dict(), view.events(), view.upcoming_actions()])
        check_conserved(advance(view.sample(), rng, 10))
        advance(game, rng, 25)


@seeded(80)
@given(seeds, junk)
def test_damaged_positions(seed, value):
    rng = random.Random(seed)
    position = midgame(seed % 48).position()
    damage(position if rng.random() < 0.4 else position["state"], rng, value)
    try:
        game = Game.from_position(position)
    except InvalidInput:
        return
    play_on(game, rng)


def edit(position, rules, rng):
    """A change that is well-formed, and need not make sense."""
    if rng.random() < 0.5:
        step = rng.choice(list(rules.steps.values()))
        frame = {"name": step.name, "seat": rng.randrange(rules.players)}
        frame["left"] = rng.choice((1, 1, 2, 120))
        frame["place"] = step.place and rng.choice(rules.places[step.place].words)
        at = rng.randint(0, len(position["steps"]))
        position["steps"][at : at + rng.randrange(2)] = [frame] * rng.choice((1, 1, 1, 16))
        return
    field = rules.fields[rng.choice(list(position["state"]))]
    holder, key = position["state"], field.name
    for axis in field.axes:
        holder = holder[key] if isinstance(holder, list) else holder.setdefault(key, {})
        key = rng.randrange(rules.players) if axis.kind == "seat" else rng.choice(axis.words)
    numbers = (field.low, field.high, rng.randint(field.low, min(field.high, 5)))
    holder[key] = rng.choice((None, *field.holds.words) if field.holds else numbers)


@seeded(80)
@given(seeds, st.integers(1, 6))
def test_positions_that_no_game_would_reach(seed, edits):
    rng, source = random.Random(seed), midgame(seed % 48)
    position = source.position()
    for _ in range(edits):
        edit(position, source.rules, rng)
    try:
        game = Game.from_position(position)
    except InvalidInput:
        return
    assert Game.replay(game.record()).position() == game.position()
    play_on(game, rng)


@seeded(80)
@given(seeds, junk)
def test_damaged_records(seed, value):
    rng = random.Random(seed)
    record = midgame(seed % 48).record()
    damage(record["moves"] if record["moves"] and rng.random() < 0.5 else record, rng, value)
    try:
        game = Game.replay(record)
    except InvalidInput:
        return
    play_on(game, rng)


@seeded(60)
@given(seeds, junk)
def test_damaged_rule_files(seed, value):
    rng, game = random.Random(seed), midgame(seed % 48)
    rules = named_rules(game.rules.name, game.players, game.rules.options, game.record()["board"])
    document = tomllib.loads(write_rule_file(rules))
    damage(document, rng, value)
    try:
        data = tomli_w.dumps(document).encode()
    except TypeError:  # TOML has no null
        return
    try:
        rules = parse_rule_file(data, "club.toml")
    except InvalidInput as error:
        assert str(error).startswith("club.toml: ")
        return
    play_on(Game(rules, seed=seed), rng)


READERS = {
    "club.toml": lambda data: parse_rule_file(data, "club.toml"),
    "both.position.json": Game.from_position,
    "duel.record.json": Game.replay,
}


@seeded(100)
@given(st.sampled_from(list(READERS)), seeds, st.integers(0, 40), st.binary(max_size=8))
def test_damaged_bytes(name, at, lost, noise):
    data = (FIXTURES / name).read_bytes()
    at %= len(data)
    for damaged in (data[:at] + noise + data[at + lost :], data[:at], noise):
        with contextlib.suppress(InvalidInput):
            READERS[name](damaged)


def unchanged_if_refused(game, call, *args):
    before = game.position(), game.moves
    try:
        call(*args)
    except InvalidInput as error:
        assert (game.position(), game.moves) == before
        assert len(str(error)) < 1000 and str(error).isprintable()
        return error
    check_conserved(game)
    return None


@seeded(100)
@given(seeds, junk, junk, junk)
def test_junk_as_actions_outcomes_trades_and_moves(seed, a, b, c):
    rng, game = random.Random(seed), midgame(seed % 48).copy()
    legal = rng.choice(game.legal_actions() or ["pass"])
    verb = rng.choice(list(game.rules.verbs))
    for call, *args in (
        (game.apply, a),
        (game.odds, a),
        (game.apply, f"{verb} {a}"),
        (game.apply, legal, b),
        (game.trade, a, b, c),
        (game.trade, 1, {"wood": a}, {"ore": b}),
    ):
        error = unchanged_if_refused(game, call, *args)
        assert error is None or isinstance(error, IllegalAction)
    for move in (a, {"action": a}, {"action": legal, "outcome": b}, {"trade": c, "seat": a}):
        unchanged_if_refused(game, game.apply_move, move)


@seeded(80)
@given(st.sampled_from(NAMES), seeds, junk)
def test_junk_as_arguments(name, seed, value):
    game = midgame(seed % 48)
    option = random.Random(seed).choice(list(named_rules(name).options))
    for call in (
        lambda: Game(value),
        lambda: Game(name, value),
        lambda: Game(name, seed=value),
        lambda: Game(name, options=value),
        lambda: Game(name, options={option: value}),
        lambda: Game(name, board=value),
        lambda: Game.replay(value),
        lambda: Game.replay(game.record(), upto=value),
        lambda: Game.from_position(value),
        lambda: game.view(value),
        lambda: game.points(value),
        lambda: game.view(0).events(value),
        lambda: game.view(0).sample(value),
    ):
        with contextlib.suppress(InvalidInput):
            call()
