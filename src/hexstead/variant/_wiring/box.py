"""A plug-in's terrains, resources, buildings and cards as the engine's components."""

from difflib import get_close_matches
from typing import TYPE_CHECKING

from hexstead.board import components as engine
from hexstead.board.components import Components, Item
from hexstead.board.tiles import Tiles
from hexstead.engine.errors import InvalidInput, quoted
from hexstead.engine.formats import reading
from hexstead.engine.ruleset.teaching import CardFace
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Verb
from hexstead.engine.turns.wording import Wording, spoken
from hexstead.language.text import capitalised, deriving, t
from hexstead.variant import _checks, _display
from hexstead.variant._box import Box, packed, price_of
from hexstead.variant._components import Building, Card, Resource, Terrain
from hexstead.variant._state.pieces import open_sites
from hexstead.variant._state.rebuilding import put_piece
from hexstead.variant._wiring import actions
from hexstead.variant._wiring.payout import ANY

if TYPE_CHECKING:
    from hexstead.variant._module import Plugin
    from hexstead.variant._wiring.joint import Joint

_RESERVED = ("sea", ANY)
_BASE_CARDS = ("soldier", "victory_point", "road_building", "year_of_plenty", "monopoly")


def components(plugin: "Plugin") -> Components:
    with plugin.declaring("neutrals"):
        neutrals = reading.whole(plugin.declared_as("neutrals"), 0, core.SEATS - 2)
    cards = plugin.each("cards", Card, lambda card: _checks.name(card.name))
    return Components(
        tuple(plugin.each("resources", Resource, lambda resource: _name(resource.name))),
        dict.fromkeys([card for card in cards if card not in _BASE_CARDS], 0),
        tuple(plugin.each("terrains", Terrain, _terrain)),
        tuple(plugin.each("buildings", Building, _item)),
        neutrals,
    )


def _name(text: object) -> str:
    if text in _RESERVED:
        raise InvalidInput(f"{quoted(text)} means something else already")
    return _checks.name(text)


def _terrain(terrain: Terrain) -> engine.Terrain:
    """Whether it yields a resource is known only once all modules' resources are."""
    pays = terrain.yields and _checks.name(terrain.yields)
    with reading.within("numbers"):
        spare = tuple(reading.whole(number, 2, 12) for number in terrain.numbers or ())
        if 7 in spare:
            raise InvalidInput("7 is the robber's")
    if terrain.water and (pays or spare):
        raise InvalidInput("water takes no number, so it yields nothing")
    return engine.Terrain(
        _name(terrain.name),
        _display.read_colour(terrain.colour),
        takes_chip=bool(pays) and terrain.numbers is None,
        water=bool(terrain.water),
        pays=pays or None,
        spare_chips=spare,
    )


def _item(building: Building) -> Item:
    name = _checks.name(building.name)
    supply, claim = reading.whole(building.supply, 1, 30), reading.whole(building.claim, 0, 9)
    points = reading.whole(building.points, -9, 9)
    return Item(name, {}, "corner", f"{name}s", supply, points, claim)


def changed(plugin: "Plugin", parts: Components, tiles: Tiles) -> tuple[Components, Tiles]:
    terrains = dict(plugin.each("terrains", Terrain, lambda t: _yield(plugin, t, parts.resources)))
    prices = dict(
        plugin.each("buildings", Building, lambda b: (b.name, price_of(b.price, parts.resources)))
    )
    parts = parts._replace(
        terrains=tuple(
            one._replace(yields=one.pays, pays=None) if terrains.get(one.name) else one
            for one in parts.terrains
        ),
        items=tuple(one._replace(price=prices.get(one.name, one.price)) for one in parts.items),
    )
    stock = dict(filter(None, plugin.each("resources", Resource, _stock)))
    tiles = tiles._replace(stock={**tiles.stock, **stock})
    counts = {**parts.cards, **tiles.cards}
    for name, count in plugin.each(
        "cards", Card, lambda c: (c.name, reading.whole(c.count, 0, 50))
    ):
        counts[name] += count
        tiles = tiles._replace(cards=counts)
    if hook := plugin.hook("change_box"):
        box = Box(parts, tiles, plugin.chosen, plugin.players, plugin.name)
        with plugin.blamed(hook):
            if not isinstance(refusal := hook(box), str):
                return packed(box, parts, tiles, plugin.name)
        raise InvalidInput(plugin.text(refusal))
    return parts, tiles


