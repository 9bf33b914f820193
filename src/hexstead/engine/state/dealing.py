"""Shuffling a box of tiles into an island."""

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import InvalidInput
from hexstead.engine.native import bits
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.chance import Stream
from hexstead.language.text import t

_FRESH_DEALS = 1000  # of the chips; on a large map hardly any deal keeps the red ones apart
_SWAPS_A_HEX = 100


def _shuffled(things: bytes, stream: Stream) -> bytearray:
    shuffled = bytearray(things)
    for last in range(len(things) - 1, 0, -1):
        other = stream.below(last + 1)
        shuffled[last], shuffled[other] = shuffled[other], shuffled[last]
    return shuffled


def is_red(chip: int) -> bool:
    return chip in (6, 8)


def _is_beside_red(state: State, hex_: int) -> bool:
    for way in range(6 * hex_, 6 * hex_ + 6):
        beside = state.grid.hex_neighbours[way]
        if beside != core.NONE and is_red(state.cells[state.at.chip + beside]):
            return True
    return False


def _crowded_red(state: State) -> int:
    """The first hex with a red chip that touches another, or NONE."""
    for hex_ in range(state.grid.hexes):
        if is_red(state.cells[state.at.chip + hex_]) and _is_beside_red(state, hex_):
            return hex_
    return core.NONE


class Dealer:
    def __init__(self, tiles: Tiles, components: Components) -> None:
        names = [terrain.name for terrain in components.terrains]
        shuffled = [name for name, count in tiles.terrains.items() for _ in range(count)]
        self.terrains = bytes([names.index(name) for name in shuffled])
        self.fixed = sorted(
            [(tiles.shape.hex_at[at], names.index(n)) for at, n in tiles.fixed.items()]
        )
        self.takes_chip = bytes([terrain.takes_chip for terrain in components.terrains])
        self.chips = bytes(tiles.chips)
        self.harbours = bytes([components.harbours.index(name) for name in tiles.harbours])
        self.coves = list(tiles.shape.harbours)
        self.for_dice = tiles.for_dice
        if tiles.map is not None:  # its box is checked pool by pool
            return
        laid = [*self.terrains, *[terrain for _, terrain in self.fixed]]
        if len(laid) != len(tiles.shape.land):
            raise InvalidInput(
                t(
                    "{count} terrains cannot fill {places} hexes",
                    count=len(laid),
                    places=len(tiles.shape.land),
                )
            )
        if len(self.chips) + len(tiles.numbers) < sum(
            [self.takes_chip[terrain] for terrain in laid]
        ):
            raise InvalidInput(
                t("{count} chips are too few for these terrains", count=len(self.chips))
            )
        if len(self.harbours) < len(self.coves):
            raise InvalidInput(
                t(
                    "{count} harbours cannot fill {places} places",
                    count=len(self.harbours),
                    places=len(self.coves),
                )
            )

    def deal(self, state: State, stream: Stream) -> None:
        terrains = _shuffled(self.terrains, stream)
        for place, terrain in self.fixed:
            terrains.insert(place, terrain)
        for hex_ in range(state.grid.hexes):
            state.cells[state.at.terrain + hex_] = terrains[hex_]
        self.lay_chips(state, stream)
        harbours = _shuffled(self.harbours, stream)
        for n in range(len(self.coves)):
            cove = self.coves[n]
            state.cells[state.at.harbour + cove] = harbours[n]

    def lay_chips(self, state: State, stream: Stream) -> None:
        """Number the terrains that have been laid, with no two red chips side by side."""
        for _ in range(_FRESH_DEALS):
            self._shuffle_chips(state, stream)
            if not self.for_dice or _crowded_red(state) == core.NONE:
                return
        cells = state.cells
        chips = state.at.chip
        for _ in range(_SWAPS_A_HEX * state.grid.hexes):
            red = _crowded_red(state)
            if red == core.NONE:
                return
            other = stream.below(state.grid.hexes)
            if cells[chips + other] and not _is_beside_red(state, other):
                cells[chips + red], cells[chips + other] = cells[chips + other], cells[chips + red]
        raise InvalidInput(t("the box has too many 6s and 8s to keep them apart"))

    def _shuffle_chips(self, state: State, stream: Stream) -> None:
        chips = _shuffled(self.chips, stream)
        chips.append(0)  # read, and not used, by a last hex that takes none
        dealt = 0
        for hex_ in range(state.grid.hexes):
            takes = bits.one_if(self.takes_chip[state.cells[state.at.terrain + hex_]] != 0)
            state.cells[state.at.chip + hex_] = chips[dealt] * takes
            dealt += takes
