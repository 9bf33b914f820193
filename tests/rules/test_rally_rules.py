"""R1 to R9: the Paris-Catan Rally."""

import pytest
from scenes import (
    PLENTY,
    RESOURCES,
    along,
    bank,
    chances,
    field,
    hand,
    hands,
    land,
    names,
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
)

from hexstead import Game

RICH = {0: dict.fromkeys(RESOURCES, 19)}
TALLY = {"reserve": "tally"}


def rally(**state):
    return scene("rally", **state)


def car(game, seat=0):
    return field(game, "car")[seat]


def reserve(game, seat=0):
    return field(game, "reserve")[seat]


def robbing(hex_, **state):
    return play(rolling("rally", **state), ("roll", 7), f"robber {hex_}")


def test_r1_a_corner_points_north_and_all_start_beyond_it():
    game = Game("rally", players=4)
    view = seen(game)
    assert view["board"]["north"] == "corner"
    columns = [hex_["at"][0] for hex_ in land(game)]
    assert [columns.count(q) for q in range(-2, 3)] == [3, 4, 5, 4, 3]
    where = {hex_["id"]: hex_["at"] for hex_ in view["board"]["hexes"]}
    marks = sorted((piece["kind"], where[piece["place"]]) for piece in view["pieces"])
    assert marks == [*[("car", [0, -3])] * 4, ("finish", [0, 2]), ("start", [0, -3])]


def test_r1_ruling_a_car_never_returns_to_the_sea():
    game = rally(hand=RICH)
    assert offered(game, "drive") == {"h0"}
    assert offered(play(game, "drive h0"), "drive") == names("h", [1, 3, 4])
    refused(game, "drive h19")


def test_r1_cars_share_hexes():
    game = play(rally(hand=RICH, car={1: "h0", 2: "h0"}), "drive h0")
    assert (field(game, "car"), step(game)) == (["h0"] * 3, ("main", 0))


def test_r2_after_production_in_any_order_with_trading_and_building():
    game = rolling("rally", hand={0: PLENTY | {"wood": 8}, 1: {"ore": 1}}, settlements={0: [53]})
    assert game.legal_actions() == ["roll"]
    play(game, ("roll", 2), road(53, 50), "reserve wood", "drive h0", "bank sheep ore")
    game.trade(1, {"wood": 1}, {"ore": 1})
    play(game, "drive h4", "city c53", "reserve ore")
    assert (car(game), reserve(game), hand(game)["ore"]) == ("h4", {"ore": 1}, 1)


def test_r3_any_card_in_the_hand_can_be_reserved_and_stays_out_of_the_bank():
    game = rally(hand={0: {"wood": 2, "ore": 1}})
    assert offered(game, "reserve") == {"wood", "ore"}
    play(game, "reserve wood", "reserve ore")
    assert (hand(game), reserve(game)) == ({"wood": 1}, {"wood": 1, "ore": 1})
    assert (bank(game)["wood"], bank(game)["ore"]) == (17, 18)


@pytest.mark.parametrize("options", [None, TALLY])
def test_r3_a_reserve_pays_only_for_driving(options):
    game = rally(options=options, reserve={0: PLENTY}, hand={1: {"ore": 1}}, settlements={0: [53]})
    assert set(game.legal_actions()) == {"end_turn", "drive h0"}
    no_trade(game, 1, {"wood": 1}, {"ore": 1}, "does not hold")


def test_r3_a_reserve_does_not_count_on_a_seven():
    game = rolling(
        "rally", reserve={0: PLENTY, 1: {"ore": 9}}, hand={0: {"ore": 3}, 1: {"wood": 8}}
    )
    play(game, ("roll", 7))
    assert (game.actor, game.legal_actions()) == (1, ["discard wood"])
    assert step(play(game, *["discard wood"] * 4)) == ("robber", 0)


def test_r3_monopoly_leaves_reserves_alone():
    game = rally(cards={0: {"monopoly": 1}}, reserve={1: {"ore": 3}}, hand={1: {"ore": 1}})
    assert (hand(play(game, "monopoly ore")), reserve(game, 1)) == ({"ore": 1}, {"ore": 3})


def test_r3_ruling_the_reserve_is_face_down():
    wood, ore = (
        play(rally(hand={0: {"wood": 1, "ore": 1}}), f"reserve {kind}") for kind in ("wood", "ore")
    )
    for seat in (1, None):
        assert seen(wood, seat) == seen(ore, seat)
        assert wood.view(seat).events() == ore.view(seat).events()
    cars = [seen(ore, seat)["panels"]["rally"]["cars"][0] for seat in (0, 1)]
    assert (cars[0]["reserve"]["ore"], cars[1]["reserve"], cars[1]["reserve_size"]) == (1, None, 1)