def _stock(resource: Resource) -> tuple[str, int] | None:
    return (
        None if resource.count is None else (resource.name, reading.whole(resource.count, 1, 255))
    )


def _yield(plugin: "Plugin", terrain: Terrain, resources: tuple[str, ...]) -> tuple[str, bool]:
    """The terrain's name, and whether it yields a resource."""
    word = terrain.yields
    if word and word not in (ANY, *resources) and not plugin.calls("paid"):
        close = get_close_matches(word, resources, n=1)
        guess = f"did you mean {close[0]!r}? Otherwise " if close else ""
        raise InvalidInput(
            f"nothing would hand out {word!r}; {guess}declare it as a Resource, "
            "or read state.paid in `produced`"
        )
    return terrain.name, word in resources


def declare(plugin: "Plugin") -> None:
    """What they look like, and the actions that buy buildings."""
    builder = plugin.joint.builder

    def dress(one: Terrain | Resource) -> None:
        _display.dress(builder, one.name, one.symbol, one.colour)

    def face(card: Card) -> None:
        old = builder.card_faces[card.name]
        new = CardFace(plugin.text(card.title or old.title), plugin.text(card.help or old.help))
        builder.rename_cards({card.name: new})
        _display.dress(builder, card.name, card.symbol)

    plugin.each("terrains", Terrain, dress)
    plugin.each("resources", Resource, dress)
    plugin.each("cards", Card, face)
    plugin.each("buildings", Building, lambda building: _add_building(plugin, building))


def _add_building(plugin: "Plugin", building: Building) -> None:
    joint, name = plugin.joint, building.name
    builder, lookups = joint.builder, joint.lookups
    _display.dress(builder, name, building.symbol)
    if building.upgrades is not None:
        others = [builder.item.words[n] for n in lookups.buildings if n != lookups.item[name]]
        with reading.within("upgrades"):
            old = reading.word(building.upgrades, others)
        lookups.upgrades[lookups.item[name]] = lookups.item[old]
    if ("verb", name) in plugin.names:
        return  # It has an Action of its own.
    one = plugin.text(_a(name))
    rule = t("{building} needs your road.", building=capitalised(one))
    if building.upgrades:
        old = plugin.text(spoken(building.upgrades))
        rule = t("{building} replaces your {old}.", building=capitalised(one), old=old)
    wording = Wording(
        plugin.name_for("verb", name, name in builder.verbs),
        (builder.corner,),
        t("Build {building}", building=one),
        plugin.text(building.help or "") or rule,
        t("{who} builds {building} at {corner}.", building=one),
        buys=name,
    )
    builder.verb(_Build(joint, lookups.item[name]), wording)
    actions.offer(joint, wording.name, ["main", actions.BETWEEN_TURNS])


def _a(name: str) -> str:
    """Other languages' articles depend on the noun, so they go without."""
    return deriving(f"{'an' if name[0] in 'aeiou' else 'a'} {spoken(name)}", spoken, name)


class _Build(Verb):
    def __init__(self, joint: "Joint", item: int) -> None:
        self._lookups, self._item = joint.lookups, item

    def needs(self) -> int:
        return core.NEEDS_PRICE << self._item

    def offer(self, state: State, seat: int) -> None:
        for corner in open_sites(self._lookups, state, None, seat, self._item):
            state.offer(self.base + corner)

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        item, moments = self._item, self.moments
        for kind, count in enumerate(state.read(state.price_row(seat, item), state.kit.resources)):
            state.transfer(state.hand_row(seat), core.BANK, kind, count, "build")
        if moments.bought is not None:
            moments.bought.run(state, seat, item)
        put_piece(state, seat, item, choice, self._lookups.upgrades.get(item))
        if moments.built is not None:
            moments.built.run(state, seat, choice * core.ITEMS + item)
