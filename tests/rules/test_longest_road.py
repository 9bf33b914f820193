"""B11, by example and against a brute-force count."""

import random
from collections import Counter

import pytest
from scenes import MIDDLE, NORTH, PLENTY, SOUTH, along, play, road, scene, seen

from hexstead import Game

RING = (18, 24, 30, 35, 29, 23, 18)


def lengths(game):
    return [seat["road_length"] for seat in seen(game)["seats"]]


def holder(game):
    return seen(game)["longest_road"]


def run(path, roads):
    return along(*path[: roads + 1])


@pytest.mark.parametrize(
    ("roads", "buildings", "length"),
    [
        (along(*NORTH[:4]) + along(*SOUTH[:5]), {}, 4),
        (along(3, 0, 4, 1, 5) + along(4, 8, 13, 18), {}, 5),
        (along(*RING), {}, 6),
        (along(*RING, 13, 8), {}, 8),
        (along(*RING, 13) + along(35, 40), {}, 7),
        (along(*RING) + along(24, 19, 25, 31, 36, 30), {}, 11),
        (along(*RING) + along(24, 19, 25, 31, 36, 30) + along(36, 41, 45, 40, 35), {}, 14),
        (run(NORTH, 6), {0: [4]}, 6),
        (run(NORTH, 6), {1: [4]}, 4),
        (run(NORTH, 6), {1: [3], 2: [6]}, 6),
        (run(NORTH, 9), {1: [4], 2: [10]}, 5),
        (along(*RING), {1: [30]}, 6),
        (along(*RING), {1: [18], 2: [35]}, 3),
        (along(*RING, 13, 8), {1: [18]}, 6),
        (along(*RING, 13, 8), {1: [30]}, 6),
    ],
)
@pytest.mark.parametrize("kind", ["settlements", "cities"])
def test_b11_the_longest_trail(roads, buildings, length, kind):
    game = scene(roads={0: roads}, **{kind: buildings})
    assert (lengths(game)[0], holder(game)) == (length, 0 if length >= 5 else None)


def test_b11_five_roads_give_two_points():
    game = play(scene(hand={0: PLENTY}, roads={0: run(NORTH, 3)}), road(1, 5))
    assert (holder(game), game.points(0)) == (None, 0)
    assert (holder(play(game, road(5, 2))), game.points(0)) == (0, 2)


def test_b11_a_road_that_joins_two_runs_or_closes_a_ring():
    game = scene(hand={0: PLENTY}, roads={0: along(*RING[:4]) + along(29, 23, 18, 13)})
    assert lengths(game)[0] == 5
    assert lengths(play(game, road(35, 29)))[0] == 7


def test_b11_the_edge_that_ends_at_an_opponents_building_counts():
    game = scene(hand={0: PLENTY}, roads={0: run(NORTH, 4)}, settlements={1: [2]})
    assert (lengths(play(game, road(5, 2)))[0], holder(game)) == (5, 0)


def test_b11_the_holder_keeps_it_on_a_tie_and_loses_it_to_more():
    game = scene(hand={0: PLENTY}, roads={0: run(NORTH, 4), 1: run(SOUTH, 5)})
    assert holder(play(game, road(5, 2))) == 1
    assert (holder(play(game, road(2, 6))), game.points(0), game.points(1)) == (0, 2, 0)


@pytest.mark.parametrize(
    ("before", "after", "then"),
    [
        ((8, 4, 4), [6, 4, 4], 1),
        ((7, 5, 5), [5, 5, 5], 1),
        ((7, 6, 5), [5, 6, 5], 2),
        ((7, 6, 6), [5, 6, 6], None),
        ((6, 5, 5), [4, 5, 5], None),
        ((6, 4, 3), [4, 4, 3], None),
    ],
)
def test_b11_after_a_cut(before, after, then):
    roads = dict(enumerate(map(run, (NORTH, MIDDLE, SOUTH), before), 1))
    game = scene(players=4, hand={0: PLENTY}, roads={0: along(8, 4)} | roads)
    assert holder(game) == 1
    assert (lengths(play(game, "settlement c4"))[1:], holder(game)) == (after, then)
    assert [game.points(seat) for seat in (1, 2, 3)] == [2 * (seat == then) for seat in (1, 2, 3)]


def test_b11_a_card_that_nobody_holds_goes_to_the_first_to_lead_alone():
    game = scene(hand={0: PLENTY}, roads={0: run(NORTH, 4), 1: run(MIDDLE, 5), 2: run(SOUTH, 5)})
    assert holder(play(game, road(5, 2))) is None
    assert holder(play(game, road(2, 6))) == 0


def brute_force(roads, walls):
    """Grow every trail from every corner, one edge at a time."""
    trails = {(corner, frozenset()) for ends in roads for corner in ends}
    length = -1
    while trails:
        length += 1
        trails = {
            (ends[ends[0] == corner], used | {ends})
            for corner, used in trails
            if not used or corner not in walls
            for ends in roads
            if corner in ends and ends not in used
        }
    return max(length, 0)


def recounted(view):
    ends = {edge["id"]: tuple(edge["corners"]) for edge in view["board"]["edges"]}
    return [
        brute_force(
            [ends[road["edge"]] for road in view["roads"] if road["seat"] == seat],
            {building["corner"] for building in view["buildings"] if building["seat"] != seat},
        )
        for seat in range(view["players"])
    ]


@pytest.mark.parametrize(
    ("rules", "players", "games"), [("base", 4, 15), ("base", 6, 4), ("terraformers", 4, 6)]
)
def test_b11_agrees_with_brute_force_in_random_games(rules, players, games):
    cuts = Counter()
    for seed in range(games):
        # Building is free, so that the island fills up and roads cross and get cut.
        options = {"points_to_win": 30, "max_rounds": 12}
        position = Game(rules, players, seed, options).position()
        for prices in position["state"]["prices"]:
            prices.update(road={}, settlement={})
        game, choose = Game.from_position(position), random.Random(seed).choice
        held, before = None, [0] * players
        while not game.result:
            verb = choose(sorted({action.split()[0] for action in game.legal_actions()}))
            game.apply(choose([a for a in game.legal_actions() if a.split()[0] == verb]))
            if verb not in ("road", "settlement", "move"):
                continue
            view = seen(game)
            counts = recounted(view)
            leaders = [seat for seat, n in enumerate(counts) if n == max(counts) >= 5]
            if held not in leaders:
                held = leaders[0] if len(leaders) == 1 else None
            assert [seat["road_length"] for seat in view["seats"]] == counts
            assert view["longest_road"] == held
            cuts[verb] += any(now < then for now, then in zip(counts, before, strict=True))
            before = counts
    assert cuts["move" if rules == "terraformers" else "settlement"] > 0