@pytest.mark.parametrize(("options", "paid"), [(None, {}), (TALLY, {"wood": 1})])
def test_r3_reserves_can_halt_production_unless_they_are_tallied(options, paid):
    game = rolling("rally", options=options, reserve={1: {"wood": 19}}, settlements={0: [0]})
    assert hand(play(game, ("roll", 6))) == paid


def test_r3_a_tally_is_open_and_its_cards_return_to_the_bank_once():
    game = play(rally(options=TALLY, hand={0: {"wood": 7}}), *["reserve wood"] * 4)
    assert seen(game, 1)["panels"]["rally"]["cars"][0]["reserve"]["wood"] == 4
    assert bank(game)["wood"] == 16
    play(game, "drive h0")
    assert (hand(game), reserve(game), bank(game)["wood"]) == ({"wood": 1}, {}, 18)


@pytest.mark.parametrize(
    ("saved", "held", "left"), [(0, 6, (0, 0)), (6, 0, (0, 0)), (4, 5, (0, 3)), (8, 5, (2, 5))]
)
def test_r4_the_fare_comes_from_the_reserve_and_then_the_hand(saved, held, left):
    game = play(rally(reserve={0: {"wood": saved}}, hand={0: {"wood": held}}), "drive h0")
    assert (reserve(game).get("wood", 0), hand(game).get("wood", 0)) == left
    assert (car(game), bank(game)["wood"]) == ("h0", 19 - sum(left))


def test_r4_only_the_hexs_own_resource_pays():
    game = rally(reserve={0: {"wood": 2}, 1: {"wood": 9}}, hand={0: PLENTY | {"wood": 3}})
    refused(game, "drive h0", "fare is 6 wood")


def test_r4_only_adjacent_hexes():
    game = rally(hand=RICH, car={0: "h4"})
    assert offered(game, "drive") == names("h", [0, 1, 3, 5, 8, 9])
    refused(game, "drive h4")
    refused(game, "drive h10", "not beside")


def test_r4_the_robber_neither_blocks_nor_changes_a_fare():
    game = play(rally(hand={0: {"wood": 7, "ore": 3}}, robber="h0"), "drive h0", "drive h4")
    assert hand(game) == {"wood": 1}


@pytest.mark.parametrize(
    ("roads", "fare"), [({0: along(4, 8)}, 5), ({1: along(4, 8)}, 9), ({0: along(4, 1, 5, 9)}, 9)]
)
def test_r5_the_drivers_own_road_on_the_edge_crossed_halves_the_fare(roads, fare):
    def setting(bricks):
        return rally(car={0: "h0"}, hand={0: {"brick": bricks}}, roads=roads)

    refused(setting(fare - 1), "drive h1", f"fare is {fare} brick")
    assert hand(play(setting(10), "drive h1")) == {"brick": 10 - fare}


def test_r5_ruling_a_coast_road_counts_when_leaving_the_sea():
    assert hand(play(rally(hand={0: {"wood": 3}}, roads={0: along(0, 3)}), "drive h0")) == {}
    refused(rally(hand={0: {"wood": 3}}, roads={0: along(0, 4)}), "drive h0")


def test_r6_any_number_of_hexes_in_any_direction():
    game = rally(
        hexes={0: "wood 2", 1: "brick 2"}, car={0: "h0"}, hand=RICH, roads={0: along(4, 8)}
    )
    play(game, *["drive h1", "drive h0"] * 19)
    assert (car(game), hand(game)) == ("h0", {"sheep": 19, "wheat": 19, "ore": 19})
    refused(game, "drive h1", "cannot pay")


def test_r7_entering_the_desert_is_free_and_takes_no_throw():
    game = rally(car={0: "h4"})
    assert (offered(game, "drive"), game.odds("drive h9")) == ({"h9"}, [])
    assert car(play(game, "drive h9")) == "h9"


def test_r7_ruling_only_a_hex_whose_fare_can_be_paid_may_be_named():
    game = rally(car={0: "h9"}, hand={0: {"ore": 3, "brick": 2}}, roads={0: along(23, 29)})
    assert offered(game, "drive") == {"h4", "h8"}
    assert chances(game, "drive h4") == {n: 6 - abs(7 - n) for n in range(2, 13)}


