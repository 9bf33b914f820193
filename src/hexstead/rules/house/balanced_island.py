"""A balanced island: dealt as usual, then mended by swapping tiles and chips."""

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import InvalidInput
from hexstead.engine.native import arrays, bits
from hexstead.engine.state import core, dealing
from hexstead.engine.state.buffer import State
from hexstead.engine.state.dealing import Dealer
from hexstead.engine.turns.chance import Stream
from hexstead.language.text import t

_BEST_CORNER = 12  # pips
_SPREAD = 0.75  # pips a hex by which a resource may be richer or poorer than the island
_SWAPS = 600  # before dealing afresh
_THINNINGS = 200
_DEALS = 20_000  # for 19 hexes, which need a few hundred at most; a large map gets fewer


def _pips(chip: int) -> int:
    return 6 - abs(chip - 7) if chip else 0


def _swap(state: State, row: int, a: int, b: int) -> None:
    cells = state.cells
    cells[row + a], cells[row + b] = cells[row + b], cells[row + a]


class BalancedDealer(Dealer):
    def __init__(self, tiles: Tiles, components: Components) -> None:
        super().__init__(tiles, components)
        self._memory: list[object] = []
        yields = [int(terrain.yields is not None) for terrain in components.terrains]
        self.fertile = arrays.table(self._memory, yields + [0] * (core.TERRAINS - len(yields)))

    def deal(self, state: State, stream: Stream) -> None:
        for _ in range(_DEALS * 19 * 19 // (state.grid.hexes * state.grid.hexes)):
            Dealer.deal(self, state, stream)
            if (self.for_dice or not self._lush_corners(state)) and self._mend(state, stream):
                return
        # On a larger island without dice, hardly any deal is free of lush corners by luck.
        for _ in range(0 if self.for_dice else _THINNINGS):
            Dealer.deal(self, state, stream)
            if self._thin(state, stream) and self._mend(state, stream):
                return
        raise InvalidInput(t("this island is too large or too uneven to be balanced"))

    def _thin(self, state: State, stream: Stream) -> bool:
        """Swap whole hexes until no corner is lush."""
        fixed = {place for place, _ in self.fixed}
        hexes = [hex_ for hex_ in range(state.grid.hexes) if hex_ not in fixed]
        lush = self._lush_corners(state)
        for _ in range(100 * len(hexes)):
            if not lush:
                break
            a = hexes[stream.below(len(hexes))]
            b = hexes[stream.below(len(hexes))]
            _swap(state, state.at.terrain, a, b)
            after = self._lush_corners(state)
            if after <= lush:
                lush = after
                _swap(state, state.at.chip, a, b)
            else:
                _swap(state, state.at.terrain, a, b)
        return not lush

    def _lush_corners(self, state: State) -> int:
        """Without dice, pips mean nothing, and a corner is too rich if it touches no desert."""
        found = 0
        for corner in range(state.grid.corners):
            lush = 0
            for way in range(3 * corner, 3 * corner + 3):
                hex_ = state.grid.corner_hexes[way]
                if hex_ != core.NONE:
                    lush += self.fertile[state.cells[state.at.terrain + hex_]]
            found += bits.one_if(lush == 3)
        return found

    def _mend(self, state: State, stream: Stream) -> bool:
        hexes = [hex_ for hex_ in range(state.grid.hexes) if self.fertile[state.terrain(hex_)]]
        flaws = self._flaws(state)
        for _ in range(_SWAPS):
            if not flaws:
                break
            row = state.at.chip if stream.below(2) else state.at.terrain
            a = hexes[stream.below(len(hexes))]
            b = hexes[stream.below(len(hexes))]
            _swap(state, row, a, b)
            after = self._flaws(state)
            if after <= flaws:
                flaws = after
            else:
                _swap(state, row, a, b)
        return not flaws

    def _flaws(self, state: State) -> int:
        cells = state.cells
        chips = state.at.chip
        terrains = state.at.terrain
        flaws = 0
        for a in range(state.grid.hexes):
            for way in range(6 * a, 6 * a + 6 * bits.one_if(cells[chips + a] != 0)):
                b = state.grid.hex_neighbours[way]
                if b > a and cells[chips + b]:
                    flaws += bits.one_if(cells[terrains + a] == cells[terrains + b])
                    flaws += bits.one_if(cells[chips + a] == cells[chips + b])
                    if self.for_dice and dealing.is_red(cells[chips + a]):
                        flaws += bits.one_if(dealing.is_red(cells[chips + b]))
        if not self.for_dice:
            return flaws
        for corner in range(state.grid.corners):
            if state.grid.corner_hexes[3 * corner + 2] != core.NONE:
                pips = 0
                for way in range(3 * corner, 3 * corner + 3):
                    pips += _pips(cells[chips + state.grid.corner_hexes[way]])
                flaws += bits.one_if(pips > _BEST_CORNER)
        return flaws + self._lopsided_terrains(state)

    def _lopsided_terrains(self, state: State) -> int:
        """How many terrains have far better or worse numbers than the island as a whole."""
        cells = state.cells
        all_pips = 0.0
        all_hexes = 0
        present = bits.bit(0) - 1
        for hex_ in range(state.grid.hexes):
            terrain = cells[state.at.terrain + hex_]
            all_pips += _pips(cells[state.at.chip + hex_])
            all_hexes += self.fertile[terrain]
            present |= bits.bit(terrain) * self.fertile[terrain]
        lopsided = 0
        while present:
            kind = bits.lowest(present)
            present &= present - 1
            pips = 0.0
            hexes = 0
            for hex_ in range(state.grid.hexes):
                if cells[state.at.terrain + hex_] == kind:
                    pips += _pips(cells[state.at.chip + hex_])
                    hexes += 1
            lopsided += bits.one_if(abs(pips / hexes - all_pips / all_hexes) > _SPREAD)
        return lopsided
