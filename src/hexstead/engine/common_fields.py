"""The fields that every rule set has. The island and the stack of steps are described apart."""

from hexstead.engine import core
from hexstead.engine.draft import Draft
from hexstead.engine.fields import CARD, ITEM, RESOURCE, Axis, Field, Visibility

PUBLIC, COUNTED = Visibility.PUBLIC, Visibility.COUNTED
RESOURCES, CARDS = "resources", "development cards"


def declare(draft: Draft) -> None:
    resources, cards = draft.tiles.resources, draft.tiles.cards
    seat, most = draft.seat, max(cards)
    draft.pool(
        Field("bank", PUBLIC, (RESOURCE,), high=resources, pool=RESOURCES, at=core.BANK),
        (resources,) * core.KINDS,
    )
    draft.pool(Field("pile", COUNTED, (CARD,), high=most, pool=CARDS, at=core.PILE), cards)
    for field in (
        Field("turn", PUBLIC, high=draft.number("max_rounds") * draft.players, at=core.TURN),
        Field("active", PUBLIC, holds=seat, at=core.ACTIVE),
        Field("dice", PUBLIC, (Axis("word", ("first", "second")),), high=6, at=core.DICE),
        Field("robber", PUBLIC, holds=draft.hex, at=core.ROBBER),
        Field("roads", PUBLIC, (draft.edge,), holds=seat, at=core.ROAD_AT),
        Field("settlements", PUBLIC, (draft.corner,), holds=seat, at=core.SETTLEMENT_AT),
        Field("cities", PUBLIC, (draft.corner,), holds=seat, at=core.CITY_AT),
        Field("hand", COUNTED, (seat, RESOURCE), high=resources, pool=RESOURCES, at=core.HAND),
        Field("due", PUBLIC, (seat, RESOURCE), at=core.DUE),
        Field("cards", COUNTED, (seat, CARD), high=most, pool=CARDS, at=core.CARDS),
        Field("new_cards", COUNTED, (seat, CARD), high=most, pool=CARDS, at=core.NEW_CARDS),
        Field("played", PUBLIC, (seat, CARD), high=most, pool=CARDS, at=core.PLAYED),
        Field("card_played", PUBLIC, high=1, at=core.CARD_PLAYED),
        Field("prices", PUBLIC, (seat, ITEM, RESOURCE), high=9, at=core.PRICES),
        Field("longest_road", PUBLIC, holds=seat, at=core.LONGEST_ROAD),
        Field("largest_army", PUBLIC, holds=seat, at=core.LARGEST_ARMY),
        Field("bonus_points", PUBLIC, (seat,), low=-99, at=core.BONUS),
    ):
        draft.field(field)
    draft.contents[core.ACTIVE] = 0
