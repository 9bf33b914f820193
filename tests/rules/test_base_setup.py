"""B1 to B3: the island, the supply and the opening."""

from collections import Counter

import pytest
from scenes import (
    PLENTY,
    RESOURCES,
    about,
    along,
    bank,
    board,
    edge,
    hands,
    land,
    layout,
    offered,
    play,
    refused,
    road,
    scene,
    seen,
    step,
    touching,
)

from hexstead import Game

COVES = {
    ((0, -3), (0, -2)),
    ((1, -2), (2, -3)),
    ((2, -1), (3, -2)),
    ((-2, -1), (-1, -1)),
    ((2, 0), (3, 0)),
    ((-3, 1), (-2, 1)),
    ((1, 1), (1, 2)),
    ((-3, 3), (-2, 2)),
    ((-1, 2), (-1, 3)),
}


def test_b1_tiles_and_chips():
    for seed in range(40):
        hexes = land(Game(seed=seed))
        terrains = Counter(hex_["terrain"] for hex_ in hexes)
        assert terrains == {"wood": 4, "brick": 3, "sheep": 4, "wheat": 4, "ore": 3, "desert": 1}
        chips = Counter(hex_["number"] for hex_ in hexes if hex_["terrain"] != "desert")
        assert chips == {2: 1, 12: 1} | dict.fromkeys((3, 4, 5, 6, 8, 9, 10, 11), 2)
        assert not any({a["number"], b["number"]} <= {6, 8} for a, b in touching(hexes))


@pytest.mark.parametrize("rules", ["base", "rally", "terraformers"])
def test_b1_harbours(rules):
    for seed in range(10):
        harbours = Game(rules, seed=seed).record()["board"]["harbours"]
        assert {tuple(sorted(map(tuple, harbour["edge"]))) for harbour in harbours} == COVES
        assert Counter(h["trades"] for h in harbours) == {"any": 4} | dict.fromkeys(RESOURCES, 1)


def test_b1_everything_is_shuffled():
    boards = [Game(seed=seed).record()["board"] for seed in range(300)]
    for n in range(19):
        assert len({b["hexes"][n]["terrain"] for b in boards}) == 6
        assert len({b["hexes"][n]["number"] for b in boards}) >= 10
    for n in range(9):
        assert len({b["harbours"][n]["trades"] for b in boards}) == 6


def test_b1_the_robber_starts_on_the_desert():
    for seed in range(10):
        game = Game(seed=seed)
        [desert] = [hex_ for hex_ in land(game) if hex_["terrain"] == "desert"]
        assert (seen(game)["robber"], desert["number"]) == (desert["id"], 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_b2_supply(players):
    game = Game(players=players)
    assert (bank(game), seen(game)["pile"]) == (dict.fromkeys(RESOURCES, 19), 25)
    for seat in range(players):
        assert about(game, seat)["supply"] == {"road": 15, "settlement": 5, "city": 4}


def test_b2_development_cards():
    assert dict(scene(hand={0: PLENTY}).odds("buy_card")) == {
        "soldier": 14,
        "victory_point": 5,
        "road_building": 2,
        "year_of_plenty": 2,
        "monopoly": 2,
    }


def test_b2_the_pile_runs_out():
    others = {"victory_point": 5, "road_building": 2, "year_of_plenty": 2, "monopoly": 2}
    game = scene(hand={0: PLENTY}, cards={1: others, 2: {"soldier": 13}})
    assert game.odds("buy_card") == [("soldier", 1)]
    refused(play(game, "buy_card"), "buy_card", "pile is empty")


def test_b2_no_sixteenth_road():
    path = (3, 0, 4, 1, 5, 2, 6, 10, 15, 20, 26, 32, 37, 42, 46)
    game = play(scene(hand={0: PLENTY}, roads={0: along(*path)}), road(46, 50))
    refused(game, road(50, 53), "no road left")
    assert not offered(game, "road")


def test_b2_no_sixth_settlement_until_one_becomes_a_city():
    roads = {0: along(47, 51, 48, 52, 49)}
    game = scene(hand={0: PLENTY}, settlements={0: [0, 1, 2, 21]}, roads=roads)
    refused(play(game, "settlement c47"), "settlement c49", "no settlement left")
    play(game, "city c0", "settlement c49")
    assert about(game)["supply"] == {"road": 11, "settlement": 0, "city": 3}


def test_b2_no_fifth_city():
    game = scene(
        options={"points_to_win": 20},
        hand={0: PLENTY},
        cities={0: [0, 1, 2]},
        settlements={0: [21, 47]},
    )
    refused(play(game, "city c21"), "city c47", "no city left")


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_b3_seat_order_and_then_reverse(players):
    game, moves = Game(players=players, seed=players), []
    while not game.turn:
        assert not game.can_trade
        [verb] = {action.split()[0] for action in game.legal_actions()}
        moves.append((game.actor, verb))
        game.apply(game.legal_actions()[-1])
    order = [*range(players), *reversed(range(players))]
    assert moves == [(seat, verb) for seat in order for verb in ("settlement", "road")]
    assert step(game) == ("roll", 0)


def test_b3_the_road_touches_the_settlement_just_placed():
    game = Game(players=2, board=board())
    assert len(offered(game, "settlement")) == len(layout()["corners"]) == 54
    play(game, "settlement c0", road(0, 4), "settlement c53", road(53, 50), "settlement c18")
    assert offered(game, "road") == {edge(18, 13), edge(18, 23), edge(18, 24)}
    refused(game, road(50, 46), "just placed")


def test_b3_the_distance_rule_holds_in_the_opening():
    game = play(Game(players=2, board=board()), "settlement c18", road(18, 13))
    for corner in (18, 13, 23, 24):
        refused(game, f"settlement c{corner}")
    assert len(offered(game, "settlement")) == 50


def test_b3_only_the_second_settlement_collects():
    game = Game(players=3, board=board({3: "wood 5"}))
    play(game, "settlement c25", road(25, 20), "settlement c39", road(39, 44))
    play(game, "settlement c41", road(41, 46))
    assert hands(game) == [{}, {}, {}]
    play(game, "settlement c12", road(12, 7), "settlement c18", road(18, 13))
    play(game, "settlement c2", road(2, 6))
    assert hands(game) == [{"sheep": 1}, {"wood": 1, "ore": 1}, {"wood": 2, "ore": 1}]
    assert bank(game) == {"wood": 16, "brick": 19, "sheep": 18, "wheat": 19, "ore": 17}
