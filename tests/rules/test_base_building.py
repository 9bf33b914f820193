"""B6 to B9: prices, placing and trading."""

from collections import Counter

import pytest
from scenes import (
    PLENTY,
    RESOURCES,
    about,
    along,
    bank,
    edge,
    hand,
    hands,
    names,
    no_trade,
    offered,
    play,
    refused,
    road,
    rolling,
    scene,
    seen,
)

PRICES = {
    road(8, 13): {"wood": 1, "brick": 1},
    "settlement c8": {"wood": 1, "brick": 1, "sheep": 1, "wheat": 1},
    "city c0": {"wheat": 2, "ore": 3},
    "buy_card": {"sheep": 1, "wheat": 1, "ore": 1},
}
HOME = {"settlements": {0: [0]}, "roads": {0: along(0, 4, 8)}}


@pytest.mark.parametrize(("action", "price"), PRICES.items())
def test_b6_prices(action, price):
    game = play(scene(hand={0: price}, **HOME), action)
    assert (hand(game), bank(game)) == ({}, dict.fromkeys(RESOURCES, 19))
    for resource, count in price.items():
        refused(scene(hand={0: PLENTY | {resource: count - 1}}, **HOME), action, "cannot pay")


def test_b6_trading_and_building_mix_freely():
    game = scene(hand={0: PLENTY, 1: {"ore": 1}}, **HOME)
    play(game, road(8, 13), "bank sheep wood", "city c0").trade(1, {"wood": 1}, {"ore": 1})
    play(game, "buy_card", "bank brick wheat", "settlement c8")
    assert hand(game) == {"wood": 4, "brick": 1, "sheep": 1, "wheat": 3, "ore": 3}


def test_b7_a_road_joins_the_builders_road_or_building():
    game = scene(
        hand={0: PLENTY},
        settlements={0: [53], 1: [21]},
        cities={0: [2]},
        roads={0: along(18, 23), 1: along(23, 29)},
    )
    beside = [(53, 49), (53, 50), (2, 5), (2, 6), (18, 13), (18, 24), (23, 17)]
    assert offered(game, "road") == {edge(*ends) for ends in beside}
    refused(game, road(23, 29), "there already")
    refused(game, road(29, 35), "not join")


@pytest.mark.parametrize("building", ["settlements", "cities"])
def test_b7_no_road_through_an_opponents_building(building):
    game = scene(hand={0: PLENTY}, roads={0: along(17, 23)}, **{building: {1: [18]}})
    play(game, road(23, 18))
    refused(game, road(18, 13), "through an opponent")
    refused(game, road(18, 24), "through an opponent")


def test_b7_nor_through_one_that_was_put_on_the_tip_later():
    game = scene(active=2, hand={0: PLENTY, 2: PLENTY}, roads={0: along(23, 18), 2: along(24, 18)})
    play(game, "settlement c18", "end_turn", ("roll", 2))
    assert offered(game, "road") == {edge(23, 17), edge(23, 29)}


def test_b7_the_edge_behind_a_building_can_be_reached_from_its_other_end():
    game = scene(hand={0: PLENTY}, settlements={1: [18]}, roads={0: along(23, 18) + along(8, 13)})
    assert edge(18, 13) in offered(game, "road")


def test_b7_an_opponents_road_blocks_no_corner():
    game = scene(hand={0: PLENTY}, roads={0: along(23, 18), 1: along(18, 24)})
    play(game, road(18, 13), "settlement c18")
    assert seen(game)["buildings"] == [{"corner": "c18", "seat": 0, "kind": "settlement"}]


def test_b7_a_settlement_needs_its_road_and_room():
    game = scene(
        hand={0: PLENTY},
        settlements={0: [0], 1: [24]},
        cities={2: [22]},
        roads={0: along(0, 4, 8, 13, 18, 23, 17), 1: along(24, 30, 36)},
    )
    assert offered(game, "settlement") == names("c", [8, 13, 23])
    refused(game, "settlement c36", "no road")
    for corner in (4, 18, 17):
        refused(game, f"settlement c{corner}", "distance rule")
    assert offered(play(game, "settlement c8"), "settlement") == {"c23"}


