"""Dealing an island that plug-ins have changed."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from hexstead.engine.errors import Conflict
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core, pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.state.dealing import Dealer, is_red
from hexstead.engine.turns.chance import Stream
from hexstead.engine.turns.steps import Veto
from hexstead.language.text import t
from hexstead.variant._wiring.calls import NO_FRAME, Call

if TYPE_CHECKING:
    from hexstead.variant._wiring.joint import Joint

_DEALS = 300
_SWAPS_A_HEX = 100


def install(joint: "Joint") -> None:
    builder = joint.builder
    tiles, terrains = builder.tiles, builder.components.terrains
    fertile = {terrain.name for terrain in terrains if terrain.yields}
    if builder.options["balanced"] and (tiles.numbers or fertile & {*tiles.fixed.values()}):
        author = tiles.changes[-1][1]
        raise Conflict.between(t("the house rule balanced"), author, t("both decide the island"))
    if tiles.numbers and tiles.map is None:
        builder.dealer = _AroundFixedChips(builder)
    if any(terrain.spare_chips for terrain in terrains):
        builder.dealer_wrappers.insert(0, partial(_WithSpareChips, builder))
    for plugin, hook in joint.having("lay_island"):
        builder.dealer_wrappers.append(partial(_Rearranged, builder, Call(plugin, hook, None)))
    if joint.having("island_flaws"):
        builder.dealer_wrappers.append(partial(_UntilFlawless, joint))
    if any(one.water for plugin in joint.plugins for one in plugin.declared_as("terrains")):
        for name, (_, wording) in builder.verbs.items():
            if name in builder.item.words and len(wording.params) == 1:
                builder.veto(name, _OnLand(joint, wording.params[0].words))


def _beside_red(state: State, hex_: int) -> bool:
    neighbours = state.grid.shape.hex_neighbours[hex_]
    return any(is_red(state.get(state.at.chip + other)) for other in neighbours)


class _AroundFixedChips(Dealer):
    """Red chips are kept apart so far as those that cannot move allow it."""

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder.tiles, builder.components)
        self._loose = builder.tiles.chips
        self._pinned = {builder.shape.hex_at[at]: n for at, n in builder.tiles.numbers.items()}

    def lay_chips(self, state: State, stream: Stream) -> None:
        first, left, dealt = state.at.chip, list(self._loose), []
        for hex_ in range(state.grid.hexes):
            chip = self._pinned.get(hex_, 0)
            if hex_ not in self._pinned and self.takes_chip[state.terrain(hex_)]:
                chip = left.pop(stream.below(len(left)))
                dealt.append(hex_)
            state.put(first + hex_, chip)
        for hex_ in dealt if self.for_dice else ():
            for _ in range(_SWAPS_A_HEX):
                red, other = state.get(first + hex_), dealt[stream.below(len(dealt))]
                if not (is_red(red) and _beside_red(state, hex_)):
                    break
                if not _beside_red(state, other):
                    state.put(first + hex_, state.get(first + other))
                    state.put(first + other, red)


class _WithSpareChips(Dealer):
    def __init__(self, builder: Builder, dealer: Dealer) -> None:
        super().__init__(builder.tiles, builder.components)
        self._dealer, self._terrains = dealer, builder.components.terrains

    def deal(self, state: State, stream: Stream) -> None:
        self._dealer.deal(state, stream)
        for hex_ in range(state.grid.hexes):
            spare = self._terrains[state.terrain(hex_)].spare_chips
            if spare and not state.get(state.at.chip + hex_):
                if self.for_dice and _beside_red(state, hex_):
                    spare = tuple(chip for chip in spare if not is_red(chip)) or spare
                state.put(state.at.chip + hex_, spare[stream.below(len(spare))])


class _Rearranged(Dealer):
    def __init__(self, builder: Builder, call: Call, dealer: Dealer) -> None:
        super().__init__(builder.tiles, builder.components)
        self._dealer, self._call = dealer, call

    def deal(self, state: State, stream: Stream) -> None:
        self._dealer.deal(state, stream)
        scratch = state.copy()  # Only the island is kept, since a record holds no more.
        pieces.refresh(scratch)
        self._call.watched(scratch, (), NO_FRAME, stream.below(2**31 - 1), None)
        for cell in range(state.at.terrain, state.at.roads):
            state.put(cell, scratch.get(cell))


class _UntilFlawless(Dealer):
    def __init__(self, joint: "Joint", dealer: Dealer) -> None:
        super().__init__(joint.builder.tiles, joint.builder.components)
        self._dealer, self._judges = dealer, joint.having("island_flaws")

    def deal(self, state: State, stream: Stream) -> None:
        blank, trial, fewest = state.copy(), state.copy(), inf
        for deal in range(_DEALS):
            trial.copy_from(blank)
            self._dealer.deal(trial, stream)
            flaws = self._flaws(trial.copy())
            if not deal or flaws < fewest:
                fewest = flaws
                state.copy_from(trial)
            if not flaws:
                return

    def _flaws(self, scratch: State) -> float:
        pieces.survey_island(scratch)
        flaws = 0.0
        for plugin, hook in self._judges:
            with plugin.blamed(hook):
                flaws += abs(float(plugin.read(scratch, hook)))
        return flaws


class _OnLand(Veto):
    def __init__(self, joint: "Joint", places: tuple[str, ...]) -> None:
        lookups = joint.lookups
        self._hexes = [
            [lookups.hex[hex_] for hex_ in lookups.hexes_at[place] if hex_ in lookups.hex]
            for place in places
        ]

    def reason(self, state: State, seat: int, choice: int) -> str | None:
        is_wet = all(state.crop(hex_) == core.WATER for hex_ in self._hexes[choice])
        return t("nothing is built on open water") if is_wet else None
