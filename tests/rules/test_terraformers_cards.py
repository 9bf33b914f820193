"""T11 to T17: what development cards do in Terraformers, and how it ends."""

import pytest
from scenes import (
    CARDS,
    PLENTY,
    RESOURCES,
    about,
    along,
    drawing,
    field,
    hand,
    hands,
    land,
    names,
    number,
    offered,
    play,
    refused,
    road,
    scene,
    seen,
    step,
    to_main,
)

from hexstead import Game

PLAYS = {
    "soldier": "thief h0",
    "victory_point": "reprice road wood ore",
    "road_building": "token road_building ore h0",
    "year_of_plenty": "token year_of_plenty sheep h0",
    "monopoly": "token monopoly wheat h0",
}
TWO_OF_EACH = {0: dict.fromkeys(CARDS, 2)}
ORE_ON_WOOD = {"h0": {"ore": 1}}


def main(**state):
    return scene("terraformers", **state)


def drew(total, **state):
    return play(drawing(**state), ("draw", total))


def empty_turns(game, turns):
    for _ in range(turns):
        to_main(play(game, "end_turn", "raise h9", "draw"))
    return game


def test_t11_cards_lose_their_printed_effects():
    game = main(cards=TWO_OF_EACH, settlements={0: [0]})
    verbs = {action.split()[0] for action in game.legal_actions()}
    assert verbs == {"end_turn", "thief", "reprice", "token"}


@pytest.mark.parametrize("card", PLAYS)
def test_t11_ruling_one_a_turn_after_step_1_or_in_step_3(card):
    game = scene("terraformers", steps=("terraform", "draw", "main"), cards=TWO_OF_EACH)
    refused(game, PLAYS[card], "must raise")
    early = play(game.copy(), "raise h9", PLAYS[card])
    assert early.legal_actions() == ["draw"]
    for played in (play(early, "draw"), play(game, "raise h9", "draw", PLAYS[card])):
        assert played.legal_actions() == ["end_turn"]
        assert (about(played)["played"][card], about(played)["cards"][card]) == (1, 1)


@pytest.mark.parametrize("card", PLAYS)
def test_t11_ruling_not_on_the_turn_bought(card):
    game = play(main(hand={0: {"sheep": 1, "wheat": 1, "ore": 1}}), ("buy_card", card))
    refused(game, PLAYS[card], "bought this turn")
    assert PLAYS[card] in empty_turns(game, 3).legal_actions()


def test_t12_the_thief_starts_off_the_board_and_must_move_to_another_hex():
    assert seen(Game("terraformers"))["pieces"] == []
    game = main(cards=TWO_OF_EACH)
    assert offered(game, "thief") == names("h", range(19))
    assert (number(play(game, "thief h0"), 0), land(game)[0]["chip"]) == (5, 6)
    assert offered(empty_turns(game, 3), "thief") == names("h", range(1, 19))
    assert (number(play(game, "thief h1"), 0), number(game, 1)) == (6, 8)


def test_t12_never_below_zero_and_a_raise_moves_the_chip_under_him():
    game = play(main(cards=TWO_OF_EACH), "thief h9")
    assert [number(game, 9), *(number(empty_turns(game, 1), 9) for _ in range(2))] == [0, 0, 1]


def test_t12_he_blocks_nothing_and_steals_nothing():
    game = drawing(cards=TWO_OF_EACH, cities={1: [0]}, hand={1: {"ore": 1}})
    assert step(play(game, "thief h0")) == ("draw", 0)
    assert hands(play(game.copy(), ("draw", 6))) == [{}, {"ore": 1}, {}]
    assert hands(play(game, ("draw", 5))) == [{}, {"wood": 2, "ore": 1}, {}]


def test_t12_ruling_soldiers_count_for_largest_army():
    game = play(main(cards={0: {"soldier": 1}}, played={0: {"soldier": 2}}), "thief h0")
    assert (seen(game)["largest_army"], game.points(0)) == (0, 2)


