"""Dealing a map, each hex and harbour from its own pool."""

from collections import Counter, defaultdict

from hexstead.board.components import Components
from hexstead.board.maps import MAIN, Pool
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import InvalidInput
from hexstead.engine.state import core, dealing
from hexstead.engine.state.buffer import State
from hexstead.engine.state.dealing import Dealer
from hexstead.engine.turns.chance import Stream
from hexstead.language.text import t

_SWAPS_A_HEX = 100


def is_one_shuffle(tiles: Tiles, components: Components) -> bool:
    """Whether a dealer that knows nothing of maps can deal this one."""
    assert tiles.map is not None
    fertile = {terrain.name for terrain in components.terrains if terrain.takes_chip}
    wet = {terrain.name for terrain in components.terrains if terrain.water}
    return (
        not tiles.numbers
        and all(pool.fog for pool in tiles.pools.values())
        and fertile.isdisjoint(tiles.fixed.values())
        and wet.isdisjoint(tiles.terrains)
        and sum(tiles.terrains.values()) + len(tiles.fixed) == len(tiles.shape.land)
        and all(one.trades is None and one.pool == MAIN for one in tiles.map.harbours.values())
    )


def _deal_out(
    state: State, first: int, places: list[int], things: bytearray, stream: Stream
) -> None:
    """Those that are left over stay at the start of `things`."""
    left = len(things)
    for place in places:
        drawn = stream.below(left)
        left -= 1
        state.cells[first + place] = things[drawn]
        things[drawn] = things[left]


def _part_reds(state: State, lot: list[int], stream: Stream) -> None:
    cells = state.cells
    chips = state.at.chip
    for hex_ in lot:
        chip = cells[chips + hex_]
        if dealing.is_red(chip) and _is_beside_red(state, hex_):
            cells[chips + hex_] = 0
            home = hex_
            for _ in range(_SWAPS_A_HEX):
                other = lot[stream.below(len(lot))]
                if not dealing.is_red(cells[chips + other]) and not _is_beside_red(state, other):
                    home = other
                    break
            cells[chips + hex_] = cells[chips + home]
            cells[chips + home] = chip


def _is_beside_red(state: State, hex_: int) -> bool:
    for way in range(6 * hex_, 6 * hex_ + 6):
        beside = state.grid.hex_neighbours[way]
        if beside != core.NONE and dealing.is_red(state.cells[state.at.chip + beside]):
            return True
    return False


class MapDealer(Dealer):
    """Red chips are kept apart so far as their pools, and those that are fixed, allow it."""

    def __init__(self, tiles: Tiles, components: Components) -> None:
        super().__init__(tiles, components)
        drawn, shape = tiles.map, tiles.shape
        assert drawn is not None
        terrain = {name: n for n, name in enumerate(components.names()["terrain"])}
        kind = {name: n for n, name in enumerate(components.harbours)}
        main = Pool(tiles.terrains, tiles.chips, Counter(tiles.harbours))
        pools = {MAIN: main, **tiles.pools}
        self._laid = bytes([terrain.get(tiles.fixed.get(at, ""), 0) for at in shape.land])
        self._pinned = bytes([tiles.numbers.get(at, 0) for at in shape.land])
        self._built: list[tuple[int, int]] = []  # the harbours that are not dealt
        self._shores = [
            (edge, shape.hex_at[at])
            for edge in shape.harbours
            for at in shape.edges[edge]
            if at in drawn.hexes and at not in shape.water
        ]
        pinned, loose, numbered, coves = [defaultdict[str, list[int]](list) for _ in range(4)]
        for n, at in enumerate(shape.land):
            if at not in tiles.fixed:
                (pinned if at in tiles.numbers else loose)[drawn.hexes[at].pool].append(n)
            if at not in tiles.numbers and at not in shape.water:
                numbered[drawn.hexes[at].number_pool].append(n)
        for edge in shape.harbours:
            harbour = drawn.harbours.get(shape.edges[edge])
            if harbour and harbour.trades:
                self._built.append((edge, kind[harbour.trades]))
            else:
                coves[harbour.pool if harbour else MAIN].append(edge)
        # For each pool, some places and what is dealt to them.
        self._terrains: list[tuple[list[int], list[int], bytes, bytes]] = []
        self._chips: list[tuple[list[int], bytes]] = []
        self._harbours: list[tuple[list[int], bytes]] = []
        for name, pool in pools.items():
            mix = [terrain[one] for one in Counter(pool.terrains).elements()]
            takers = bytes([one for one in mix if components.terrains[one].takes_chip])
            bare = bytes([one for one in mix if not components.terrains[one].takes_chip])
            kinds = bytes([kind[one] for one in Counter(pool.harbours).elements()])
            self._terrains.append((pinned[name], loose[name], takers, bare))
            self._chips.append((numbered[name], bytes(pool.numbers or ())))
            self._harbours.append((coves[name], kinds))
        self._check(list(pools), tiles)

    def _check(self, names: list[str], tiles: Tiles) -> None:
        """The map was sound as it was drawn, but other rules may have changed its box."""
        fixed = {tiles.shape.hex_at[at] for at in tiles.fixed}
        for n, name in enumerate(names):
            pinned, loose, takers, bare = self._terrains[n]
            places, chips = self._chips[n]
            coves, kinds = self._harbours[n]
            needed = sum([self.takes_chip[self._laid[at]] for at in fixed.intersection(places)])
            for other in self._terrains:
                needed += min(len(other[2]) - len(other[0]), len({*other[1]}.intersection(places)))
            if len(takers) < len(pinned) or len(takers + bare) < len(pinned + loose):
                raise InvalidInput(t("the map's pool {name} has too few terrains", name=repr(name)))
            if len(chips) < needed or len(kinds) < len(coves):
                raise InvalidInput(
                    t("the map's pool {name} has too few numbers or harbours", name=repr(name))
                )

    def deal(self, state: State, stream: Stream) -> None:
        cells = state.cells
        first = state.at.terrain
        for hex_ in range(state.grid.hexes):
            cells[first + hex_] = self._laid[hex_]
        for pinned, loose, numbered, bare in self._terrains:
            # A hex with a number of its own must get a terrain that takes one.
            left = bytearray(numbered)
            _deal_out(state, first, pinned, left, stream)
            _deal_out(state, first, loose, left[: len(left) - len(pinned)] + bare, stream)
        self.lay_chips(state, stream)
        for edge, trades in self._built:
            cells[state.at.harbour + edge] = trades
        for places, kinds in self._harbours:
            _deal_out(state, state.at.harbour, places, bytearray(kinds), stream)
        for edge, hex_ in self._shores:
            if state.kit.crops[cells[first + hex_]] == core.WATER:
                cells[state.at.harbour + edge] = core.NONE

    def lay_chips(self, state: State, stream: Stream) -> None:
        cells = state.cells
        for hex_ in range(state.grid.hexes):
            cells[state.at.chip + hex_] = self._pinned[hex_]
        lots = []
        for places, numbers in self._chips:
            lot = []
            for hex_ in places:
                if self.takes_chip[cells[state.at.terrain + hex_]]:
                    lot.append(hex_)
            _deal_out(state, state.at.chip, lot, bytearray(numbers), stream)
            lots.append(lot)
        if self.for_dice:
            for lot in lots:
                _part_reds(state, lot, stream)
