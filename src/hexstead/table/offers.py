"""The open trade offers of one table. An offer is its maker's consent to exactly those cards."""

import itertools
import secrets
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence

from hexstead.engine.errors import IllegalAction
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import state_of
from hexstead.engine.turns.haggling import ANY, Proposal, checked_terms, partners
from hexstead.language.text import t
from hexstead.table import limits
from hexstead.table.moves.play import Play
from hexstead.table.refusal import Refusal, running_rules


class OpenOffer(Proposal):
    def __init__(
        self, number: int, proposal: Proposal, answered: "OpenOffer | None", now: float
    ) -> None:
        super().__init__(proposal.seat, proposal.to, proposal.give, proposal.get)
        self.id, self.made = number, now
        self.undecided = proposal.to
        self.counter_to = answered.id if answered else None
        self.chain: int = answered.chain if answered else number  # the id of its first offer
        self.lapses: float | None = None
        self.refused: float | None = None  # when the last seat declined

    @property
    def is_exact(self) -> bool:
        return ANY not in self.give and ANY not in self.get

    def decline(self, seat: int, now: float) -> None:
        self.undecided = [other for other in self.undecided if other != seat]
        if not self.undecided and self.refused is None:
            self.refused = now

    def to_dict(self, now: float) -> Json:
        return {
            "id": self.id,
            "seat": self.seat,
            "to": self.to,
            "give": self.give,
            "get": self.get,
            "declined": sorted(set(self.to).difference(self.undecided)),
            "counter_to": self.counter_to,
            "seconds": None if self.lapses is None else round(max(self.lapses - now, 0), 1),
        }


class Offers:
    def __init__(self) -> None:
        self._open: dict[int, OpenOffer] = {}
        self._deals: deque[tuple[int, int]] = deque(maxlen=limits.KEYS)  # offer and taker
        # Offers are not stored, so an answer sent across a restart must not fit a new one.
        self._ids = itertools.count(secrets.randbelow(2**40))

    def __iter__(self) -> Iterator[OpenOffer]:
        return iter(list(self._open.values()))

    def get(self, offer: int) -> OpenOffer | None:
        return self._open.get(offer)

    def addressed_to(self, seat: int, offer: int) -> OpenOffer:
        if offer not in self._open:
            raise Refusal(404, t("That offer is no longer open."), code="gone")
        if seat not in self._open[offer].to:
            raise Refusal(403, t("That offer was not made to you."))
        return self._open[offer]

    def close(self, offer: OpenOffer) -> None:
        self._open.pop(offer.id, None)

    def post(
        self,
        play: Play,
        seat: int,
        now: float,
        give: Mapping[str, int],
        get: Mapping[str, int],
        to: Sequence[int] | None,
        counter_to: int | None,
    ) -> OpenOffer:
        if not play.game.can_trade:
            raise Refusal(422, t("Players cannot trade now."))
        answered = None if counter_to is None else self.addressed_to(seat, counter_to)
        new = checked_proposal(play, seat, give, get, [answered.seat] if answered else to)
        if answered:
            answered.decline(seat, now)
        own = [offer for offer in self if offer.seat == seat]
        repeated = [o for o in own if (o.to, o.give, o.get) == (new.to, new.give, new.get)]
        for old in repeated or own[: max(len(own) + 1 - limits.OPEN_OFFERS, 0)]:
            self.close(old)
        offer = OpenOffer(next(self._ids), new, answered, now)
        self._open[offer.id] = offer
        return offer

    def follow(self, play: Play, bots: Collection[int]) -> None:
        """Close the offers that a move has overtaken. A bot's holds only for the moment it saw."""
        for offer in self:
            if (
                not play.game.can_trade
                or offer.seat in bots
                or _acted_in_secret(play, offer.seat)
                or not play.holds(offer.seat, offer.give)
            ):
                self.close(offer)

    def deal(self, play: Play, offer: OpenOffer, taker: int) -> Play:
        """The game after `taker` accepts an offer."""
        if not offer.is_exact:
            raise Refusal(422, t("That offer asks for any card. Name one in a counter-offer."))
        if not play.holds(taker, offer.get):
            raise Refusal(422, t("You do not have the cards that this offer asks for."))
        return play.trade(*offer.as_trade(taker, play.public["active"]))

    def close_deal(self, taken: OpenOffer, taker: int) -> None:
        """The rest of the chain were alternatives to the deal that has now been made."""
        self._deals.append((taken.id, taker))
        for offer in self:
            if offer.chain == taken.chain:
                self.close(offer)

    def was_taken(self, offer: int, taker: int) -> bool:
        return (offer, taker) in self._deals


def _acted_in_secret(play: Play, seat: int) -> bool:
    """After such a move, which of the seat's offers still stood would tell what it was."""
    events = play.game.view(None).events(max(play.game.moves - max(len(play.new_moves), 1), 0))
    return any(e["kind"] == "action" and e["seat"] == seat and not e["action"] for e in events)


def checked_proposal(
    play: Play, seat: int, give: Mapping[str, int], get: Mapping[str, int], to: Sequence[int] | None
) -> Proposal:
    game = play.game
    try:
        terms = checked_terms((*game.rules.resources, ANY), give, get)
        proposal = Proposal(seat, partners(state_of(game), seat, to), *terms)
    except IllegalAction as error:
        raise Refusal(422, t("That is no trade: {error}.", error=error)) from None
    if not play.holds(seat, proposal.give):
        raise Refusal(422, t("You do not have the cards that you offer."))
    cards = ({}, {}) if ANY in (*proposal.give, *proposal.get) else terms
    with running_rules(t("that offer")):
        bans = [game.rules.flow.why_not_with(state_of(game), seat, n, *cards) for n in proposal.to]
    if bans and all(bans):
        raise Refusal(422, t("That is no trade: {error}.", error=bans[0]))
    proposal.to = [other for other, ban in zip(proposal.to, bans, strict=True) if not ban]
    return proposal
