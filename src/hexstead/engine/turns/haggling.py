"""What comes before a trade: which offers may be made, to whom, and in what order they answer.

Tables, simulations, the learning environments and `Game.trade` all go by this.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from hexstead.engine.errors import IllegalAction, quoted
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.wording import counted
from hexstead.language.text import spoken, t

OFFERS_A_TURN = 4  # by a bot or a learning agent
_OFFERS_A_TURN = OFFERS_A_TURN  # as a C integer
MOST_CARDS = 99  # of one kind, on one side
ANY = "any"  # in place of a resource, where an offer may ask for counter-offers that name one

Cards = dict[str, int]


def missing(state: State, seat: int, cards: Mapping[str, int]) -> str | None:
    """What the seat does not hold of these cards, such as "2 ore", or None if it holds them all."""
    resources = state.kit.components.resources
    for kind, count in cards.items():
        if kind == ANY:
            held = state.total(state.hand_row(seat)) - (sum(cards.values()) - count)
        else:
            held = state.hand(seat, resources.index(kind))
        if held < count:
            return counted({kind: count})
    return None


def require_cards(state: State, seat: int, cards: Mapping[str, int]) -> None:
    if lacking := missing(state, seat, cards):
        raise IllegalAction(t("seat {seat} does not hold {lacking}", seat=seat, lacking=lacking))


def partners(state: State, seat: int, wanted: Sequence[int] | None) -> list[int]:
    """Who is asked about a seat's offer, in playing order: the `wanted`, or all who may take it."""
    active = state.get(core.ACTIVE)
    allowed = [*range(seat + 1, state.players), *range(seat)] if seat == active else [active]
    if wanted is None:
        return allowed
    for other in wanted:
        if other not in allowed:
            raise IllegalAction(
                t(
                    "a trade is between the active player and one of the others, so the partner "
                    "must be someone else"
                )
            )
    return [other for other in allowed if other in wanted]


def checked_terms(
    kinds: Collection[str], give: Mapping[str, Any], get: Mapping[str, Any]
) -> tuple[Cards, Cards]:
    """Both sides of a trade without their zeros. Raises IllegalAction if they make no trade."""
    given, got = _checked_side(kinds, give), _checked_side(kinds, get)
    for kind in given:
        if kind in got:
            raise IllegalAction(t("{kind} is on both sides", kind=spoken(kind)))
    return given, got


def _checked_side(kinds: Collection[str], side: Mapping[str, Any]) -> Cards:
    cards = {}
    for kind, count in side.items():
        if kind not in kinds:
            raise IllegalAction(f"{quoted(kind)} is not one of {', '.join(kinds)}")
        if type(count) is not int or not 0 <= count <= MOST_CARDS:
            raise IllegalAction(f"a trade cannot hold {quoted(count)} {kind}")
        if count:
            cards[kind] = count
    if not cards:
        raise IllegalAction(t("each side must give something"))
    return cards


class Proposal:
    """An offer as its maker `seat` sees it. The seats in `to` are asked, and a yes takes it."""

    __slots__ = ("get", "give", "seat", "to")

    def __init__(self, seat: int, to: list[int], give: Cards, get: Cards) -> None:
        self.seat, self.to, self.give, self.get = seat, to, give, get

    @classmethod
    def checked(
        cls,
        state: State,
        seat: int,
        give: Mapping[str, Any],
        get: Mapping[str, Any],
        wanted: Sequence[int] | None,
    ) -> Self:
        """An offer that its maker could keep. Otherwise IllegalAction says why not."""
        given, got = checked_terms(state.kit.components.resources, give, get)
        to = partners(state, seat, wanted)
        require_cards(state, seat, given)
        return cls(seat, to, given, got)

    def narrow(self, flow: Any, state: State) -> None:
        """Leave out the seats with whom the rules forbid this trade."""
        self.to = [
            other
            for other in self.to
            if flow.why_not_with(state, self.seat, other, self.give, self.get) is None
        ]

    def asked_after(self, seat: int) -> int | None:
        place = self.to.index(seat) + 1
        return self.to[place] if place < len(self.to) else None

    def as_trade(self, taker: int, active: int) -> tuple[int, Cards, Cards]:
        """The arguments of `Game.trade` once `taker` has said yes."""
        if self.seat == active:
            return taker, self.give, self.get
        return self.seat, self.get, self.give


class OfferCount:
    """How many offers the active seat has made in its turn."""

    def __init__(self) -> None:
        self.turn = self.made = 0

    def made_in(self, state: State) -> int:
        return self.made if self.turn == state.cells[core.TURN] else 0

    def has_more(self, state: State) -> bool:
        return self.made_in(state) < _OFFERS_A_TURN

    def add(self, state: State) -> None:
        self.made, self.turn = self.made_in(state) + 1, state.cells[core.TURN]
