"""T1 to T10 and T18: Terraformers' island, and the steps of its turn."""

from collections import Counter

import pytest
from scenes import (
    ISLAND,
    NORTH,
    PLENTY,
    RESOURCES,
    SOUTH,
    about,
    along,
    bank,
    chances,
    drawing,
    edge,
    field,
    hand,
    hands,
    land,
    names,
    number,
    offered,
    pile,
    play,
    refused,
    road,
    scene,
    seen,
    step,
    through_opening,
    to_main,
)

from hexstead import Game

EVERY_HEX = names("h", range(19))
LAKE = {"options": {"spare_hex": "lake"}, "hexes": {9: "lake 0"}}
NO_TWO = {17: "sheep 3"}
ONE_OF_EACH = dict.fromkeys(RESOURCES, 1)


def terraforming(mode="raise", **state):
    state.setdefault("options", {"terraform": mode})
    return scene("terraformers", steps=("terraform", "draw", "main"), **state)


def drew(total, **state):
    return play(drawing(**state), ("draw", total))


def piles(game):
    panel = seen(game)["panels"]["terraformers"]
    return {name: panel[name] for name in ("deck", "discard", "drawn", "supply")}


def all_numbered(chip):
    return {n: f"{tile.split()[0]} {chip}" for n, tile in enumerate(ISLAND)}


def test_t1_ruling_nine_deserts():
    islands = [[h["terrain"] for h in land(Game("terraformers", seed=seed))] for seed in range(9)]
    for terrains in islands:
        assert Counter(terrains) == dict.fromkeys(RESOURCES, 2) | {"desert": 9}
    assert len(set(map(tuple, islands))) == 9


def test_t1_eight_deserts_around_a_lake():
    for seed in range(9):
        hexes = land(Game("terraformers", seed=seed, options=LAKE["options"]))
        terrains = Counter(hex_["terrain"] for hex_ in hexes)
        assert terrains == dict.fromkeys(RESOURCES, 2) | {"desert": 8, "lake": 1}
        assert [(h["at"], h["number"]) for h in hexes if h["terrain"] == "lake"] == [([0, 0], 0)]


def test_t1_the_lake_takes_no_chip_token_or_thief():
    game = terraforming(cards={0: {"soldier": 1, "monopoly": 1}}, **LAKE)
    assert offered(game, "raise") == EVERY_HEX - {"h9", "h15"}
    assert offered(play(game, "raise h0"), "thief") == EVERY_HEX - {"h9"}
    assert {words.split()[-1] for words in offered(game, "token")} == EVERY_HEX - {"h9"}


def test_t2_ruling_ten_of_the_twelve_chips_are_dealt():
    left_over = set()
    for seed in range(120):
        hexes = land(Game("terraformers", seed=seed))
        assert {hex_["number"] for hex_ in hexes if hex_["terrain"] == "desert"} == {0}
        dealt = Counter(hex_["number"] for hex_ in hexes if hex_["terrain"] != "desert")
        spare = Counter(dict.fromkeys((2, 3, 5, 6), 3)) - dealt
        assert (dealt.total(), spare.total()) == (10, 2)
        left_over.add(tuple(spare.elements()))
    assert len(left_over) == 10


def test_t2_the_opening_is_as_usual_and_deserts_give_nothing():
    game = through_opening(Game("terraformers", players=3, seed=3))
    view = seen(game)
    terrain = {tuple(hex_["at"]): hex_["terrain"] for hex_ in view["board"]["hexes"]}
    around = {corner["id"]: corner["hexes"] for corner in view["board"]["corners"]}
    for move in game.record()["moves"][6::2]:
        beside = [terrain[tuple(at)] for at in around[move["action"].split()[1]]]
        assert hand(game, move["seat"]) == Counter(t for t in beside if t in RESOURCES)
    assert any(hands(game)) and step(game) == ("terraform", 0)


def test_t3_seven_is_an_ordinary_number():
    game = drew(7, hexes={0: "wood 7"}, cities={0: [0]}, hand={1: {"ore": 12}}, thief="h4")
    assert (hands(game), step(game)) == ([{"wood": 2}, {"ore": 12}, {}], ("main", 0))
    assert (field(game, "thief"), seen(game)["robber"]) == ("h4", None)


