"""Putting together the components that the modules of a rule set declare, and their island."""

from collections.abc import Mapping, Sequence

from hexstead.board.components import Components
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import Conflict, InvalidInput, cannot_combine, nearest
from hexstead.engine.ruleset.module import Module
from hexstead.engine.ruleset.options import MapOption, Value
from hexstead.engine.state import core
from hexstead.language.text import grouped, spoken, t

_MOST = {
    "resource": core.RESOURCES,
    "development card": core.CARD_KINDS,
    "terrain": core.TERRAINS,
    "item": core.ITEMS,
}
_DECLARED_AS = dict(zip(_MOST, ("resources", "cards", "terrains", "buildings"), strict=True))
_MOST_CARDS = 255  # of one resource, since card counting keeps a byte for each


def box_of(
    modules: Sequence[Module], players: int, options: Mapping[str, Value]
) -> tuple[Components, Tiles]:
    components = _components_of(modules, players, options)
    tiles = _tiles_of(modules, options)
    for module in modules:
        components, tiles = module.change_box(components, tiles)
    check_tiles(components, tiles)
    return components, tiles


def _components_of(
    modules: Sequence[Module], players: int, options: Mapping[str, Value]
) -> Components:
    """Each module's, in the order of the modules."""
    merged, authors = Components(), dict[tuple[str, str], str]()
    for module in modules:
        more = module.components(options)
        merged = merged.extended(more)
        for kind, names in more.names().items():
            with module.declaring(_DECLARED_AS[kind]):
                for name in names:
                    if (kind, name) in authors:
                        why = t("both have the {kind} {name}", kind=spoken(kind), name=repr(name))
                        raise Conflict.between(authors[kind, name], module.name, why)
                    authors[kind, name] = module.name
                if (count := len(merged.names()[kind])) > _MOST[kind]:
                    raise InvalidInput(
                        f"these rules have {count} {kind}s; the limit is {_MOST[kind]}"
                    )
        with module.declaring("neutrals"):
            if players + merged.neutral_seats > core.SEATS:
                raise InvalidInput(
                    t("the limit is {most} seats, neutral ones included", most=core.SEATS)
                )
    if any(item.stands_on == "edge" for item in merged.items[core.BASE_ITEMS :]):
        raise InvalidInput("only roads can stand on edges")
    named = [terrain.yields for terrain in merged.terrains if terrain.yields]
    _check_known(
        "resource", [*named, *(n for i in merged.items for n in i.price)], merged.resources
    )
    return merged


def _tiles_of(modules: Sequence[Module], options: Mapping[str, Value]) -> Tiles:
    """The box that a module asks for, or else the last of the usual ones."""
    boxes = [(module, tiles) for module in modules if (tiles := module.tiles(options))]
    special = [(module, tiles) for module, tiles in boxes if not module.usual_tiles]
    if len(special) > 1:
        first, second = (module.name for module, _ in special[:2])
        raise InvalidInput(cannot_combine(first, second, t("both decide the island")))
    if special and any(isinstance(o, MapOption) for module in modules for o in module.options):
        raise Conflict.between("the map", special[0][0].name, t("both decide the island"))
    return (special or boxes)[-1][1]


def check_tiles(components: Components, tiles: Tiles) -> None:
    if (hexes := len(tiles.shape.hexes)) > core.HEXES:
        raise InvalidInput(
            t(
                "the map has {hexes} hexes with the sea; the limit is {most}",
                hexes=grouped(hexes),
                most=grouped(core.HEXES),
            )
        )
    if tiles.resources > _MOST_CARDS:
        raise InvalidInput(f"the bank may hold at most {_MOST_CARDS} cards of each resource")
    known = components.names()
    pooled = [name for pool in tiles.pools.values() for name in pool.terrains or ()]
    _check_known("terrain", [*tiles.terrains, *pooled, *tiles.fixed.values()], known["terrain"])
    _check_known("development card", [*tiles.cards], known["development card"])
    _check_known("harbour", tiles.harbours, components.harbours)


def require_terrain(tiles: Tiles, terrain: str, module: str) -> None:
    """Refuse an island that lacks the terrain, naming whoever took it away."""
    if not tiles.has(terrain):
        for what, other in tiles.changes:
            if what == terrain and other != module:
                why = t(
                    "the first takes away the {terrain}, which the second needs",
                    terrain=spoken(terrain),
                )
                raise Conflict.between(other, module, why)
        raise InvalidInput(
            t(
                "{module} needs a {terrain}, and this island has none",
                module=module,
                terrain=spoken(terrain),
            )
        )


def _check_known(kind: str, names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise InvalidInput(
                t(
                    "there is no {kind} {name}; {choices}",
                    kind=spoken(kind),
                    name=repr(name),
                    choices=nearest(name, known),
                )
            )
