"""The rally and Terraformers together."""

import pytest
from scenes import (
    PLENTY,
    chances,
    drawing,
    field,
    hand,
    names,
    offered,
    play,
    refused,
    scene,
    step,
)

from hexstead import Game

BOTH = "rally+terraformers"


def both(**state):
    return scene(BOTH, **state)


def car(game):
    return field(game, "car")[0]


def test_both_the_order_of_the_names_makes_no_difference():
    assert Game("terraformers+rally", seed=5).position() == Game(BOTH, seed=5).position()


def test_both_solchers_options_come_along():
    options = Game("terraformers+rally-solcher").record()["options"]
    assert (options["course"], options["checkpoint"], options["push"]) == ("wide", True, True)


def test_both_twelve_points_or_the_finish_wins():
    game = both(hand={0: PLENTY}, settlements={0: [0, 53]}, bonus_points={0: 8}, car={0: "h14"})
    assert play(game, "city c0").result is None
    assert play(game.copy(), "city c53").result[:2] == ((0,), "points")
    game = both(hand={0: PLENTY}, car={0: "h14"})
    assert play(game, "drive h18").result[:2] == ((0,), "finish")


def test_both_driving_waits_for_the_draw():
    assert drawing(BOTH, hand={0: PLENTY}).legal_actions() == ["draw"]


def test_both_a_fare_is_the_number_as_the_thief_leaves_it():
    assert hand(play(both(hand={0: {"wood": 6}}, thief="h0"), "drive h0")) == {"wood": 1}


def test_both_a_fare_is_never_in_a_tokens_resource():
    refused(both(hand={0: {"ore": 9}}, tokens={"h0": {"ore": 0}}), "drive h0", "6 wood")


@pytest.mark.parametrize(("throw", "ends"), [(4, "h14"), (5, "h9")])
def test_both_a_desert_throw_is_real_dice_against_the_thiefs_number(throw, ends):
    game = both(car={0: "h9"}, hand={0: {"ore": 4}}, thief="h14")
    assert chances(game, "drive h14") == {n: 6 - abs(7 - n) for n in range(2, 13)}
    deck = field(game, "deck")
    assert (car(play(game, ("drive h14", throw))), field(game, "deck")) == (ends, deck)


def test_both_every_desert_is_free_and_any_is_the_checkpoint():
    state = {"hexes": {0: "desert 8"}, "tokens": {"h0": {"ore": 0}}}
    game = play(both(options={"checkpoint": True}, **state), "drive h0")
    assert (car(game), field(game, "checkpoint")) == ("h0", [1, 0, 0])


def test_both_leaving_for_another_desert_takes_the_throw_too():
    game = both(car={0: "h9"}, hexes={4: "desert 0", 5: "desert 1", 8: "desert 2", 10: "desert 6"})
    assert offered(game, "drive") == {"h8", "h10"}
    assert car(play(game.copy(), ("drive h10", 7))) == "h9"
    assert car(play(game, ("drive h10", 6))) == "h10"


def test_both_the_lake_takes_no_car():
    lake = {"options": {"spare_hex": "lake", "push": True}, "hexes": {9: "lake 0"}}
    game = both(car={0: "h4", 1: "h8"}, hand={0: PLENTY}, **lake)
    refused(game, "drive h9")
    assert offered(play(game, "drive h8"), "push") == names("1 h", [4, 7, 12])


def test_both_a_reserve_does_not_count_for_t7():
    game = drawing(BOTH, reserve={1: PLENTY}, hand={1: {"ore": 8}})
    assert step(play(game, ("draw", 7), "discard ore")) == ("main", 0)


def test_both_a_reserve_cannot_shape_the_deck():
    game = both(reserve={0: PLENTY}, discard={"1": 1})
    assert set(game.legal_actions()) == {"end_turn", "drive h0"}


def test_both_the_thief_leaves_reserves_alone():
    game = both(cards={0: {"soldier": 1}}, car={1: "h0"}, reserve={1: PLENTY})
    assert (step(play(game, "thief h0")), field(game, "reserve")[1]) == (("main", 0), PLENTY)


def test_both_a_car_makes_at_most_twenty_moves_a_turn():
    game = both(hexes={0: "wood 0", 1: "brick 0"}, car={0: "h0"})
    refused(play(game, *["drive h1", "drive h0"] * 10), "drive h1", "all its moves")
    assert offered(play(game, "end_turn", "raise h9", "draw"), "drive") == {"h0"}
