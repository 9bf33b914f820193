"""From a `.game` file to rules, options and a map, with a note of whatever is not kept."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from textwrap import shorten

from hexstead.board.geometry import CORNERS, SIDES, Axial, beside, corner_of
from hexstead.board.maps import GOLD, MAIN, SEA
from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.maps import text as maps
from hexstead.engine.maps.drawing import write_drawing
from hexstead.engine.maps.faults import MapFault
from hexstead.engine.state import core
from hexstead.language.text import t
from hexstead.rules.pioneers.game_file import POINT_CARDS, GameFile

_CARDS = {"soldier": "soldier", "road_building": "road", "year_of_plenty": "plenty"}
_CARDS |= {"monopoly": "monopoly"}
_PIECES = {"road": "roads", "settlement": "settlements", "city": "cities", "ship": "ships"}
_MOST_CALM_ROUNDS = 50
_KEYWORD_OF = {"target": "victory-points", "bank": "resource-count"}
_KEYWORD_OF |= {"new_islands": "island-discovery-bonus"}


def _shown(text: str, longest: int) -> str:
    plain = "".join(c if maps.can_be_shown(c) else " " for c in text)
    return shorten(plain, longest, placeholder="...")


class Translation:
    def __init__(self, game: GameFile) -> None:
        self._game = game
        self._notes: list[str] = []
        self._land = {at: tile for at, tile in game.tiles.items() if tile.terrain != SEA}
        self._sails = game.count("num-ships") > 0 and len(self._land) < len(game.tiles)
        self._shuffles = game.has("random-terrain")
        self._first_row = 0

    def parts(self) -> Json:
        """As a rule file would state them."""
        game = self._game
        with self._on_line_of("num-players"):
            players = reading.whole(game.count("num-players"), 2, core.SEATS)
        with self._on_line_of("num-settlements"):
            if game.count("num-settlements") < 2:
                raise InvalidInput(t("each player needs two settlements for the opening"))
        with self._on_line_of("map"):
            if not self._land:
                raise InvalidInput(t("it needs some land"))
        self._note_what_is_left_out()
        options, table = self._options(), self._stock() | self._island()
        about = filter(None, [_shown(" ".join(game.about), 1000)])
        table |= {"title": _shown(game.title, 80), "players": [2, players]}
        options[maps.OPTION] = maps.write_map(table | {"notes": [*self._notes, *about]})
        extends = "seafaring" if self._sails else "base"
        return {"extends": extends, "players": players, "options": options}

    @contextmanager
    def pointing_into_file(self) -> Iterator[None]:
        """Tell any mistake in the map that was made by the line of the file that it came from."""
        try:
            yield
        except MapFault as fault:
            lines = self._game.lines
            line = lines.get(_KEYWORD_OF.get((*fault.keys, "")[0], ""), lines["map"])
            if fault.cell is not None:
                row = self._first_row + fault.cell[0]
                line = next((t.line for at, t in self._game.tiles.items() if at[1] == row), line)
            fault.what = fault.facts["reason"]
            fault.set_line(line)
            raise

    @contextmanager
    def _on_line_of(self, keyword: str) -> Iterator[None]:
        line = self._game.lines.get(keyword)
        with reading.within(t("line {line}: {what}", line=line, what=keyword) if line else keyword):
            yield

    def _note_what_is_left_out(self) -> None:
        game = self._game
        for keyword, things in (("num-bridges", "Bridges"), ("num-city-walls", "City walls")):
            if count := game.count(keyword):
                self._notes.append(f"{things} are left out; the file gives each player {count}.")
        if game.has("check-victory-at-end-of-turn"):
            self._notes.append("A player wins at once, and not at the end of the turn.")
        if game.new_rules:
            self._notes.append(
                f"Unknown rules are left out: {_shown(', '.join(game.new_rules), 200)}."
            )
        if not self._sails and (game.has("use-pirate") or game.has("island-discovery-bonus")):
            self._notes.append("Without ships, there is no pirate and no points for new islands.")

    def _options(self) -> Json:
        game = self._game
        options: Json = {
            "trade_first": game.has("strict-trade"),
            "player_trades": game.has("domestic-trade"),
            "calm_rounds": (0, 2, _MOST_CALM_ROUNDS)[game.count("sevens-rule")],
        }
        if options["calm_rounds"] == _MOST_CALM_ROUNDS:
            self._notes.append(f"Sevens stay away for {_MOST_CALM_ROUNDS} rounds, not for ever.")
        if game.has("use-dice-deck"):
            unseen = game.numbers.get("num-removed-dice-cards", 5)
            options["dice"] = "short_deck" if unseen else "deck"
            if game.numbers.get("num-dice-decks", 2) != 1 or unseen not in (0, 5):
                self._notes.append(f"The dice are one deck of 36, with {5 * bool(unseen)} unseen.")
        return options

    def _at_most(self, count: int, most: int, what: str) -> int:
        if count > most:
            self._notes.append(f"The file's {count} {what} are cut to the limit of {most}.")
        return min(count, most)

    def _stock(self) -> Json:
        count = self._game.count
        cards = {card: count(f"develop-{theirs}") for card, theirs in _CARDS.items()}
        cards["victory_point"] = sum(count(f"develop-{card}") for card in POINT_CARDS)
        stock: Json = {
            "target": self._at_most(count("victory-points"), maps.MOST_POINTS, "points to win"),
            "bank": self._at_most(count("resource-count"), maps.MOST_IN_BANK, "cards a resource"),
            "supply": {
                piece: self._at_most(count(f"num-{plural}"), maps.MOST_PIECES, plural)
                for piece, plural in _PIECES.items()
                if self._sails or piece != "ship"
            },
            "cards": {
                card: self._at_most(n, maps.MOST_CARDS, f"{card.replace('_', ' ')} cards")
                for card, n in cards.items()
            },
        }
        if self._sails:
            stock["pirate"] = self._game.has("use-pirate")
            stock["new_islands"] = self._game.lists.get("island-discovery-bonus", [])
        return stock

    def _island(self) -> Json:
        """Without ships the sea is of no use, so it becomes holes."""
        words = dict.fromkeys(self._game.tiles if self._sails else (), "~")
        pool = self._draw_land(words)
        pool["harbours"] = self._draw_harbours(words)
        pirates = [at for at, tile in self._game.tiles.items() if tile.pirate]
        if pirates and self._sails and self._game.has("use-pirate"):
            words[pirates[-1]] += ":pirate"
        closed = set(self._game.closed)
        for at in self._land if closed else ():
            corners = {corner_of(at, name) for name in CORNERS}
            if corners <= self._game.closed:
                words[at] += ":closed"
                closed -= corners
        for corner in sorted(closed):
            for at in [at for at in corner if at in self._land][:1]:
                name = next(name for name in CORNERS if corner_of(at, name) == corner)
                words[at] += f":closed={name}"
        with self._on_line_of("map"):
            rows, (_, self._first_row) = write_drawing(words)
        return {"hexes": rows, "pools": {MAIN: pool}}

    def _draw_land(self, words: dict[Axial, str]) -> Json:
        tiles = self._game.tiles
        ranked = sorted((t.order, at) for at, t in tiles.items() if t.order is not None)
        deserts = [at for _, at in ranked if tiles[at].terrain == "desert"]
        # Chits go round in the tiles' order. A sea tile that has a place in it uses one up.
        takers = [at for _, at in ranked if tiles[at].terrain != "desert"]
        chits = dict(zip(takers, cycle(self._game.lists["chits"])))
        loose = [at for at, tile in self._land.items() if self._shuffles and not tile.pinned]
        deserts_move = not set(loose).isdisjoint(deserts)
        for at, tile in self._land.items():
            words[at] = f"{tile.terrain}-{chits[at]}" if at in chits else tile.terrain
        for at in loose:
            words[at] = "?" if deserts_move else f"?-{chits[at]}"
        if deserts and not deserts_move:
            words[deserts[0]] += ":robber"
        pool: Json = {"terrains": dict(Counter(tiles[at].terrain for at in loose))} if loose else {}
        if deserts_move:
            pool["numbers"] = [chits[at] for at in loose if at in chits]
            self._notes.append("The numbers are shuffled too, and not laid in the file's order.")
        return pool

    def _draw_harbours(self, words: dict[Axial, str]) -> dict[str, int]:
        loose, useless = Counter[str](), 0
        for at, tile in self._game.tiles.items():
            if tile.trades is None:
                continue
            shore = beside(at, tile.side)
            if shore not in self._land or tile.trades == GOLD:
                useless += 1
                continue
            is_loose = self._shuffles and not tile.pinned
            side = SIDES[SIDES.index(tile.side) - 3]
            words[shore] += f":{side}={'?' if is_loose else tile.trades}"
            loose[tile.trades] += is_loose
        if useless:
            self._notes.append(
                f"Harbours that face no land, or trade gold, are left out: {useless}."
            )
        return dict(+loose)
