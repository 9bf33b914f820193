"""Islands as records, positions and rule files store them."""

from collections.abc import Iterator
from contextlib import contextmanager

from hexstead.board.components import Components, Terrain
from hexstead.board.geometry import Axial, Shape, place
from hexstead.board.tiles import Island, Tiles
from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.language.text import spoken, t


class IslandFault(InvalidInput):
    """A mistake in a hand-made island. `facts` has its bare `reason`, and any place to blame."""

    facts: Json


@contextmanager
def blaming(**place: object) -> Iterator[None]:
    """Turn a mistake in the block into an IslandFault, unless it is one already."""
    try:
        yield
    except IslandFault:
        raise
    except InvalidInput as error:
        fault = IslandFault(str(error))
        fault.facts = {"reason": str(error), **place}
        raise fault from None


def island_of(state: State) -> Island:
    harbours = enumerate(state.read(state.at.harbour, state.grid.edges))
    return Island(
        tuple(state.read(state.at.terrain, state.grid.hexes)),
        tuple(state.read(state.at.chip, state.grid.hexes)),
        tuple((edge, trades) for edge, trades in harbours if trades != core.NONE),
    )


def lay_out(island: Island, state: State) -> None:
    """Put an island on a blank state."""
    for hex_, (terrain, chip) in enumerate(zip(island.terrains, island.chips, strict=True)):
        state.put(state.at.terrain + hex_, terrain)
        state.put(state.at.chip + hex_, chip)
    for edge, trades in island.harbours:
        state.put(state.at.harbour + edge, trades)


def write(island: Island, shape: Shape, components: Components) -> Json:
    terrains, harbours = components.terrains, components.harbours
    return {
        "hexes": [
            {"at": list(at), "terrain": terrains[terrain].name, "number": chip or None}
            for at, terrain, chip in zip(shape.land, island.terrains, island.chips, strict=True)
        ],
        "harbours": [
            {"edge": [list(at) for at in shape.edges[edge]], "trades": harbours[trades]}
            for edge, trades in island.harbours
        ],
    }


def describe_terrains(tiles: Tiles, components: Components) -> list[Json]:
    """What a hand-made island may use: each terrain's numbers (0 is none), and any fixed places."""
    return [
        {
            "name": terrain.name,
            "resource": terrain.yields,
            "colour": terrain.colour,
            "numbers": _chips_for(terrain, tiles),
            "at": [list(at) for at in _only_places(terrain, tiles)] or None,
        }
        for terrain in components.terrains
    ]


def _only_places(terrain: Terrain, tiles: Tiles) -> list[Axial]:
    """Empty if it may lie anywhere."""
    is_bound = terrain.water and not tiles.shuffles(terrain.name)
    return [at for at, name in tiles.fixed.items() if is_bound and name == terrain.name]


def _chips_for(terrain: Terrain, tiles: Tiles) -> list[int]:
    if tiles.for_dice and terrain.spare_chips:
        return sorted(set(terrain.spare_chips))
    if terrain.water or (tiles.for_dice and not terrain.takes_chip):
        return [0]
    return [chip for chip in range(core.NUMBERS) if not tiles.for_dice or chip not in (0, 1, 7)]


def read(board: object, tiles: Tiles, components: Components) -> Island:
    """Any mix of terrains, numbers and harbours will do, so long as it fills the shape."""
    parts = reading.entries(board, ("hexes", "harbours"), required=("hexes",))
    with reading.within("hexes"):
        hexes = _read_hexes(parts["hexes"], tiles, components.terrains)
    with reading.within("harbours"):
        harbours = _read_harbours(parts.get("harbours", []), tiles.shape, components.harbours)
    terrains, chips = zip(*(hexes[at] for at in tiles.shape.land), strict=True)
    if not any(components.terrains[n].yields or components.terrains[n].pays for n in terrains):
        raise InvalidInput(t("the island needs at least one resource hex"))
    return Island(terrains, chips, tuple(sorted(harbours.items())))


def read_axial(value: object) -> Axial:
    q, r = reading.items(value, 2, 2)
    return reading.whole(q, -999, 999), reading.whole(r, -999, 999)


def _read_hexes(
    value: object, tiles: Tiles, terrains: tuple[Terrain, ...]
) -> dict[Axial, tuple[int, int]]:
    land, names = tiles.shape.land, [terrain.name for terrain in terrains]
    places = {terrain.name: set(_only_places(terrain, tiles)) for terrain in terrains}
    hexes: dict[Axial, tuple[int, int]] = {}
    for n, entry in enumerate(reading.items(value, len(land), len(land))):
        with reading.within(t("entry {n}", n=n + 1)):
            parts = reading.entries(entry, ("at", "terrain", "number"), ("at", "terrain"))
            with reading.within("at"):
                at = read_axial(parts["at"])
        with reading.within(list(at)):
            if tiles.shape.hex_at.get(at, len(land)) >= len(land):
                closest = min(land, key=lambda to: abs(to[0] - at[0]) + abs(to[1] - at[1]))
                raise InvalidInput(
                    t("it is off the island; the nearest land is {closest}", closest=list(closest))
                )
            if at in hexes:
                raise InvalidInput(t("it is listed twice"))
            with reading.within("terrain"), blaming(part="terrain", hex=at):
                allowed = [name for name, only in places.items() if not only or at in only]
                terrain = names.index(reading.word(parts["terrain"], allowed))
            with reading.within("number"), blaming(part="number", hex=at):
                hexes[at] = terrain, read_chip(parts.get("number"), terrains[terrain], tiles)
    return hexes


def read_chip(value: object, terrain: Terrain, tiles: Tiles) -> int:
    if _chips_for(terrain, tiles) == [0]:
        if value is not None and reading.whole(value, 0, 12):
            raise InvalidInput(
                t("a {terrain} takes no number; leave it out", terrain=spoken(terrain.name))
            )
        return 0
    if not tiles.for_dice:
        return 0 if value is None else reading.whole(value, 0, 12)
    if value is None:
        raise InvalidInput(
            t("a {terrain} hex needs a number from 2 to 12", terrain=spoken(terrain.name))
        )
    chip = reading.whole(value, 2, 12)
    if chip == 7:
        raise InvalidInput(t("7 is the robber's; the nearest are 6 and 8"))
    if chip not in (allowed := _chips_for(terrain, tiles)):
        raise InvalidInput(
            t(
                "a {terrain} takes one of {choices}",
                terrain=spoken(terrain.name),
                choices=", ".join(map(str, allowed)),
            )
        )
    return chip


def _read_harbours(value: object, shape: Shape, kinds: tuple[str, ...]) -> dict[int, int]:
    harbours: dict[int, int] = {}
    for n, entry in enumerate(reading.items(value, 0, len(shape.coast))):
        with reading.within(t("entry {n}", n=n + 1)):
            parts = reading.entries(entry, ("edge", "trades"), ("edge", "trades"))
            with reading.within("edge"):
                sides = place(read_axial(side) for side in reading.items(parts["edge"], 2, 2))
                edge = shape.edge_at.get(sides)
                if edge is None or edge not in shape.coast:
                    raise InvalidInput(
                        t("it is not on the coast: name a land hex and the sea beside")
                    )
                if edge in harbours:
                    raise InvalidInput(t("it has a harbour already"))
            with reading.within("trades"), blaming(part="trades", edge=sides):
                harbours[edge] = kinds.index(reading.word(parts["trades"], kinds))
    return harbours
