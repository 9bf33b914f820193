"""B10 and B12 to B14: development cards, Largest Army, and how a game ends."""

import pytest
from scenes import (
    CARDS,
    NORTH,
    PLENTY,
    RESOURCES,
    SOUTH,
    about,
    along,
    hand,
    hands,
    no_trade,
    offered,
    play,
    quiet_turns,
    refused,
    road,
    rolling,
    scene,
    seen,
    step,
    through_opening,
)

from hexstead import Game

PLAYS = {
    "soldier": ["soldier", "robber h18"],
    "road_building": ["road_building", road(0, 4), road(4, 8)],
    "year_of_plenty": ["year_of_plenty", "take ore", "take ore"],
    "monopoly": ["monopoly ore"],
}
HOME = {"settlements": {0: [0]}}
TWO_OF_EACH = {0: dict.fromkeys(CARDS, 2)}
FOURTEEN_ROADS = along(*NORTH, 37, 42, 46)


@pytest.mark.parametrize("card", PLAYS)
def test_b10_one_card_a_turn_before_or_after_the_roll(card):
    before = play(rolling(cards=TWO_OF_EACH, **HOME), *PLAYS[card])
    assert before.legal_actions() == ["roll"]
    after = play(scene(cards=TWO_OF_EACH, **HOME), *PLAYS[card])
    for game in (play(before, ("roll", 2)), after):
        assert (about(game)["played"][card], about(game)["cards"][card]) == (1, 1)
        for action, *_ in PLAYS.values():
            refused(game, action, "played this turn")
        assert PLAYS[card][0] in quiet_turns(game, 3).legal_actions()


@pytest.mark.parametrize("card", PLAYS)
def test_b10_not_on_the_turn_it_was_bought(card):
    game = play(scene(hand={0: PLENTY}, **HOME), ("buy_card", card))
    refused(game, PLAYS[card][0], "bought this turn")
    refused(quiet_turns(game), PLAYS[card][0], "seat 1 holds no")
    play(quiet_turns(game), "end_turn", *PLAYS[card])
    assert about(game)["played"][card] == 1


def test_b10_an_older_card_of_the_kind_just_bought_is_playable():
    game = play(scene(hand={0: PLENTY}, cards={0: {"soldier": 1}}), ("buy_card", "soldier"))
    play(game, *PLAYS["soldier"])
    assert (about(game)["cards"]["soldier"], about(game)["new_cards"]["soldier"]) == (1, 1)


def test_b10_victory_cards_stay_hidden_until_they_win():
    game = scene(hand={0: PLENTY}, cities={0: [0, 1, 2]}, cards={0: {"victory_point": 2}})
    play(game, ("buy_card", "victory_point"))
    assert [seen(game, seat)["seats"][0]["points"] for seat in (0, 1, None)] == [9, 6, 6]
    play(game, ("buy_card", "victory_point"))
    assert game.result == ((0,), "points", (10, 0, 0))
    assert seen(game, 1)["seats"][0]["points"] == 10


def test_b10_victory_cards_count_after_another_card_was_played():
    game = scene(
        hand={0: PLENTY}, cities={0: [0, 1, 2, 21]}, cards={0: {"monopoly": 1, "victory_point": 1}}
    )
    assert play(game, "monopoly ore", ("buy_card", "victory_point")).result.winners == (0,)


def test_b10_a_soldier_robs_with_no_discards():
    game = scene(cards={0: {"soldier": 1}}, hand={0: {"wood": 9}, 1: {"ore": 9}}, cities={1: [0]})
    assert step(play(game, "soldier")) == ("robber", 0)
    refused(game, "robber h9")
    play(game, "robber h0", "steal 1")
    assert hands(game) == [{"wood": 9, "ore": 1}, {"ore": 8}, {}]


def test_b10_a_seven_after_a_soldier_moves_the_robber_again():
    game = play(rolling(cards={0: {"soldier": 1}}), *PLAYS["soldier"], ("roll", 7))
    assert "h9" in offered(game, "robber") and "h18" not in offered(game, "robber")


def test_b10_road_building_places_two_free_roads():
    game = play(scene(cards=TWO_OF_EACH, hand={0: PLENTY}, **HOME), "road_building")
    assert set(game.legal_actions()) == {road(0, 3), road(0, 4)}
    assert not game.can_trade
    play(game, road(0, 4), road(4, 8))
    assert (hand(game), step(game)) == (PLENTY, ("main", 0))
    assert hand(play(game, road(8, 13)))["wood"] == 5


def test_b10_road_building_with_one_piece():
    game = scene(cards=TWO_OF_EACH, roads={0: FOURTEEN_ROADS})
    play(game, "road_building", road(46, 50))
    assert (step(game), about(game)["supply"]["road"]) == (("main", 0), 0)


def test_b10_road_building_with_room_for_one():
    game = rolling(cards=TWO_OF_EACH, roads={1: along(0, 4) + along(3, 7)}, **HOME)
    assert play(game, "road_building", road(0, 3)).legal_actions() == ["roll"]


@pytest.mark.parametrize("roads", [{0: FOURTEEN_ROADS + along(46, 50)}, {1: along(3, 0, 4)}])
def test_b10_ruling_road_building_is_not_playable_for_nothing(roads):
    refused(scene(cards=TWO_OF_EACH, roads=roads, **HOME), "road_building")


