"""Why an action that the base game did not offer was left out. Only messages depend on these."""

from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.flow import means
from hexstead.engine.turns.wording import counted, spoken
from hexstead.engine.view.view_json import price
from hexstead.language.text import t


def resource_name(state: State, resource: int) -> str:
    return str(state.kit.components.resources[resource])


def _resource(state: State, resource: int) -> str:
    return spoken(resource_name(state, resource))


def _cannot_have(state: State, seat: int, item: int) -> str | None:
    name = state.kit.components.items[item].name
    if item != core.CARD and not state.in_supply(seat, item):
        return t("seat {seat} has no {items} left in its supply", seat=seat, items=spoken(name, 0))
    if state.turn() and not means(state, seat, core.NEEDS_PRICE << item):
        cost = counted(price(state, seat, item))
        return t(
            "a {item} costs {cost}, which seat {seat} cannot pay",
            item=spoken(name),
            cost=cost,
            seat=seat,
        )
    return None


def road(state: State, seat: int, edge: int) -> str | None:
    if state.get(state.at.roads + edge) != core.NONE:
        return t("a road is there already")
    if not state.turn():
        return t("the road must touch the settlement just placed")
    joined = [
        state.get(state.at.owner + corner)
        for corner in state.grid.shape.edge_corners[edge]
        if state.get(state.at.owner + corner) == seat
        or state.get(state.at.roads_at + corner) >> seat & 1
    ]
    if not joined:
        return t("it would not join a road or building of seat {seat}", seat=seat)
    if all(owner not in (seat, core.NONE) for owner in joined):
        return t("a road never continues through an opponent's building")
    return _cannot_have(state, seat, core.ROAD)


def settlement(state: State, seat: int, corner: int) -> str | None:
    if state.get(state.at.owner + corner) != core.NONE:
        return t("a building is there already")
    if any(
        state.get(state.at.owner + n) != core.NONE
        for n in state.grid.shape.corner_neighbours[corner]
    ):
        return t("a building stands on a neighbouring corner (the distance rule)")
    if state.turn() and not state.get(state.at.roads_at + corner) >> seat & 1:
        return t("no road of seat {seat} leads there", seat=seat)
    return _cannot_have(state, seat, core.SETTLEMENT)


def city(state: State, seat: int, corner: int) -> str | None:
    if state.get(state.at.placed[core.SETTLEMENT] + corner) != seat:
        return t("seat {seat} has no settlement there", seat=seat)
    return _cannot_have(state, seat, core.CITY)


def buy_card(state: State, seat: int) -> str | None:
    return (
        _cannot_have(state, seat, core.CARD)
        if state.cards_in(core.PILE)
        else t("the pile is empty")
    )


def bank_lacks(state: State, seat: int, resource: int) -> str | None:
    if state.bank(resource):
        return None
    return t("the bank has no {resource}", resource=_resource(state, resource))


def bank(state: State, seat: int, give: int, get: int) -> str | None:
    if give == get:
        return t("a resource cannot be traded for itself")
    rate = state.get(state.at.rates + seat * core.ROW + give)
    return bank_lacks(state, seat, get) or t(
        "seat {seat} needs {cards} for it",
        seat=seat,
        cards=counted({resource_name(state, give): rate}),
    )


def not_held(state: State, seat: int, resource: int) -> str:
    return t("seat {seat} holds no {resource}", seat=seat, resource=_resource(state, resource))


def card(state: State, seat: int, kind: int, title: str = "") -> str | None:
    name = title or spoken(list(state.kit.components.cards)[kind])
    if means(state, seat, core.NEEDS_CARD << kind):
        return None
    if state.get(state.at.cards + seat * state.kit.card_row + kind):
        return t("a card has been played this turn already")
    if state.get(state.at.new_cards + seat * state.kit.card_row + kind):
        return t("the {card} card was bought this turn", card=name)
    return t("seat {seat} holds no {card} card", seat=seat, card=name)