def test_b7_a_city_replaces_an_own_settlement():
    game = scene(hand={0: PLENTY}, settlements={0: [0], 1: [18]}, cities={0: [53]})
    assert offered(game, "city") == {"c0"}
    play(game, "city c0")
    assert {"corner": "c0", "seat": 0, "kind": "city"} in seen(game)["buildings"]
    assert (about(game)["supply"]["settlement"], game.points(0)) == (5, 4)


@pytest.mark.parametrize(
    ("buildings", "wood", "ore"),
    [
        ({}, 4, 4),
        ({"settlements": {0: [0]}}, 3, 3),
        ({"cities": {0: [3]}}, 3, 3),
        ({"settlements": {0: [5]}}, 4, 2),
        ({"settlements": {0: [0, 1]}}, 3, 2),
        ({"settlements": {0: [3]}, "cities": {0: [1]}}, 3, 2),
        ({"settlements": {0: [4]}, "roads": {0: along(4, 0, 3)}}, 4, 4),
        ({"settlements": {1: [0, 1]}}, 4, 4),
    ],
)
def test_b8_always_the_best_rate(buildings, wood, ore):
    game = scene(hand={0: {"wood": 4, "ore": 4}}, **buildings)
    play(game, "bank wood sheep", "bank ore sheep")
    assert hand(game) == +Counter(wood=4 - wood, ore=4 - ore, sheep=2)
    assert not offered(scene(hand={0: {"wood": wood - 1, "ore": ore - 1}}, **buildings), "bank")


def test_b8_a_harbour_works_on_the_turn_it_is_built():
    game = scene(hand={0: PRICES["settlement c8"] | {"ore": 2}}, roads={0: along(9, 5)})
    refused(game, "bank ore wood", "needs 4 ore")
    assert hand(play(game, "settlement c5", "bank ore wood")) == {"wood": 1}


def test_b8_a_later_plain_harbour_leaves_the_better_rate():
    game = scene(hand={0: PLENTY}, settlements={0: [5]}, roads={0: along(7, 3)})
    assert about(play(game, "settlement c3"))["rates"] == dict.fromkeys(RESOURCES, 3) | {"ore": 2}


def test_b8_only_cards_that_the_bank_has_and_never_the_same_resource():
    game = scene(hand={0: {"wood": 4}, 1: {"ore": 19, "wheat": 18}})
    assert offered(game, "bank") == {"wood brick", "wood sheep", "wood wheat"}
    refused(game, "bank wood ore", "bank has no ore")
    refused(game, "bank wood wood", "itself")


HOLDINGS = {0: {"wood": 2, "ore": 1}, 1: {"ore": 2, "sheep": 1}, 2: {"wheat": 1}}


def test_b9_the_active_seat_trades_with_anyone():
    game = scene(active=1, hand=HOLDINGS)
    game.trade(0, {"ore": 1, "sheep": 1}, {"wood": 2})
    game.trade(2, {"wood": 1}, {"wheat": 1})
    assert hands(game) == [{"sheep": 1, "ore": 2}, {"wood": 1, "wheat": 1, "ore": 1}, {"wood": 1}]
    assert (game.actor, game.moves) == (1, 2)


def test_b9_what_a_trade_makes_affordable_is_offered_at_once():
    game = scene(hand={0: {"wood": 2}, 1: {"brick": 1}}, **HOME)
    game.trade(1, {"wood": 1}, {"brick": 1})
    assert offered(game, "road")


@pytest.mark.parametrize(
    ("partner", "give", "get", "why"),
    [
        (0, {"wood": 1}, {"ore": 1}, "someone else"),
        (1, {"wood": 3}, {"ore": 1}, "seat 0 does not hold"),
        (1, {"wood": 1}, {"ore": 3}, "seat 1 does not hold"),
        (1, {"wood": 1}, {}, "must give something"),
        (1, {"wood": 0}, {"ore": 1}, "must give something"),
        (1, {"wood": 1, "ore": 1}, {"ore": 2}, "both sides"),
    ],
)
def test_b9_unfair_trades(partner, give, get, why):
    no_trade(scene(hand=HOLDINGS), partner, give, get, why)


def test_b9_only_after_production():
    game = rolling(hand=HOLDINGS, settlements={1: [0]})
    for move in [("roll", 7), "robber h0", ("steal 1", "sheep")]:
        assert not game.can_trade
        no_trade(game, 1, {"wood": 1}, {"ore": 1}, "after production")
        play(game, move)
    assert game.can_trade
