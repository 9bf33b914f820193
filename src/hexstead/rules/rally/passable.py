"""M4: a course is played only if a car can finish it from every start."""

from collections.abc import Sequence
from functools import partial

from hexstead.board.components import Terrain
from hexstead.board.geometry import Axial, Shape
from hexstead.engine.errors import InvalidInput
from hexstead.engine.maps.faults import fault_at
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state.buffer import State
from hexstead.engine.state.dealing import Dealer
from hexstead.engine.turns.chance import Stream
from hexstead.language.text import joined, t
from hexstead.rules.rally.layout import Layout

_DEALS = 300
_Land = Sequence[Terrain | None]  # None is yet to be dealt, and may turn out to be anything


class Passage:
    """Asks only whether there is a way, whatever its fares."""

    def __init__(self, builder: Builder, layout: Layout, checkpoint: bool) -> None:
        self._shape: Shape = builder.shape
        self._tiles, self._terrains = builder.tiles, builder.components.terrains
        self._checkpoint = checkpoint
        by_name = {terrain.name: terrain for terrain in self._terrains}
        self._drawn = [by_name.get(self._tiles.fixed.get(at, "")) for at in self._shape.land]
        self.layout = layout
        self._check_places()
        if not self._is_marked("start"):
            # The northern coast may belong to several islands.
            usable = [at for at in layout.starts if not self._obstacle(at, self._drawn)]
            self.layout = layout._replace(starts=usable or layout.starts)
        self._check(self._drawn)
        builder.dealer_wrappers.append(partial(_PassableDealer, builder, self))

    def check(self, terrains: Sequence[int]) -> None:
        """Refuse an island that has been laid, unless cars can finish on it."""
        self._check([self._terrains[terrain] for terrain in terrains])

    def _is_marked(self, mark: str) -> bool:
        return bool(self._tiles.map and self._tiles.map.marked(mark))

    def _fault(self, at: Axial, why: str) -> InvalidInput:
        drawn = self._tiles.map
        return fault_at(at, drawn.origin, why) if drawn else InvalidInput(why)

    def _check_places(self) -> None:
        layout, shape = self.layout, self._shape
        for places, why in (
            (layout.finishes, t("a finish must lie on land: cars do not enter the sea")),
            (layout.checkpoints, t("a checkpoint must lie on land: cars do not enter the sea")),
        ):
            for at in places:
                if at in shape.water or shape.hex_at[at] >= len(shape.land):
                    raise self._fault(at, why)
        for at in layout.starts:
            if at in layout.finishes:
                raise self._fault(at, t("a start cannot be a finish too"))

    def _check(self, land: _Land) -> None:
        for start in self.layout.starts:
            if why := self._obstacle(start, land):
                if self._is_marked("start"):
                    raise self._fault(start, t("no car can finish from this start: {why}", why=why))
                hint = t("Mark hexes with :start and :finish to lay a course of your own")
                ashore = self._shape.hex_neighbours[self._shape.hex_at[start]][-1]
                why = t("no car can finish from the northern end: {why}", why=why)
                raise self._fault(
                    self._shape.land[ashore], joined(". ", [why, hint]) if self._tiles.map else why
                )

    def _obstacle(self, start: Axial, land: _Land) -> str | None:
        hex_at = self._shape.hex_at
        finishes = {hex_at[at] for at in self.layout.finishes}
        if finishes.isdisjoint(self._reach({hex_at[start]}, land, through_deserts=True)):
            return t("water lies between it and every finish")
        reached = self._reach({hex_at[start]}, land)
        if finishes.isdisjoint(reached):
            return t("a car cannot leave a desert for a hex without a number, as every route must")
        if self._checkpoint:
            passed = reached & self._checkpoints(land)
            if finishes.isdisjoint(passed | self._reach(passed, land)):
                return t("no route leads through a checkpoint to a finish")
        return None

    def _checkpoints(self, land: _Land) -> set[int]:
        if self.layout.checkpoints:
            return {self._shape.hex_at[at] for at in self.layout.checkpoints}
        possible = {"desert", *[""] * self._tiles.shuffles("desert")}
        return {n for n, terrain in enumerate(land) if _name(terrain) in possible}

    def _reach(self, sources: set[int], land: _Land, *, through_deserts: bool = False) -> set[int]:
        """The hexes that a car can enter, setting out from any of these."""
        # Without dice, a desert can be given a number.
        traps = self._tiles.for_dice and not through_deserts
        reached, waiting = set[int](), [*sources]
        while waiting:
            here = waiting.pop()
            needs_number = traps and here < len(land) and _name(land[here]) == "desert"
            for hex_ in self._shape.hex_neighbours[here]:
                terrain = land[hex_]
                if terrain and (terrain.water or (needs_number and not terrain.takes_chip)):
                    continue
                if hex_ not in reached:
                    reached.add(hex_)
                    waiting.append(hex_)
        return reached


def _name(terrain: Terrain | None) -> str:
    return terrain.name if terrain else ""


class _PassableDealer(Dealer):
    """Deals again when the sea or the deserts fall across the course."""

    def __init__(self, builder: Builder, passage: Passage, dealer: Dealer) -> None:
        super().__init__(builder.tiles, builder.components)
        self._passage, self._dealer = passage, dealer

    def deal(self, state: State, stream: Stream) -> None:
        blank = state.copy()
        for left in reversed(range(_DEALS)):
            self._dealer.deal(state, stream)
            try:
                return self._passage.check(state.read(state.at.terrain, state.grid.hexes))
            except InvalidInput as error:
                if not left:
                    raise InvalidInput(
                        t("in {deals} deals of this island, {why}", deals=_DEALS, why=str(error))
                    ) from None
            state.copy_from(blank)
        return None