def test_t4_the_first_deck_and_its_odds():
    game = through_opening(Game("terraformers"))
    game.apply(game.legal_actions()[0])
    assert piles(game) == {
        "deck": [3, 3, 3, 0, 0, 0],
        "discard": [0] * 6,
        "drawn": [0] * 6,
        "supply": [5, 5, 5, 8, 8, 8],
    }
    sums = chances(game, "draw")
    in_36 = {total: 36 * weight / sum(sums.values()) for total, weight in sums.items()}
    assert in_36 == {2: 3, 3: 9, 4: 12, 5: 9, 6: 3}
    refused(game, "roll")


def test_t5_a_turn_begins_by_raising_any_land_hex_by_one():
    game = play(scene("terraformers", hand={1: PLENTY}, cards={1: {"soldier": 1}}), "end_turn")
    assert (game.actor, set(game.legal_actions())) == (1, names("raise ", EVERY_HEX - {"h15"}))
    assert number(play(game.copy(), "raise h6"), 6) == 12
    before = [hex_["number"] for hex_ in land(game)]
    play(game, "raise h9")
    assert [hex_["number"] for hex_ in land(game)] == [*before[:9], 1, *before[10:]]
    assert step(game) == ("draw", 1)


def test_t5_the_limit_of_12_is_the_chips_and_not_the_thiefs():
    refused(terraforming(thief="h15"), "raise h15")


@pytest.mark.parametrize("mode", ["raise", "optional", "own"])
def test_t5_the_step_is_skipped_when_nothing_can_change(mode):
    assert step(terraforming(mode, hexes=all_numbered(12))) == ("draw", 0)


def test_t6_the_sum_produces_as_dice_would():
    game = drew([2, 4], settlements={0: [0], 2: [53]}, cities={1: [7]})
    assert (hands(game), seen(game)["dice"]) == ([{"wood": 1}, {"wood": 2}, {"wheat": 1}], [2, 4])


def test_t6_two_cards_are_drawn_without_replacement():
    game = drawing(deck=pile(1, 2, 2), discard=pile(6, 6, 6))
    assert game.odds("draw") == [([1, 2], 2), ([2, 1], 2), ([2, 2], 2)]
    assert piles(play(game, ("draw", [2, 1])))["deck"] == [0, 1, 0, 0, 0, 0]
    assert piles(game)["discard"] == [1, 1, 0, 0, 0, 3]


def test_t6_the_last_two_cards_need_no_shuffle():
    game = drawing(deck=pile(1, 2), discard=pile(6, 6, 6, 6))
    assert chances(game, "draw") == {3: 2}
    assert piles(play(game, "draw"))["discard"] == [1, 1, 0, 0, 0, 4]


def test_t6_the_last_card_is_drawn_before_the_shuffle():
    game = drawing(deck=pile(5), discard=pile(1, 1, 1, 1, 3))
    assert game.odds("draw") == [([5, 1], 4), ([5, 3], 1)]
    after = piles(play(game, ("draw", [5, 3])))
    assert (after["deck"], after["discard"]) == ([4, 0, 0, 0, 0, 0], [0, 0, 1, 0, 1, 0])


def test_t6_an_empty_deck_is_made_anew():
    game = drawing(deck={}, discard=pile(1, 1, 1, 1, 1, 4))
    assert chances(game, "draw") == {2: 20, 5: 10}
    assert piles(play(game, ("draw", 5)))["deck"] == [4, 0, 0, 0, 0, 0]


def test_t6_the_two_cards_are_discarded_once_t7_and_t8_are_done():
    game = drew(2, hexes=NO_TWO, hand={1: {"ore": 3}}, settlements={2: [0]})
    for move in ("discard ore", "pass"):
        assert (piles(game)["drawn"][0], piles(game)["discard"][0]) == (2, 0)
        game.apply(move)
    assert (piles(game)["drawn"][0], piles(game)["discard"][0]) == (0, 2)


