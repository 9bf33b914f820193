"""Whole games that people played, replayed move by move. The files are not part of the project."""

import json
import os
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from hexstead import Game

DEFAULT = Path(__file__).resolve().parents[3] / "shared" / "real-games"
FOLDER = Path(os.environ.get("HEXSTEAD_REAL_GAMES") or DEFAULT)
ABSENT = pytest.mark.skip(reason=f"no games in {FOLDER}; set HEXSTEAD_REAL_GAMES to their folder")
GAMES = [pytest.param(path, id=path.stem) for path in sorted(FOLDER.glob("*.json"))]


def one_by_one(cards):
    return list(Counter(cards).elements())


def between(hexes):
    return frozenset(map(tuple, hexes))


class Replayer:
    """Has a method for each kind of move in the files."""

    def __init__(self, source):
        board = {key: source[key] for key in ("hexes", "harbours")}
        self.game = Game("base", players=source["players"], seed=0, board=board)
        board = self.game.view(None).to_dict()["board"]
        self.places = {between(p["hexes"]): p["id"] for p in board["corners"] + board["edges"]}
        self.places |= {between([hex_["at"]]): hex_["id"] for hex_ in board["hexes"]}
        self.discards = {}

    def seat(self, seat):
        return self.game.view(seat).to_dict()["seats"][seat]

    def step(self):
        return self.game.view(None).to_dict()["step"]["name"]

    def make(self, move):
        if move["do"] != "discard":
            assert not self.discards, "these seats had nothing to discard"
            assert self.game.actor == move["seat"]
        getattr(self, move["do"])(move)

    def settlement(self, move):
        self.game.apply(f"{move['do']} {self.places[between(move['corner'])]}")

    city = settlement

    def road(self, move):
        self.game.apply(f"road {self.places[between(move['edge'])]}")

    def roll(self, move):
        self.game.apply("roll", outcome=move["dice"])
        hands = [+Counter(self.seat(seat)["hand"]) for seat in range(self.game.players)]
        assert hands == [+Counter(hand) for hand in move["hands"]]

    def discard(self, move):
        """People answered in any order, and the game asks in seat order."""
        self.discards[move["seat"]] = one_by_one(move["cards"])
        while self.step() == "discard" and self.game.actor in self.discards:
            seat = self.game.actor
            for card in self.discards.pop(seat):
                assert self.game.actor == seat
                self.game.apply(f"discard {card}")

    def robber(self, move):
        self.game.apply(f"robber {self.places[between([move['hex']])]}")
        victim, stolen = move.get("victim"), move.get("stolen")
        if victim is None and self.step() == "steal":
            # The files name no victim when the one chosen had nothing to give.
            victims = [int(action.split()[1]) for action in self.game.legal_actions()]
            victim = min(victims, key=lambda seat: self.seat(seat)["hand_size"])
        if victim is not None:
            assert stolen is not None or self.seat(victim)["hand_size"] == 0
            self.game.apply(f"steal {victim}", outcome=stolen)

    def trade(self, move):
        self.game.trade(move["partner"], move["give"], move["get"])

    def bank_trade(self, move):
        before = self.seat(move["seat"])
        lots = one_by_one({kind: n // before["rates"][kind] for kind, n in move["give"].items()})
        orders = permutations(one_by_one(move["get"]))
        gets = next(order for order in orders if all(map(str.__ne__, lots, order)))
        for give, get in zip(lots, gets, strict=True):
            self.game.apply(f"bank {give} {get}")
        expected = Counter(before["hand"]) + Counter(move["get"]) - Counter(move["give"])
        assert +Counter(self.seat(move["seat"])["hand"]) == expected

    def buy_card(self, move):
        self.game.apply("buy_card", outcome=move["card"])

    def play_card(self, move):
        card = move["card"]
        self.game.apply(f"monopoly {move['resource']}" if card == "monopoly" else card)
        for resource in one_by_one(move.get("take") or {}):
            self.game.apply(f"take {resource}")

    def end_turn(self, move):
        self.game.apply("end_turn")


@pytest.mark.parametrize("path", GAMES or [pytest.param(None, marks=ABSENT)])
def test_real_games(path):
    source = json.loads(path.read_bytes())
    replayer = Replayer(source)
    for number, move in enumerate(source["moves"]):
        if replayer.game.result:
            break  # a winning soldier still moved the robber there
        try:
            replayer.make(move)
        except Exception as error:
            error.add_note(f"at move {number}: {move}")
            raise
    assert replayer.game.result == ((source["winner"],), "points", tuple(source["points"]))
