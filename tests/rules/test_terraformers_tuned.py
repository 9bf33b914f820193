"""What `terraformers-tuned` changes. Its balanced island is among the house rules' tests."""

import pytest
from scenes import PLENTY, about, field, number, pile, play, scene

from hexstead import Game, InvalidInput

SIX_A_POINT = {"deck_point_cost": 6}


def spending(**state):
    return scene("terraformers", options=SIX_A_POINT, hand={0: PLENTY}, **state)


def standing(game, seat=0):
    return about(game, seat)["points"], field(game, "deck_spent")[seat]


def test_tuned_changes_three_options():
    plain, tuned = (Game(n).record()["options"] for n in ("terraformers", "terraformers-tuned"))
    assert (plain["wrap_at"], plain["deck_point_cost"]) == (0, 0)
    assert tuned == plain | {"wrap_at": 9, "deck_point_cost": 9, "balanced": True}


@pytest.mark.parametrize(("chip", "raised"), [(0, 1), (8, 9), (9, 2), (12, 2)])
def test_tuned_a_raised_9_turns_into_a_2(chip, raised):
    game = scene(
        "terraformers-tuned", hexes={0: f"wood {chip}"}, steps=("terraform", "draw", "main")
    )
    assert number(play(game, "raise h0"), 0) == raised


def test_tuned_resources_spent_on_the_deck_add_up_to_a_point_and_the_rest_is_kept():
    game = play(spending(), "add_card 5", *["pay wood"] * 5)
    assert standing(game) == (0, 5)
    play(game, "add_card 3", *["pay ore"] * 3)
    assert (standing(game), standing(game, 1)) == ((1, 2), (0, 0))
    assert "earns 1 point for shaping the deck" in str(game.view(None).events())


def test_tuned_removing_a_card_counts_as_five_whatever_its_value():
    game = spending(discard=pile(1), deck_spent={0: 1})
    assert standing(play(game, "remove_card 1")) == (1, 0)


def test_tuned_one_card_can_earn_several_points():
    game = scene("terraformers", options={"deck_point_cost": 2}, hand={0: PLENTY})
    assert standing(play(game, "add_card 5", *["pay wood"] * 5)) == (2, 1)


def test_tuned_a_point_for_the_deck_wins_at_once():
    game = play(spending(bonus_points={0: 9}, deck_spent={0: 4}), "add_card 2")
    assert game.result[:2] == ((0,), "points")
    assert Game.from_position(game.position()).result == game.result


def test_as_written_the_deck_earns_nothing():
    game = play(scene("terraformers", hand={0: PLENTY}), "add_card 6", *["pay wood"] * 6)
    assert about(game)["points"] == 0
    assert "deck_spent" not in game.position()["state"]


def test_tuned_a_position_cannot_hold_a_whole_point_unearned():
    with pytest.raises(InvalidInput, match="deck_spent"):
        spending(deck_spent={0: 6})