def test_t7_everyone_discards_down_to_a_missed_sum():
    held = {0: {"wood": 9, "ore": 1}, 1: {"ore": 7}, 2: {"wheat": 8}}
    game = drew(7, active=2, hand=held)
    assert offered(play(game, "discard wheat"), "discard") == {"wood", "ore"}
    play(game, "discard ore", "discard wood", "discard wood")
    assert (hands(game), step(game)) == ([{"wood": 7}, {"ore": 7}, {"wheat": 7}], ("main", 2))


@pytest.mark.parametrize(
    ("state", "missed"),
    [
        ({}, False),
        ({"hexes": NO_TWO}, True),
        ({"hexes": NO_TWO | {9: "desert 2"}}, False),
        ({"thief": "h17"}, True),
        ({"hexes": NO_TWO, "thief": "h4"}, False),
    ],
)
def test_t7_ruling_any_hexs_number_counts_as_the_thief_leaves_it(state, missed):
    assert step(drew(2, hand={1: {"ore": 3}}, **state))[0] == ("discard" if missed else "main")


def test_t8_ruling_whoever_received_nothing_may_move_in_seat_order_after_t7():
    homes = {"settlements": {0: [0], 1: [18], 2: [21], 3: [53]}, "players": 4, "active": 2}
    game, asked = drew(7, hand={1: {"ore": 8}}, **homes), []
    while step(game)[0] != "main":
        asked.append(step(game))
        game.apply(game.legal_actions()[0])
    assert asked == [("discard", 1), *[("move_settlement", seat) for seat in (2, 3, 0, 1)]]
    game = drew(6, **homes)
    assert [game.actor, play(game, "pass").actor] == [2, 1]
    assert step(play(game, "pass")) == ("main", 2)


def test_t8_a_claim_that_the_bank_could_not_pay_is_nothing_received():
    game = drew(6, settlements={0: [0], 1: [7]}, hand={2: {"wood": 18}})
    assert [step(game), step(play(game, "pass"))] == [("move_settlement", n) for n in (0, 1)]


def test_t8_one_settlement_along_one_edge_with_an_own_road_or_none():
    roads = {0: along(18, 13), 1: along(18, 24)}
    game = drew(2, settlements={0: [18, 0], 1: [4]}, cities={0: [53], 2: [3]}, roads=roads)
    assert set(game.legal_actions()) == {"move c18 c13", "move c18 c23", "pass"}
    play(game, "move c18 c13")
    assert field(game, "settlements") == {"c0": 0, "c4": 1, "c13": 0}
    assert step(game) == ("move_settlement", 1)


def test_t8_a_city_never_moves():
    assert step(drew(2, cities={0: [18]})) == ("main", 0)


def test_t8_the_distance_rule_applies_to_building_and_not_to_moves():
    game = drew(
        2, settlements={0: [18]}, cities={1: [8]}, hand={0: PLENTY}, roads={0: along(9, 13)}
    )
    play(game, "move c18 c13", road(13, 18), road(18, 24))
    assert offered(game, "settlement") == {"c24"}


def test_t8_leaving_frees_the_corners_around():
    game = drew(2, settlements={0: [18]}, hand={0: PLENTY}, roads={0: along(23, 18, 24)})
    assert offered(play(game, "move c18 c13"), "settlement") == {"c23", "c24"}


def test_t8_ruling_longest_road_is_recounted_on_arriving_and_leaving():
    roads = {1: along(*NORTH[:7]), 2: along(*SOUTH[:6])}
    game = play(drew(2, settlements={0: [8]}, roads=roads), "move c8 c4")
    assert (seen(game)["longest_road"], about(game, 1)["road_length"]) == (2, 4)
    play(game, "end_turn", "raise h9", ("draw", 12))
    assert offered(game, "move") == {"c4 c8"}
    assert (seen(play(game, "move c4 c8"))["longest_road"], game.points(1)) == (1, 2)


def test_t8_ruling_harbour_rights_and_production_follow_the_settlement():
    game = play(drew(2, settlements={0: [9]}), "move c9 c5")
    assert about(game)["rates"]["ore"] == 2
    play(game, "end_turn", "raise h9", ("draw", 10))
    assert hand(game) == {}
    assert about(play(game, "move c5 c9"))["rates"]["ore"] == 4
    assert hand(play(game, "end_turn", "raise h9", ("draw", [5, 4]))) == {"brick": 1}


