"""B4 and B5: production, sevens and the robber."""

import pytest
from scenes import (
    PLENTY,
    bank,
    hand,
    hands,
    names,
    offered,
    play,
    refused,
    rolling,
    seen,
    step,
)


def rolled(total, **state):
    return play(rolling(**state), ("roll", total))


def test_b4_two_dice():
    faces = range(1, 7)
    assert rolling().odds("roll") == [([a, b], 1) for a in faces for b in faces]
    assert seen(rolled([2, 6]))["dice"] == [2, 6]


def test_b4_one_roll_and_it_comes_first():
    game = rolling(hand={0: PLENTY}, settlements={0: [0]})
    assert game.legal_actions() == ["roll"]
    refused(play(game, ("roll", 4)), "roll")


def test_b4_a_settlement_collects_one_and_a_city_two():
    game = rolled(6, settlements={0: [0, 8], 1: [53], 2: [18]}, cities={1: [7], 2: [41]})
    assert hands(game) == [{"wood": 2}, {"wood": 2, "wheat": 1}, {"wheat": 2}]
    assert (bank(game)["wood"], bank(game)["wheat"]) == (15, 16)


def test_b4_the_robber_stops_only_his_own_hex():
    game = rolled(6, settlements={0: [0, 53]}, cities={1: [7]}, robber="h0")
    assert hands(game) == [{"wheat": 1}, {}, {}]


def test_b4_a_short_bank_pays_nobody_that_resource():
    game = rolled(6, settlements={0: [0, 53]}, cities={1: [7]}, hand={2: {"wood": 17}})
    assert hands(game) == [{"wheat": 1}, {}, {"wood": 17}]


def test_b4_a_bank_with_just_enough_pays_all():
    game = rolled(6, settlements={0: [0]}, cities={1: [7]}, hand={2: {"wood": 16}})
    assert hands(game) == [{"wood": 1}, {"wood": 2}, {"wood": 16}]


@pytest.mark.parametrize("left", [0, 1, 2])
def test_b4_a_sole_claimant_takes_what_is_left(left):
    game = rolled(6, settlements={1: [0]}, cities={1: [7]}, hand={2: {"wood": 19 - left}})
    assert (hand(game, 1).get("wood", 0), bank(game)["wood"]) == (left, 0)


def test_b4_claims_add_up_over_hexes():
    short = {"hexes": {18: "wood 6"}, "hand": {2: {"wood": 18}}}
    assert hands(rolled(6, settlements={0: [0], 1: [53]}, **short))[:2] == [{}, {}]
    assert hands(rolled(6, settlements={0: [0, 53]}, **short))[:2] == [{"wood": 1}, {}]


def test_b4_a_blocked_player_is_no_claimant():
    short = {"hexes": {18: "wood 6"}, "hand": {2: {"wood": 18}}, "robber": "h18"}
    assert hand(rolled(6, cities={0: [0], 1: [53]}, **short)) == {"wood": 1}


def test_b4_an_unpaid_claim_is_not_owed_later():
    game = rolled(6, settlements={0: [4]}, cities={1: [7]}, hand={0: {"wood": 18}})
    play(game, "bank wood ore", "end_turn", ("roll", 6))
    assert hands(game)[:2] == [{"wood": 15, "ore": 1}, {"wood": 2}]


@pytest.mark.parametrize(("held", "kept"), [(7, 7), (8, 4), (9, 5), (15, 8), (19, 10)])
def test_b5_half_is_discarded_rounded_down_and_once_only(held, kept):
    game = rolled(7, hand={1: {"ore": held}})
    while step(game) == ("discard", 1):
        game.apply("discard ore")
    assert (hand(game, 1), bank(game)["ore"]) == ({"ore": kept}, 19 - kept)
    assert step(game) == ("robber", 0)


def test_b5_everyone_discards_cards_of_their_choice_before_the_robber_moves():
    game = rolled(7, active=1, hand={0: {"wood": 8}, 1: {"wheat": 7, "ore": 1}, 2: {"brick": 8}})
    assert (game.actor, offered(game, "discard")) == (1, {"wheat", "ore"})
    refused(game, "robber h0", "must discard")
    refused(play(game, "discard ore"), "discard ore", "holds no ore")
    play(game, *["discard wheat"] * 3, *["discard brick"] * 4, *["discard wood"] * 4)
    assert hands(game) == [{"wood": 4}, {"wheat": 4}, {"brick": 4}]
    assert step(game) == ("robber", 1)


def test_b5_development_cards_do_not_count():
    assert step(rolled(7, hand={0: {"ore": 7}}, cards={0: {"soldier": 3}})) == ("robber", 0)


def test_b5_a_stolen_eighth_card_causes_no_discard():
    game = rolled(7, hand={0: {"ore": 7}, 1: {"wood": 1}}, settlements={1: [0]})
    assert step(play(game, "robber h0", "steal 1")) == ("main", 0)


def test_b5_the_robber_must_move_to_another_land_hex():
    game = rolled(7, robber="h4", hand={0: {"ore": 4}}, cards={0: {"soldier": 1}})
    assert set(game.legal_actions()) == names("robber h", range(19)) - {"robber h4"}
    refused(game, "robber h19")
    assert not game.can_trade
    assert (step(play(game, "robber h9")), seen(game)["robber"]) == (("main", 0), "h9")


def test_b5_one_random_card_from_one_opponent_with_a_building_there():
    game = rolled(
        7,
        players=4,
        settlements={0: [0], 1: [8], 3: [53]},
        cities={2: [7]},
        hand={0: {"wood": 1}, 1: {"ore": 3, "sheep": 1}, 2: {"wheat": 1}, 3: {"brick": 1}},
    )
    assert play(game, "robber h0").legal_actions() == ["steal 1", "steal 2"]
    assert dict(game.odds("steal 1")) == {"ore": 3, "sheep": 1}
    play(game, ("steal 1", "sheep"))
    assert hands(game) == [{"wood": 1, "sheep": 1}, {"ore": 3}, {"wheat": 1}, {"brick": 1}]
    assert step(game) == ("main", 0)


def test_b5_a_victim_with_no_cards_may_be_chosen_and_gives_nothing():
    game = play(rolled(7, settlements={1: [0], 2: [8]}, hand={2: {"ore": 1}}), "robber h0")
    assert game.odds("steal 1") == []
    assert hands(play(game, "steal 1")) == [{}, {}, {"ore": 1}]
    assert step(game) == ("main", 0)


def test_b5_nobody_robs_themselves():
    game = rolled(7, settlements={0: [0]}, hand={0: {"ore": 1}})
    assert step(play(game, "robber h0")) == ("main", 0)