def test_t13_ruling_the_card_gives_no_point():
    game = main(cards={0: {"victory_point": 4}}, cities={0: [0, 1, 2, 21]}, hand={0: PLENTY})
    play(game, ("buy_card", "victory_point"), PLAYS["victory_point"])
    assert (game.points(0), about(game)["points"], game.result) == (8, 8, None)


def test_t13_any_card_of_any_price_may_become_any_other():
    game = main(cards=TWO_OF_EACH)
    assert offered(game, "reprice") == {
        f"{item} {old} {new}"
        for item, price in about(game)["prices"].items()
        for old in price
        for new in set(RESOURCES) - {old}
    }
    assert len(offered(game, "reprice")) == (2 + 4 + 2 + 3) * 4


def test_t13_a_price_changes_at_once_for_that_player_alone_and_in_public():
    price = {"wood": 1, "brick": 1, "wheat": 2}
    game = main(cards=TWO_OF_EACH, hand={0: price}, roads={0: along(0, 4)})
    refused(game, "settlement c0")
    play(game, "reprice settlement sheep wheat")
    usual = about(main())["prices"]
    prices = [seat["prices"] for seat in seen(game)["seats"]]
    assert prices == [usual | {"settlement": price}, usual, usual]
    assert hand(play(game, "settlement c0")) == {}


def test_t13_changes_add_up_for_good():
    game = empty_turns(play(main(cards=TWO_OF_EACH), "reprice city ore wood"), 3)
    play(game, "reprice city ore wood")
    assert about(game)["prices"]["city"] == {"wood": 2, "wheat": 2, "ore": 1}


def test_t13_the_old_price_no_longer_buys():
    game = main(cards=TWO_OF_EACH, hand={0: {"wood": 1, "brick": 1}}, settlements={0: [0]})
    refused(play(game, "reprice road wood ore"), road(0, 4), "1 brick and 1 ore")


@pytest.mark.parametrize("card", CARDS[2:])
def test_t14_a_token_is_neither_the_hexs_resource_nor_one_already_there(card):
    game = main(cards={0: {card: 1}}, tokens=ORE_ON_WOOD)
    tokens = [words.split() for words in offered(game, "token")]
    assert {name for name, _, _ in tokens} == {card}
    assert {kind for _, kind, at in tokens if at == "h0"} == {"brick", "sheep", "wheat"}
    assert {kind for _, kind, at in tokens if at == "h9"} == set(RESOURCES)
    assert field(play(game, f"token {card} sheep h0"), "tokens") == {"h0": {"sheep": 0, "ore": 1}}


def test_t14_ruling_each_chooses_once_per_hex_in_seat_order_from_the_active_player():
    tokens = {"h0": {"ore": 1, "sheep": 1}, "h18": {"brick": 1}}
    game = drew(6, active=2, tokens=tokens, settlements={0: [0], 2: [53]}, cities={0: [8, 41]})
    asked = []
    for choice in ("wheat", "ore", "brick"):
        assert hands(game) == [{}, {}, {}]
        asked.append((game.actor, seen(game)["step"]["place"], offered(game, "harvest")))
        game.apply(f"harvest {choice}")
    assert asked == [
        (2, "h18", {"wheat", "brick"}),
        (0, "h0", {"wood", "sheep", "ore"}),
        (0, "h18", {"wheat", "brick"}),
    ]
    assert (hands(game), step(game)) == ([{"brick": 2, "ore": 3}, {}, {"wheat": 1}], ("main", 2))


@pytest.mark.parametrize(
    ("choices", "paid"),
    [
        (("ore", "ore"), [{}, {}]),
        (("ore", "wood"), [{"ore": 1}, {"wood": 1}]),
        (("wood", "ore"), [{"wood": 2}, {"ore": 1}]),
    ],
)
def test_t14_ruling_choices_come_before_the_shortage_rule(choices, paid):
    game = drew(6, tokens=ORE_ON_WOOD, cities={0: [0]}, settlements={1: [8]}, hand={2: {"ore": 18}})
    assert hands(play(game, *(f"harvest {kind}" for kind in choices)))[:2] == paid