def test_t8_ruling_roads_left_behind_stay_and_new_ones_start_from_the_settlement():
    game = drew(2, settlements={0: [0]}, roads={0: along(0, 3)}, hand={0: PLENTY})
    play(game, "move c0 c4")
    assert offered(game, "road") == {edge(3, 7), edge(0, 4), edge(4, 1), edge(4, 8)}


def test_t8_a_moved_settlement_blocks_and_unblocks_roads():
    game = drew(2, settlements={1: [18, 4]}, roads={0: along(23, 18)}, hand={0: PLENTY})
    assert edge(18, 24) not in offered(play(game.copy(), "pass"), "road")
    assert edge(18, 24) in offered(play(game, "move c18 c13"), "road")


def test_t9_any_n_resource_cards_add_a_card_n_to_the_discard_pile():
    game = scene("terraformers", hand={0: {"wood": 3, "ore": 2}})
    assert offered(game, "add_card") == set("12345")
    assert set(play(game, "add_card 4").legal_actions()) == {"pay wood", "pay ore"}
    assert not game.can_trade
    play(game, "pay ore", "pay wood", "pay wood", "pay ore")
    assert (hand(game), bank(game)["ore"], step(game)) == ({"wood": 1}, 19, ("main", 0))
    assert piles(play(game, "add_card 1", "pay wood")) == {
        "deck": [3, 3, 3, 0, 0, 0],
        "discard": [1, 0, 0, 1, 0, 0],
        "drawn": [0] * 6,
        "supply": [4, 5, 5, 7, 8, 8],
    }


def test_t9_only_in_step_3_and_only_what_the_supply_has():
    state = {"hand": {0: PLENTY}, "deck": {"1": 5, "6": 8}, "discard": {"1": 3}}
    assert offered(scene("terraformers", **state), "add_card") == set("2345")
    assert drawing(**state).legal_actions() == ["draw"]


def test_t10_one_of_each_resource_removes_a_discarded_card_while_seven_are_in_play():
    game = drew([1, 2], hand={0: PLENTY}, deck=pile(1, 2, 3, 3, 3, 4, 4), discard=pile(6))
    assert offered(to_main(game), "remove_card") == set("126")
    play(game, "remove_card 2", "remove_card 6")
    assert hand(game) == dict.fromkeys(RESOURCES, 4)
    assert piles(game)["supply"] == [7, 8, 5, 6, 8, 8]
    refused(game, "remove_card 1")


@pytest.mark.parametrize("lacking", RESOURCES)
def test_t10_no_resource_may_be_missing(lacking):
    assert "remove_card 1" in (
        scene("terraformers", hand={0: ONE_OF_EACH}, discard=pile(1)).legal_actions()
    )
    game = scene("terraformers", hand={0: PLENTY | {lacking: 0}}, discard=pile(1))
    refused(game, "remove_card 1")


def test_t18_optional_allows_a_pass():
    game = terraforming("optional")
    assert set(game.legal_actions()) == names("raise ", EVERY_HEX - {"h15"}) | {"pass"}
    before = land(game)
    assert (land(play(game, "pass")), step(game)) == (before, ("draw", 0))


def test_t18_own_allows_ones_own_hexes_and_empty_ones():
    game = terraforming("own", settlements={0: [0], 1: [8]}, cities={2: [53]})
    assert offered(game, "raise") == EVERY_HEX - names("h", [1, 4, 15, 18])
    assert "pass" not in game.legal_actions()


def test_t18_own_is_skipped_when_only_opponents_hexes_could_rise():
    game = terraforming("own", hexes=all_numbered(12) | {0: "wood 6"}, settlements={1: [0]})
    assert step(game) == ("draw", 0)


def test_t18_either_goes_one_up_or_one_down_but_not_below_zero():
    game = terraforming("either")
    assert offered(game, "raise") == EVERY_HEX - {"h15"}
    assert offered(game, "lower") == EVERY_HEX - {"h9"}
    assert "pass" not in game.legal_actions()
    assert (number(play(game, "lower h15"), 15), step(game)) == (11, ("draw", 0))
