"""Filling the box for a map, and refusing a map that the box cannot fill."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle, islice

from hexstead.board.components import Components, Terrain
from hexstead.board.geometry import Axial, Shape
from hexstead.board.maps import FOG, MAIN, SEA, Map, Pool
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import InvalidInput
from hexstead.engine.formats import reading
from hexstead.engine.formats.islands import read_chip
from hexstead.engine.maps.faults import at_hex, at_key, fault_at
from hexstead.engine.state import core
from hexstead.language.text import derived, filled, grouped, t

MAP = "the map"  # in `Tiles.changes`
SHIP = "ship"  # a supply that only rules with ships read
_WATERS = (
    Terrain(SEA, "#3d7fa6", takes_chip=False, water=True),
    Terrain(FOG, "#b9c2c9", takes_chip=False, water=True),
)
_CHIPS = (5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11)  # any run is a fair mix
_EDGES_A_HARBOUR = 10 / 3


def usual_terrains(count: int, *, with_deserts: bool) -> Counter[str]:
    deserts = (count + 9) // 19 if with_deserts else 0
    mix = cycle(("wood", "sheep", "wheat", "brick", "ore"))
    return Counter([*islice(mix, count - deserts), *["desert"] * deserts])


def usual_chips(count: int) -> list[int]:
    return [*islice(cycle(_CHIPS), count)]


def usual_harbours(count: int, components: Components) -> list[str]:
    kinds = [kind for name in components.resources for kind in (name, "any")][:-1]
    return [*islice(cycle(kinds), count)]


def room_for_harbours(shape: Shape) -> int:
    return int(len(shape.coast) / _EDGES_A_HARBOUR)


def spread(count: int, coast: list[int]) -> list[int]:
    return sorted({coast[n * len(coast) // count] for n in range(count if coast else 0)})


def box_for(drawn: Map, components: Components, tiles: Tiles) -> tuple[Components, Tiles]:
    """These, with the map in place of their island. What it does not set stays as it is."""
    components = _with_waters(drawn, _with_supply(drawn, components))
    terrains = {terrain.name: terrain for terrain in components.terrains}
    fixed = {
        at: hex_.terrain or FOG
        for at, hex_ in drawn.hexes.items()
        if hex_.terrain or drawn.is_fog(at)
    }
    for at, name in fixed.items():
        if name not in terrains:
            with at_hex(at, drawn.origin):
                reading.word(name, [*terrains])
    shape = _shape(drawn, {at for at, name in fixed.items() if terrains[name].water})
    _check_marks(drawn, shape)
    pools = _pools(drawn, shape, components, fixed, tiles)
    _check_harvest(drawn, components, fixed, pools)
    numbers = {at: hex_.number for at, hex_ in drawn.hexes.items() if hex_.number is not None}
    for at, number in numbers.items():
        with at_hex(at, drawn.origin):
            read_chip(number, terrains[fixed.get(at, "wood")], tiles)
    with at_key("cards"):
        cards = reading.entries(drawn.cards, components.cards)
    main = pools.pop(MAIN)
    tiles = tiles._replace(
        shape=shape,
        terrains=main.terrains or {},
        chips=main.numbers or (),
        harbours=tuple(Counter(main.harbours).elements()),
        resources=drawn.bank or tiles.resources,
        cards={**tiles.cards, **cards},
        fixed=fixed,
        numbers=numbers,
        changes=(*tiles.changes, (MAP, MAP)),
        map=drawn,
        pools=pools,
    )
    return components, tiles


def _with_waters(drawn: Map, components: Components) -> Components:
    has_fog = any(map(drawn.is_fog, drawn.hexes))
    wanted = {SEA: has_fog or drawn.has(SEA), FOG: has_fog}
    known = components.names()["terrain"]
    more = tuple(water for water in _WATERS if wanted[water.name] and water.name not in known)
    if len(known) + len(more) > core.TERRAINS:
        raise InvalidInput(
            t(
                "with the map's, these rules pass the limit of {terrains} terrains",
                terrains=core.TERRAINS,
            )
        )
    return components.extended(Components(terrains=more))


def _with_supply(drawn: Map, components: Components) -> Components:
    with at_key("supply"):
        pieces = [item.name for item in components.items if item.stands_on]
        supply = reading.entries(drawn.supply, [*pieces, SHIP])
        if supply.get("settlement", 2) < 2:
            raise InvalidInput(t("each player needs two settlements for the opening"))
    items = (item._replace(supply=supply.get(item.name, item.supply)) for item in components.items)
    return components._replace(items=tuple(items))


def _shape(drawn: Map, water: set[Axial]) -> Shape:
    shape = Shape(drawn.hexes, water)
    with at_key("hexes"):
        if len(shape.hexes) > core.HEXES:
            raise InvalidInput(
                t(
                    "the map has {count} hexes, counting the holes that touch it; the limit is "
                    "{hexes}",
                    count=grouped(len(shape.hexes)),
                    hexes=grouped(core.HEXES),
                )
            )
        if len(water) == len(shape.land):
            raise InvalidInput(t("the map needs some land"))
    coast = set(shape.coast)
    for edge, harbour in drawn.harbours.items():
        if shape.edge_at.get(edge) not in coast:
            why = t(
                "the harbour on its {side} side is not between land and water", side=harbour.side
            )
            raise fault_at(harbour.drawn_at, drawn.origin, why)
    shape.harbours = sorted(shape.edge_at[edge] for edge in drawn.harbours)
    if not drawn.harbours:
        fog = {at for at in drawn.hexes if drawn.is_fog(at)}
        clear = [edge for edge in shape.coast if fog.isdisjoint(shape.edges[edge])]
        stated = drawn.pools.get(MAIN, Pool()).harbours
        count = int(len(clear) / _EDGES_A_HARBOUR) if stated is None else sum(stated.values())
        shape.harbours = spread(count, clear)
    return shape


def _check_marks(drawn: Map, shape: Shape) -> None:
    for mark, places in drawn.marks.items():
        for at in places:
            why = None
            if at not in shape.hex_at:
                why = t("the mark {mark} lies too far from the map", mark=mark)
            elif mark in ("robber", "home") and (at not in drawn.hexes or at in shape.water):
                why = t("the mark {mark} must lie on land", mark=mark)
            elif mark == "pirate" and (at not in drawn.hexes or drawn.hexes[at].terrain != SEA):
                why = t("the pirate must start on a sea hex, ~")
            elif mark == "pirate" and not drawn.pirate:
                why = t("the pirate has a place, but the map says pirate = false")
            if why:
                raise fault_at(at, drawn.origin, why)
    for at, hex_ in drawn.hexes.items():
        if drawn.is_fog(at) and (hex_.number is not None or hex_.number_pool != hex_.pool):
            raise fault_at(at, drawn.origin, t("a hex of fog takes its number from its own pool"))


def _pools(
    drawn: Map, shape: Shape, components: Components, fixed: Mapping[Axial, str], tiles: Tiles
) -> dict[str, Pool]:
    """Each pool, with the usual mix for what it leaves out."""
    stated = {MAIN: Pool(), **drawn.pools}
    names = components.names()["terrain"]
    numbered = {terrain.name for terrain in components.terrains if terrain.takes_chip}
    if not tiles.for_dice:
        numbered = {terrain.name for terrain in components.terrains if not terrain.water}
    chips = Counter(
        hex_.number_pool
        for hex_ in drawn.hexes.values()
        if hex_.terrain in numbered and hex_.number is None
    )
    mixes = {}
    for name, pool in stated.items():
        hexes = [h for h in drawn.hexes.values() if h.terrain is None and h.pool == name]
        pinned = sum(hex_.number is not None for hex_ in hexes)
        with at_key("pools", name, "terrains"):
            if pool.terrains is None:
                deserts = "desert" not in fixed.values() and len(hexes) - pinned > len(hexes) // 9
                mix = usual_terrains(len(hexes), with_deserts=deserts)
            else:
                mix = +Counter(reading.entries(pool.terrains, [n for n in names if n != FOG]))
            _check_enough(
                mix.total(),
                len(hexes),
                t("the pool has too few terrains: {has}, for {needs} hexes"),
            )
            takers = sum(mix[terrain] for terrain in numbered)
            _check_enough(
                takers,
                pinned,
                t(
                    "the pool has too few terrains that take a number: {has}, "
                    "for {needs} hexes with one"
                ),
            )
        mixes[name] = dict(mix)
        for source, count in Counter(h.number_pool for h in hexes if h.number is None).items():
            chips[source] += min(count, takers - pinned)
    coves = Counter(h.pool for h in drawn.harbours.values() if h.trades is None)
    if not drawn.harbours:
        coves[MAIN] = len(shape.harbours)
    for at, _, trades, _ in drawn.harbours.values():
        with at_hex(at, drawn.origin):
            reading.word(trades or "any", components.harbours)
    filled = {}
    for name, pool in stated.items():
        numbers, harbours = pool.numbers, pool.harbours
        with at_key("pools", name, "numbers"):
            numbers = tuple(usual_chips(chips[name])) if numbers is None else numbers
            for number in set(numbers):
                read_chip(number, components.terrains[core.WOOD], tiles)
            _check_enough(
                len(numbers),
                chips[name],
                t("the pool has too few numbers: {has}, for {needs} hexes that may need one"),
            )
        with at_key("pools", name, "harbours"):
            if harbours is None:
                harbours = Counter(usual_harbours(coves[name], components))
            harbours = reading.entries(harbours, components.harbours)
            _check_enough(
                sum(harbours.values()),
                coves[name],
                t("the pool has too few harbours: {has}, for {needs} places"),
            )
        filled[name] = Pool(mixes[name], numbers, harbours, pool.fog)
    return filled


def _check_harvest(
    drawn: Map, components: Components, fixed: Mapping[Axial, str], pools: Mapping[str, Pool]
) -> None:
    barren = {one.name for one in components.terrains if not (one.yields or one.pays)}
    dealt = Counter(hex_.pool for at, hex_ in drawn.hexes.items() if at not in fixed)
    pinned = any(drawn.hexes[at].number is not None for at in drawn.hexes.keys() - fixed.keys())
    if pinned or not barren.issuperset(fixed.values()):
        return
    for name, hexes in dealt.items():
        if hexes > sum(n for one, n in (pools[name].terrains or {}).items() if one in barren):
            return
    with at_key("hexes"):
        raise InvalidInput(t("every deal of the map must show at least one resource hex"))


def _check_enough(has: int, needs: int, complaint: str) -> None:
    if has < needs:
        raise InvalidInput(derived(filled, complaint, {"has": has, "needs": needs}))
