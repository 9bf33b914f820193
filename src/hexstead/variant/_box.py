"""The game's box while a plug-in changes it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from hexstead.board.components import Components
from hexstead.board.geometry import Axial, Shape, place
from hexstead.board.maps import MAIN, SEA, Hex, Map, Pool
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import Conflict, InvalidInput, quoted
from hexstead.engine.formats import reading
from hexstead.engine.formats.islands import read_chip
from hexstead.engine.maps import box as maps
from hexstead.engine.maps.box import MAP
from hexstead.engine.maps.dealing import MapDealer
from hexstead.engine.maps.drawing import read_drawing
from hexstead.engine.maps.text import MOST_PIECES, read_table
from hexstead.engine.ruleset.components import check_tiles
from hexstead.engine.ruleset.options import Value
from hexstead.engine.state import core
from hexstead.engine.state.dealing import Dealer
from hexstead.language.text import spoken, t

_SETTINGS = ("pools", "bank", "supply", "cards", "new_islands", "pirate")


class Box:
    """What a game is set up from. `Variant.change_box` may change each of these:

    land: where the hexes lie, each as (q, r). q counts eastwards, and r south-eastwards.
    terrains: how many hexes of each terrain are shuffled.
    fixed: the terrain that always lies at a place, besides those.
    chips: the numbers that are shuffled. Any that are left over stay in the box.
    numbers: the chip that always lies on a `fixed` hex, besides those.
    harbours: what each harbour trades, a resource or "any".
    harbour_places: each harbour's land hex and sea hex. With None they are spread along the coast.
    bank: how many cards there are of each resource.
    cards: how many development cards there are of each kind.
    supply: how many pieces of each kind a seat owns.
    prices: the price of each piece, and of a "card".
    for_dice: with False, any hex may have any number from 0 to 12, and 6s and 8s may touch.
    north: "side", or "corner" to show the island with a tip at the top.

    `options` and `players` are there to be read.
    """

    __slots__ = (
        "_changes", "_components", "_module", "_tiles", "bank", "cards", "chips", "fixed",
        "for_dice", "harbour_places", "harbours", "land", "north", "numbers", "options", "players",
        "prices", "supply", "terrains",
    )  # fmt: skip

    def __init__(
        self,
        components: Components,
        tiles: Tiles,
        options: Mapping[str, Value],
        players: int,
        module: str,
    ) -> None:
        self._components, self._changes, self._module = components, tiles.changes, module
        self.options, self.players = options, players
        self._tiles = tiles
        self._unpack_island()
        self.bank, self.cards = tiles.resources, Counter({**components.cards, **tiles.cards})
        self.supply = {item.name: item.supply for item in components.items if item.stands_on}
        self.prices = {item.name: dict(item.price) for item in components.items}
        self.for_dice, self.north = tiles.for_dice, tiles.north

    def _unpack_island(self) -> None:
        tiles = self._tiles
        self.land = list(tiles.shape.land)
        self.terrains = Counter(tiles.terrains)
        self.fixed, self.numbers = dict(tiles.fixed), dict(tiles.numbers)
        self.chips, self.harbours = list(tiles.chips), list(tiles.harbours)
        self.harbour_places: list[Any] | None = [tiles.shape.edges[n] for n in tiles.shape.harbours]

    @property
    def map(self) -> Map | None:
        """The map that the game is played on, if it has one. It is there to be read."""
        return self._tiles.map

    @property
    def pools(self) -> Mapping[str, Pool]:
        """The map's pools but the main one, with all that is in them. They are there to be read."""
        return self._tiles.pools

    def replace(self, old: str, new: str) -> None:
        """Swap one hex of a terrain for one of another. Rules that took the last are refused."""
        if self.terrains[old] > 0:
            self.terrains[old] -= 1
            self.terrains[new] += 1
        elif places := [at for at, terrain in self.fixed.items() if terrain == old]:
            self.fixed[places[0]] = new
        elif names := [
            n for n, pool in self._tiles.pools.items() if (pool.terrains or {}).get(old)
        ]:
            pools = dict(self._tiles.pools)
            mix = Counter(pools[names[0]].terrains) - Counter([old]) + Counter([new])
            pools[names[0]] = pools[names[0]]._replace(terrains=mix)
            self._tiles = self._tiles._replace(pools=pools)
        else:
            for what, module in self._changes:
                if what in (old, MAP) and module != self._module:
                    why = (
                        t("both replace the {old}", old=spoken(old))
                        if what == old
                        else t("the map has no {old}", old=spoken(old))
                    )
                    raise Conflict.between(module, self._module, why)
            raise InvalidInput(f"the box has no {quoted(old)} to replace")

    def set_map(self, rows: str, **settings: Any) -> None:
        """Draw the land, a row of hexes to a line. Each row lies half a hex east of the one above.

        A hex is "?" to be dealt, a terrain such as "ore", or that and its chip, "ore-8". A "." is
        a hole, and a "~" sea that ships can cross. The box is filled with the usual mix for that
        map, which you can then change. Marks and `settings` are those of a rule file's map.
        """
        if (MAP, MAP) in self._changes:
            raise Conflict.between(MAP, self._module, t("both decide the island"))
        drawn = read_drawing(rows)
        if settings or not _is_plain(drawn):
            drawn = read_table({**reading.entries(settings, _SETTINGS), "hexes": rows})
            so_far = self._tiles._replace(for_dice=self.for_dice)
            self._components, self._tiles = maps.box_for(drawn, self._components, so_far)
            self._unpack_island()
            self.bank = drawn.bank or self.bank
            self.cards = Counter({**self.cards, **drawn.cards})
            self.supply |= {name: n for name, n in drawn.supply.items() if name in self.supply}
            return
        self._tiles = self._tiles._replace(map=None, pools={})
        self.land = list(drawn.hexes)
        self.fixed = {at: one.terrain for at, one in drawn.hexes.items() if one.terrain}
        self.numbers = {at: one.number for at, one in drawn.hexes.items() if one.number is not None}
        dealt, has_desert = len(self.land) - len(self.fixed), "desert" in self.fixed.values()
        self.terrains = maps.usual_terrains(dealt, with_deserts=not has_desert)
        numbered = {terrain.name for terrain in self._components.terrains if terrain.takes_chip}
        blank = sum(name in numbered and at not in self.numbers for at, name in self.fixed.items())
        self.chips = maps.usual_chips(dealt - self.terrains["desert"] + blank)
        coves = maps.room_for_harbours(Shape(self.land))
        self.harbours, self.harbour_places = maps.usual_harbours(coves, self._components), None