def test_t14_a_private_token_serves_only_whoever_placed_it():
    game = drew(6, options={"tokens": "private"}, tokens=ORE_ON_WOOD, settlements={0: [0], 1: [8]})
    assert step(game) == ("harvest", 1)
    assert hands(play(game, "harvest ore")) == [{"wood": 1}, {"ore": 1}, {}]


@pytest.mark.parametrize(
    ("tokens", "options", "total", "paid"),
    [
        ({"h9": {"ore": 1}}, None, 7, {"ore": 2}),
        ({"h9": {"ore": 1}}, None, 8, {}),
        ({}, None, 7, {}),
        ({"h9": {"ore": 1}}, {"tokens": "private"}, 7, {}),
    ],
)
def test_t15_a_desert_produces_with_a_token_and_the_number(tokens, options, total, paid):
    game = drew(total, options=options, hexes={9: "desert 7"}, tokens=tokens, cities={0: [18]})
    assert (hand(game), step(game)) == (paid, ("main", 0))


def test_t15_a_desert_with_two_tokens_gives_a_choice():
    game = drew(7, hexes={9: "desert 7"}, tokens={"h9": {"ore": 1, "wood": 2}}, cities={0: [18]})
    assert offered(game, "harvest") == {"wood", "ore"}


def test_t16_ten_points_win():
    game = main(hand={0: PLENTY}, settlements={0: [0, 53]}, bonus_points={0: 6})
    assert play(game, "city c0").result is None
    assert play(game, "city c53").result == ((0,), "points", (10, 0, 0))


def test_t16_a_move_on_anothers_turn_does_not_win_yet():
    roads = {1: along(3, 0, 4, 1, 5, 2), 2: along(47, 51, 48, 52, 49, 53, 50)}
    game = drew(2, settlements={1: [44]}, roads=roads, bonus_points={1: 7}, hexes={17: "sheep 3"})
    assert (play(game, "move c44 c48").points(1), game.result) == (10, None)
    assert play(game, "end_turn").result[:2] == ((1,), "points")


def test_t17_the_game_ends_with_the_turn_of_the_24th_dry_draw():
    assert play(drew(2, dry_draws=22, cities={1: [0]}), "end_turn").result is None
    game = drew(2, dry_draws=23, cities={1: [0]}, settlements={0: [53]}, hand={0: PLENTY})
    assert (to_main(game).result, field(game, "dry_draws")) == (None, 24)
    assert play(game, "city c53", "end_turn").result == ((0, 1), "barren", (2, 2, 0))


def test_t17_a_draw_that_pays_anyone_starts_the_count_again():
    game = play(drew(6, dry_draws=23, cities={1: [0]}), "end_turn")
    assert (game.result, field(game, "dry_draws")) == (None, 0)


def test_t17_a_draw_that_the_bank_cannot_pay_is_dry():
    assert field(drew(6, cities={1: [0]}, hand={2: {"wood": 19}}), "dry_draws") == 1


def test_t17_barren_draws_sets_the_count_and_zero_turns_it_off():
    game = empty_turns(main(options={"barren_draws": 3}), 3)
    assert play(game, "end_turn").result.ending == "barren"
    game = main(options={"barren_draws": 0})
    for _ in range(30):
        play(game, "end_turn")
        play(game, game.legal_actions()[0], "draw")
    assert game.result is None


@pytest.mark.parametrize(
    ("options", "draws"),
    [
        ({}, 24),
        ({"terraform": "optional"}, 24),
        ({"terraform": "either"}, 0),
        ({"terraform": "either", "barren_draws": 24}, 24),
    ],
)
def test_t17_default(options, draws):
    assert Game("terraformers", options=options).record()["options"]["barren_draws"] == draws
