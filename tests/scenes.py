"""Hand-made positions, and short ways to look at a game. All through the public API.

Every scene for up to four is on this island, unless it changes some hexes. Each hex is shown with
its corners from the northern one clockwise.

    h0 wood 6      0  4  8 12  7  3        h10 wheat 9    19 25 31 36 30 24
    h1 brick 9     1  5  9 13  8  4        h11 wood 8     20 26 32 37 31 25
    h2 sheep 4     2  6 10 14  9  5        h12 sheep 10   28 34 39 43 38 33
    h3 wheat 5     7 12 17 22 16 11        h13 wheat 11   29 35 40 44 39 34
    h4 ore 3       8 13 18 23 17 12        h14 ore 5      30 36 41 45 40 35
    h5 wood 10     9 14 19 24 18 13        h15 brick 12   31 37 42 46 41 36
    h6 sheep 11   10 15 20 25 19 14        h16 wood 3     39 44 48 51 47 43
    h7 ore 8      16 22 28 33 27 21        h17 sheep 2    40 45 49 52 48 44
    h8 brick 4    17 23 29 34 28 22        h18 wheat 6    41 46 50 53 49 45
    h9 desert     18 24 30 35 29 23

The rows are h0-2, h3-6, h7-11, h12-15 and h16-18, and h19-22 are the sea to the north.
"""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from hexstead import Game, IllegalAction

RESOURCES = ("wood", "brick", "sheep", "wheat", "ore")
CARDS = ("soldier", "victory_point", "road_building", "year_of_plenty", "monopoly")
ISLAND = (
    *("wood 6", "brick 9", "sheep 4"),
    *("wheat 5", "ore 3", "wood 10", "sheep 11"),
    *("ore 8", "brick 4", "desert 0", "wheat 9", "wood 8"),
    *("sheep 10", "wheat 11", "ore 5", "brick 12"),
    *("wood 3", "sheep 2", "wheat 6"),
)
HARBOURS = {(0, 3): "any", (1, 5): "ore"}
PLENTY = dict.fromkeys(RESOURCES, 6)
# Paths of corners that do not touch each other.
NORTH = (3, 0, 4, 1, 5, 2, 6, 10, 15, 20, 26, 32)
MIDDLE = (21, 16, 22, 17, 23, 18, 24, 19, 25, 31)
SOUTH = (33, 38, 43, 47, 51, 48, 52, 49, 53, 50, 46, 42)


def seen(game, seat=None):
    return game.view(seat).to_dict()


@cache
def layout(players=3):
    """The hexes, corners and edges, which are the same on every island of one size."""
    return seen(Game("base", players, seed=0))["board"]


@cache
def edge(a, b, players=3):
    ends = {f"c{a}", f"c{b}"}
    return next(e["id"] for e in layout(players)["edges"] if set(e["corners"]) == ends)


def road(a, b):
    return f"road {edge(a, b)}"


def along(*corners, players=3):
    return [edge(a, b, players) for a, b in pairwise(corners)]


def board(hexes=None):
    """The island above, but for `hexes`, such as {9: "wood 5"}."""
    tiles = [tile.split() for tile in (dict(enumerate(ISLAND)) | (hexes or {})).values()]
    sides = {e["id"]: e["hexes"] for e in layout()["edges"]}
    return {
        "hexes": [
            {"at": list(hex_["at"]), "terrain": terrain, "number": int(number) or None}
            for hex_, (terrain, number) in zip(layout()["hexes"], tiles, strict=False)
        ],
        "harbours": [
            {"edge": [list(at) for at in sides[edge(*ends)]], "trades": trades}
            for ends, trades in HARBOURS.items()
        ],
    }


def scene(rules="base", players=3, *, options=None, hexes=None, steps=("main",), **state):
    """The first turn of a game in which nothing is built or held but what `state` says.

    Pieces are {seat: places}, and fields with a row for each seat are {seat: row}.
    """
    island = board(hexes) if players <= 4 else None
    position = Game(rules, players, seed=0, options=options, board=island).position()
    fields = position["state"]
    fields["turn"] = state.get("active", 0) + 1
    for name, value in state.items():
        if name in ("roads", "settlements", "cities"):
            prefix = "" if name == "roads" else "c"
            value = {f"{prefix}{at}": seat for seat, places in value.items() for at in places}
        elif isinstance(fields.get(name), list):
            value = [value.get(seat, usual) for seat, usual in enumerate(fields[name])]
        fields[name] = value
    position["steps"] = [{"name": name, "seat": fields["active"]} for name in steps]
    return Game.from_position(position)


def rolling(*args, **state):
    return scene(*args, steps=("roll", "main"), **state)


def changed(game, **state):
    """The same position with some fields replaced."""
    position = game.position()
    position["state"] |= state
    return Game.from_position(position)


def play(game, *moves):
    """Each move is an action, or an action and its outcome."""
    for move in moves:
        game.apply(*([move] if isinstance(move, str) else move))
    return game


def quiet_turns(game, turns=1):
    """End the turn so many times, each followed by a roll that only h17 answers to."""
    return play(game, *["end_turn", ("roll", 2)] * turns)


def refused(game, action, why=None):
    """Check that an action is not listed, and that trying it gives a reason and changes nothing."""
    before = game.position()
    assert action not in game.legal_actions()
    with pytest.raises(IllegalAction, match=why):
        game.apply(action)
    assert game.position() == before


def no_trade(game, partner, give, get, why):
    before = game.position()
    with pytest.raises(IllegalAction, match=why):
        game.trade(partner, give, get)
    assert game.position() == before


def offered(game, verb):
    """The words that may follow a verb now."""
    actions = (action.partition(" ") for action in game.legal_actions())
    return {words for name, _, words in actions if name == verb}


def names(prefix, numbers):
    return {f"{prefix}{n}" for n in numbers}


def field(game, name):
    return game.position()["state"][name]


def hands(game):
    return field(game, "hand")


def hand(game, seat=0):
    return hands(game)[seat]


def bank(game):
    return seen(game)["bank"]


def step(game):
    """The current step's name and seat."""
    now = seen(game)["step"]
    return now["name"], now["seat"]


def about(game, seat=0):
    """What a seat knows of itself."""
    return seen(game, seat)["seats"][seat]


def chances(game, action):
    """The weight of each sum that an action's two dice or cards can give."""
    sums = Counter()
    for pair, weight in game.odds(action):
        sums[sum(pair)] += weight
    return dict(sums)


def touching(hexes):
    """Each pair of neighbours among a view's hexes."""
    at = {tuple(hex_["at"]): hex_ for hex_ in hexes if hex_["terrain"] != "sea"}
    ways = ((1, 0), (0, 1), (-1, 1))
    return [(at[q, r], at[q + x, r + y]) for q, r in at for x, y in ways if (q + x, r + y) in at]


def land(game):
    return [hex_ for hex_ in seen(game)["board"]["hexes"] if hex_["terrain"] != "sea"]


def through_opening(game):
    while not game.turn:
        game.apply(game.legal_actions()[0])
    return game


def pile(*values):
    """Production cards, as a position lists them."""
    return dict(Counter(map(str, values)))


def drawing(rules="terraformers", **state):
    """A scene in which any sum can be drawn next."""
    state.setdefault("deck", pile(*range(1, 7), *range(1, 7)))
    return scene(rules, steps=("draw", "main"), **state)


def to_main(game):
    """Pass up every settlement move that is left of a draw."""
    while not game.result and step(game)[0] == "move_settlement":
        game.apply("pass")
    return game


def number(game, hex_):
    return land(game)[hex_]["number"]