def _is_plain(drawn: Map) -> bool:
    """Whether it is only land, of which the box's own lists can say everything."""
    return not (drawn.marks or drawn.harbours) and all(
        one == Hex() or (one.terrain not in (None, SEA) and one.number_pool == MAIN)
        for one in drawn.hexes.values()
    )


def packed(box: Box, components: Components, tiles: Tiles, module: str) -> tuple[Components, Tiles]:
    """The engine's form of a box that held these before."""
    with reading.within("land"):
        land = [_axial(at) for at in reading.items(list(box.land), 1, core.HEXES)]
    components, drawn = box._components, box._tiles  # noqa: SLF001
    shape = _shape(box, Shape(set(land), drawn.shape.water if box.map else ()))
    if box.map is not None and shape.land != drawn.shape.land:
        raise Conflict.between(MAP, module, t("both decide where the land lies"))
    same_land = shape.land == tiles.shape.land and shape.water == tiles.shape.water
    terrains = _counts(box.terrains, "terrains", core.HEXES)
    changed = tiles._replace(
        shape=tiles.shape if same_land and shape.harbours == tiles.shape.harbours else shape,
        terrains={name: count for name, count in terrains.items() if count},
        chips=tuple(_chip(box, chip) for chip in box.chips),
        harbours=tuple(box.harbours),
        resources=reading.whole(box.bank, 1, 999),
        cards=dict.fromkeys(components.cards, 0) | _counts(box.cards, "cards", 99),
        fixed=dict(box.fixed),
        numbers={at: _chip(box, chip) for at, chip in box.numbers.items()},
        for_dice=bool(box.for_dice),
        north=reading.word(box.north, ("side", "corner")),
        map=box.map,
        pools=drawn.pools,
    )
    for at in (*changed.fixed, *changed.numbers):
        if at not in land or (at not in changed.fixed and box.map is None):
            raise InvalidInput(f"{quoted(at)} must be on the land, and have a fixed terrain")
    had, has = (Counter(one.terrains) + Counter(one.fixed.values()) for one in (tiles, changed))
    whats = [*(had - has), *[MAP] * (not same_land)]
    if any(getattr(changed, part) != getattr(tiles, part) for part in _OF_THE_ISLAND):
        whats.append("the tiles")
    changed = changed._replace(changes=(*tiles.changes, *((what, module) for what in whats)))
    check_tiles(components, changed)
    for at, chip in changed.numbers.items():
        terrain = next(
            one for one in components.terrains if one.name == changed.fixed.get(at, "wood")
        )
        read_chip(chip, terrain, changed)
    (Dealer if box.map is None else MapDealer)(changed, components)  # which checks that it all fits
    return _with_pieces(box, components), changed


_OF_THE_ISLAND = ("shape", "terrains", "chips", "harbours", "fixed", "numbers", "pools")


def _shape(box: Box, shape: Shape) -> Shape:
    if box.harbour_places is None:
        shape.harbours = maps.spread(len(box.harbours), shape.coast)
        return shape
    for sides in box.harbour_places:
        edge = shape.edge_at.get(place(map(_axial, sides)), core.NONE)
        if edge not in shape.coast:
            raise InvalidInput(
                f"the harbour at {quoted(sides)} is not on the coast; set harbour_places to None"
            )
        shape.harbours.append(edge)
    return shape


def _with_pieces(box: Box, components: Components) -> Components:
    names = [item.name for item in components.items]
    supply = reading.entries(_counts(box.supply, "supply", MOST_PIECES), names)
    with reading.within("prices"):
        prices = {
            name: price_of(price, components.resources)
            for name, price in reading.entries(box.prices, names, names).items()
        }
    items = (
        item._replace(supply=supply.get(item.name, 0), price=prices[item.name])
        for item in components.items
    )
    return components._replace(items=tuple(items))


def price_of(price: object, resources: tuple[str, ...]) -> dict[str, int]:
    return {name: reading.whole(n, 0, 9) for name, n in reading.entries(price, resources).items()}


def _counts(counts: Mapping[str, int], what: str, most: int) -> dict[str, int]:
    with reading.within(what):
        return {name: reading.whole(count, 0, most) for name, count in counts.items()}


def _axial(value: object) -> Axial:
    q, r = reading.items(value, 2, 2)
    return reading.whole(q, -999, 999), reading.whole(r, -999, 999)


def _chip(box: Box, chip: object) -> int:
    with reading.within("chips"):
        number = reading.whole(chip, 2 if box.for_dice else 0, 12)
        if number == 7 and box.for_dice:
            raise InvalidInput("7 is the robber's")
    return number