def test_b10_year_of_plenty_takes_two_that_the_bank_has():
    game = scene(cards=TWO_OF_EACH, hand={1: {"wood": 19, "ore": 18}})
    assert offered(play(game, "year_of_plenty"), "take") == {"brick", "sheep", "wheat", "ore"}
    refused(play(game, "take ore"), "take ore", "bank has no ore")
    assert (hand(play(game, "take sheep")), step(game)) == ({"sheep": 1, "ore": 1}, ("main", 0))


def test_b10_year_of_plenty_takes_the_banks_last_card():
    game = scene(cards=TWO_OF_EACH, hand={1: dict.fromkeys(RESOURCES, 19) | {"ore": 18}})
    assert step(play(game, "year_of_plenty", "take ore")) == ("main", 0)


def test_b10_ruling_year_of_plenty_is_not_playable_for_nothing():
    refused(scene(cards=TWO_OF_EACH, hand={1: dict.fromkeys(RESOURCES, 19)}), "year_of_plenty")


def test_b10_monopoly_takes_all_opponents_cards_of_one_kind():
    game = scene(cards=TWO_OF_EACH, hand={0: {"ore": 1}, 1: {"ore": 2, "wood": 1}, 2: {"ore": 5}})
    assert offered(game, "monopoly") == set(RESOURCES)
    assert hands(play(game, "monopoly ore")) == [{"ore": 8}, {"wood": 1}, {}]


@pytest.mark.parametrize(
    ("mine", "theirs", "holder"), [(1, 0, None), (2, 0, 0), (2, 3, 1), (3, 3, 0), (4, 3, 0)]
)
def test_b12_three_soldiers_and_strictly_more_to_take_over(mine, theirs, holder):
    game = scene(
        cards={0: {"soldier": 3}},
        played={0: {"soldier": mine, "monopoly": 2}, 1: {"soldier": theirs}},
        largest_army=0 if mine > theirs >= 3 else 1 if theirs >= 3 else None,
    )
    assert seen(play(game, "soldier"))["largest_army"] == holder
    assert [game.points(seat) for seat in range(3)] == [2 * (seat == holder) for seat in range(3)]


def test_b13_ten_points_end_the_game_at_once():
    game = scene(hand={0: PLENTY, 1: PLENTY}, cities={0: [0, 1]}, settlements={0: [2, 21, 47, 50]})
    assert (play(game, "city c2").points(0), game.result) == (9, None)
    assert play(game, "city c21").result == ((0,), "points", (10, 0, 0))
    assert (game.actor, game.legal_actions(), game.can_trade) == (None, [], False)
    refused(game, "end_turn", "game is over")
    no_trade(game, 1, {"wood": 1}, {"ore": 1}, "game is over")


def test_b13_a_winning_soldier_needs_no_robber_move_and_no_roll():
    game = rolling(cities={0: [0, 1, 2, 21]}, cards={0: {"soldier": 1}}, played={0: {"soldier": 2}})
    assert play(game, "soldier").result == ((0,), "points", (10, 0, 0))


@pytest.mark.parametrize("target", [3, 12])
def test_b13_points_to_win(target):
    points = {"options": {"points_to_win": target}, "bonus_points": {0: target - 2}}
    game = scene(hand={0: PLENTY}, **points, **HOME)
    assert game.result is None
    assert play(game, "city c0").result == ((0,), "points", (target, 0, 0))


def handed_the_win():
    """Seat 0 cuts seat 1's road, and so seat 2 has 10 points."""
    game = scene(
        hand={0: PLENTY, 1: PLENTY},
        cities={2: [16, 17, 18, 19]},
        roads={0: along(8, 4), 1: along(*NORTH[:7]), 2: along(*SOUTH[:6])},
    )
    assert play(game, "settlement c4").points(2) == 10
    return game


def test_b13_points_gained_on_anothers_turn_win_as_the_next_own_turn_starts():
    game = quiet_turns(handed_the_win())
    assert (game.result, game.actor) == (None, 1)
    assert play(game, "end_turn").result == ((2,), "points", (1, 0, 10))


def test_b13_such_points_can_be_lost_again_first():
    game = play(quiet_turns(handed_the_win()), road(6, 10), road(10, 15), "end_turn")
    assert (game.result, game.points(2), step(game)) == (None, 8, ("roll", 2))


@pytest.mark.parametrize("rules", ["base", "rally", "terraformers"])
def test_b14_the_most_points_win_after_250_rounds(rules):
    game = scene(rules, active=2, turn=750, settlements={0: [0]}, cities={1: [53]})
    assert play(game, "end_turn").result == ((1,), "round_limit", (1, 2, 0))
    assert play(scene(rules, active=1, turn=749), "end_turn").result is None


def test_b14_hidden_points_count_and_a_tie_is_shared():
    game = scene(
        active=2,
        turn=750,
        settlements={0: [0], 1: [18]},
        cities={2: [53]},
        cards={0: {"victory_point": 1}},
    )
    assert play(game, "end_turn").result == ((0, 2), "round_limit", (2, 1, 2))


def test_b14_max_rounds_counts_a_turn_for_each_seat():
    game = play(through_opening(Game(players=3, options={"max_rounds": 2})), ("roll", 2))
    assert quiet_turns(game, 5).result is None
    assert play(game, "end_turn").result == ((0, 1, 2), "round_limit", (2, 2, 2))