@pytest.mark.parametrize("throw", range(2, 13))
def test_r7_a_throw_at_or_under_the_number_leaves(throw):
    game = rally(car={0: "h9"}, hand={0: {"ore": 5}}, roads={0: along(30, 35)})
    play(game, ("drive h14", throw))
    assert (car(game), hand(game)) == (("h14", {"ore": 2}) if throw <= 5 else ("h9", {"ore": 5}))


def test_r7_a_failed_throw_ends_only_this_turns_driving():
    game = rally(car={0: "h9", 1: "h4"}, hand={0: PLENTY, 1: {"ore": 1}}, settlements={0: [53]})
    refused(play(game, ("drive h4", 4)), "drive h8", "stuck")
    assert not offered(game, "drive")
    play(game, "reserve ore", "bank sheep ore", "city c53").trade(1, {"wood": 1}, {"ore": 1})
    assert offered(quiet_turns(game), "drive") == {"h9"}
    assert "h4" in offered(quiet_turns(game, 2), "drive")


@pytest.mark.parametrize("throw", [6, 7])
def test_r7_the_throw_produces_nothing_and_moves_no_robber(throw):
    game = rally(car={0: "h9"}, hand={0: {"wood": 10}, 1: {"ore": 9}}, cities={2: [0]})
    play(game, ("drive h5", throw))
    assert (hands(game), step(game)) == ([{}, {"ore": 9}, {}], ("main", 0))


def test_r7_every_exit_takes_its_own_throw():
    game = play(rally(car={0: "h9"}, hand={0: {"ore": 9}}), ("drive h4", 2), "drive h9")
    assert len(game.odds("drive h4")) == 36


STOCKED = {"hand": {1: {"wood": 1}, 2: {"wheat": 1}}, "reserve": {1: {"ore": 2, "sheep": 1}}}


def test_r8_ruling_a_car_exposes_the_reserve_and_a_building_the_hand():
    game = robbing("h0", car={0: "h0", 1: "h0", 2: "h4"}, settlements={2: [0]}, **STOCKED)
    assert set(game.legal_actions()) == {"steal_reserve 1", "steal 2"}


@pytest.mark.parametrize("options", [None, TALLY])
def test_r8_one_random_card_goes_into_the_hand(options):
    game = robbing("h0", options=options, car={1: "h0"}, settlements={1: [0]}, **STOCKED)
    assert set(game.legal_actions()) == {"steal_reserve 1", "steal 1"}
    assert dict(game.odds("steal_reserve 1")) == {"sheep": 1, "ore": 2}
    assert game.odds("steal 1") == [("wood", 1)]
    play(game, ("steal_reserve 1", "ore"))
    assert (hands(game)[:2], reserve(game, 1)) == (
        [{"ore": 1}, {"wood": 1}],
        {"sheep": 1, "ore": 1},
    )
    assert (step(game), bank(game)["ore"]) == (("main", 0), 18 if options else 17)


def test_r8_a_soldier_works_the_same_way():
    game = rally(cards={0: {"soldier": 1}}, car={1: "h4"}, **STOCKED)
    assert hand(play(game, "soldier", "robber h4", ("steal_reserve 1", "sheep"))) == {"sheep": 1}


def test_r8_a_reserve_is_safe_everywhere_else():
    assert step(robbing("h0", **STOCKED)) == ("main", 0)
    assert robbing("h0", car={1: "h4"}, cities={1: [0]}, **STOCKED).legal_actions() == ["steal 1"]


def test_r8_an_empty_reserve_gives_nothing():
    game = play(robbing("h0", car={2: "h0"}, **STOCKED), "steal_reserve 2")
    assert (hand(game), hand(game, 2), step(game)) == ({}, {"wheat": 1}, ("main", 0))


def test_r8_a_tallied_card_that_the_bank_lacks_is_not_invented():
    state = {"car": {1: "h0"}, "reserve": {1: {"ore": 2}}}
    held = {0: {"ore": 6}, 1: {"ore": 6}, 2: {"ore": 7}}
    game = play(robbing("h0", options=TALLY, hand=held, **state), "steal_reserve 1")
    assert (hand(game), bank(game)["ore"], reserve(game, 1)) == ({"ore": 6}, 0, {"ore": 1})


def test_r9_twelve_points():
    game = rally(hand={0: PLENTY}, settlements={0: [0, 53]}, bonus_points={0: 8})
    assert play(game, "city c0").result is None
    assert play(game, "city c53").result == ((0,), "points", (12, 0, 0))


def test_r9_the_southernmost_hex_wins_whatever_the_points():
    game = play(rally(hand=RICH, car={0: "h13"}, cities={1: [0]}), "drive h16", "drive h17")
    assert game.result is None
    assert play(game, "drive h18").result == ((0,), "finish", (0, 2, 0))
