"""T1, T2 and M5: the island's deserts and chips, on land of any size."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from hexstead.board.components import Components, Terrain
from hexstead.board.maps import MAIN, Hex, Map, Pool
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import Conflict, InvalidInput
from hexstead.engine.maps.box import box_for, usual_terrains
from hexstead.language.text import t
from hexstead.rules.base.components import RESOURCES, TILES

LAKE = Terrain("lake", "#5db0c7", takes_chip=False, water=True)
_CHIPS = (2, 3, 5, 6)
_LAND_FOR_FIVE = 30
_SHOALS = "land or sea"  # a pool's name that no map can use


def usual(has_lake: bool) -> Tiles:
    fixed = {(0, 0): LAKE.name} if has_lake else {}
    terrains = dict.fromkeys(RESOURCES, 2) | {"desert": 9 - len(fixed)}
    return TILES._replace(terrains=terrains, chips=_CHIPS * 3, fixed=fixed, for_dice=False)


def scaled(
    components: Components, tiles: Tiles, players: int, has_lake: bool
) -> tuple[Components, Tiles]:
    """The box of the large island or of a map, refilled in the shares of T1 and T2."""
    if tiles.map is None:
        fixed = {(0, 0): LAKE.name} if has_lake else {}
        land = len(tiles.shape.land)
        mix, chips = _mix(land, land - len(fixed))
        return components, tiles._replace(terrains=mix, chips=chips, fixed=fixed, for_dice=False)
    if has_lake:
        raise Conflict.between("spare_hex = 'lake'", t("the map"), t("draw a lake on the map as ~"))
    drawn, land = _redrawn(tiles.map, components, tiles)
    if players > 4 and land < _LAND_FOR_FIVE:
        raise InvalidInput(
            t(
                "five or more Terraformers need {needed} hexes of land; the map has {land}",
                needed=_LAND_FOR_FIVE,
                land=land,
            )
        )
    components, refilled = box_for(drawn, components, tiles)
    return components, refilled._replace(for_dice=False, changes=tiles.changes)


def _mix(land: int, dealt: int) -> tuple[dict[str, int], tuple[int, ...]]:
    """The terrains and chips for so many hexes. The rest of the land is barren already."""
    fertile = min(round(land * 10 / 19), dealt)
    terrains = usual_terrains(fertile, with_deserts=False) + Counter(desert=dealt - fertile)
    return dict(terrains), _CHIPS * ceil(3 * fertile / 10)


def _redrawn(drawn: Map, components: Components, tiles: Tiles) -> tuple[Map, int]:
    """The map with all its fertile land to be dealt anew, and how much land it has."""
    wet = {terrain.name for terrain in components.terrains if terrain.water}
    barren = {terrain.name for terrain in components.terrains if not terrain.takes_chip}
    main = Pool(tiles.terrains, tiles.chips, Counter(tiles.harbours))
    pools: dict[str, Pool] = {MAIN: main, **tiles.pools}
    hexes, waters, deserts = dict(drawn.hexes), Counter[str](), 0
    for name, count in Counter(h.pool for h in hexes.values() if h.terrain is None).items():
        if not pools[name].fog:
            waters += _share(pools[name].terrains or {}, wet, count)
    for at, hex_ in drawn.hexes.items():
        if hex_.terrain in barren or drawn.is_fog(at):
            deserts += at not in tiles.shape.water
        elif hex_.terrain is None and not wet.isdisjoint(pools[hex_.pool].terrains or {}):
            hexes[at] = Hex(None, _SHOALS, None, _SHOALS)
        else:
            hexes[at] = Hex()
    sizes = Counter(h.pool for at, h in hexes.items() if at not in tiles.fixed or h == Hex())
    shoals = sizes[_SHOALS] - waters.total()
    mix, chips = _mix(sizes[MAIN] + deserts, sizes[MAIN])
    pools[MAIN] = main._replace(terrains=mix, numbers=chips)
    if sizes[_SHOALS]:
        mix, chips = _mix(shoals, shoals)
        pools[_SHOALS] = Pool(mix | waters, chips, {})
    return drawn._replace(hexes=hexes, pools=pools), sizes[MAIN] + deserts + shoals


def _share(mix: Mapping[str, int], kinds: set[str], hexes: int) -> Counter[str]:
    """How many of these kinds so many hexes get from a pool, which may have some to spare."""
    return Counter({k: mix[k] * hexes // sum(mix.values()) for k in sorted(kinds) if k in mix})
