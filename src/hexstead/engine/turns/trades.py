"""A trade between two players. Their consent is the business of whoever runs the game."""

from collections.abc import Sequence
from typing import NamedTuple

from hexstead.engine.errors import IllegalAction, InvalidInput
from hexstead.engine.formats import reading
from hexstead.engine.formats.reading import Json
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.flow import Flow
from hexstead.engine.turns.haggling import MOST_CARDS, Cards, Proposal, require_cards
from hexstead.language.text import t


def named(resources: Sequence[str], counts: Sequence[int]) -> dict[str, int]:
    return {resource: n for resource, n in zip(resources, counts, strict=True) if n}


class Trade(NamedTuple):
    """Seen from the active seat."""

    partner: int
    give: tuple[int, ...]
    get: tuple[int, ...]

    def to_dict(self, resources: Sequence[str]) -> Json:
        give, get = named(resources, self.give), named(resources, self.get)
        return {"partner": self.partner, "give": give, "get": get}

    def make(self, flow: Flow, state: State) -> None:
        mine = state.hand_row(state.get(core.ACTIVE))
        theirs = state.hand_row(self.partner)
        for source, target, cards in ((mine, theirs, self.give), (theirs, mine, self.get)):
            for resource, count in enumerate(cards):
                state.transfer(source, target, resource, count, "trade")
        if flow.moments.traded is not None:
            flow.moments.traded(state, self)
        flow.settle(state)


def legal_trade(flow: Flow, state: State, partner: object, give: object, get: object) -> Trade:
    resources = state.kit.components.resources
    try:
        with reading.within("partner"):
            other = reading.whole(partner, 0, state.players - 1)
        given, got = _read_cards(resources, give, "give"), _read_cards(resources, get, "get")
        if reason := flow.why_no_trade(state):
            raise IllegalAction(reason)
        offer = Proposal.checked(state, state.get(core.ACTIVE), given, got, [other])
        if reason := flow.why_not_with(state, offer.seat, other, offer.give, offer.get):
            raise IllegalAction(reason)
        require_cards(state, other, got)
    except InvalidInput as error:
        raise IllegalAction(t("no trade: {error}", error=error)) from None
    return Trade(other, *(tuple(side.get(r, 0) for r in resources) for side in (given, got)))


def _read_cards(resources: Sequence[str], cards: object, side: str) -> Cards:
    with reading.within(side):
        given = reading.entries(cards, resources)
        return {r: reading.whole(given[r], 0, MOST_CARDS) for r in resources if r in given}
