"""What Terraformers' actions and events are called."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.teaching import CardFace
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.fields import Axis
from hexstead.engine.turns.wording import PAIRS, Note, Wording
from hexstead.language.text import t, tc, tn
from hexstead.rules.base import reasons
from hexstead.rules.base.sentences import sentences
from hexstead.rules.terraformers.land import TOKEN_CARDS

VALUE = Axis("word", ("1", "2", "3", "4", "5", "6"))
_THIEF = CardFace(t("Thief"), t("His hex counts one lower while he stays."))
_NEW_PRICE = CardFace(t("New price"), t("Swap one resource in one of your prices, for good."))
_TOKEN = CardFace(
    tc("terraformers", "Token"),
    t("Put a token on a hex, which can then produce that resource too."),
)
CARDS = {"soldier": _THIEF, "victory_point": _NEW_PRICE} | dict.fromkeys(
    ("road_building", "year_of_plenty", "monopoly"), _TOKEN
)
NOTES: dict[str, str | Note] = {
    "reshuffle": t("The discard pile is shuffled into a new deck."),
    "deck_points": Note(
        t("{who} earns {value} points for shaping the deck."),
        says_of_one=t("{who} earns 1 point for shaping the deck."),
    ),
    "missed_sum": t("No hex has the number {value}, so nobody may keep more than {value} cards."),
}


def _why_no_token(state: State, seat: int, nth: int, *_: int) -> str | None:
    held = [card for card in TOKEN_CARDS if state.held(seat, card)]
    if held and TOKEN_CARDS[nth] not in held:
        word = list(state.kit.components.cards)[held[0]]
        return t("seat {seat}'s Token card is played as 'token {word}'", seat=seat, word=word)
    return reasons.card(state, seat, TOKEN_CARDS[nth], _TOKEN.title)


def removal_price(cost: int) -> str:
    if not cost:
        return tc("to pay", "one of each resource")
    return tn("any one resource", "any {count} resources", cost)


def wordings(builder: Builder) -> dict[str, Wording]:
    neighbours = enumerate(builder.shape.corner_neighbours)
    own = t("It must be one where you have built, or nobody has.")
    wrap_at = builder.number("wrap_at")
    raising = (
        t("Raise a land hex's number by one; {number} or more becomes 2.", number=wrap_at)
        if wrap_at
        else t("Raise a land hex's number by one, up to 12.")
    )
    removal = removal_price(builder.number("removal_cost"))
    cost = builder.number("deck_point_cost")
    earning = tn(
        "You earn a point for every {count} spent on the deck.",
        "You earn a point for every {count} spent on the deck.",
        cost,
    )
    reward = earning if cost else ""
    every = (
        Wording(
            "raise",
            (builder.hex,),
            t("Raise"),
            sentences(raising, own if builder.options["terraform"] == "own" else ""),
            t("{who} raises {hex}."),
        ),
        Wording(
            "lower",
            (builder.hex,),
            t("Lower"),
            t("Lower a land hex's number by one, down to 0."),
            t("{who} lowers {hex} by one."),
        ),
        Wording(
            "draw",
            (),
            t("Draw two cards"),
            t("Every hex whose number is their sum produces."),
            t("{who} draws cards that make {outcome}."),
            outcomes=PAIRS,
        ),
        Wording(
            "harvest",
            (builder.resource,),
            t("Harvest"),
            t("Take the hex's own resource, or that of a token on it."),
            t("{who} chooses {resource}."),
        ),
        Wording(
            "move",
            (builder.corner, builder.corner),
            t("Move a settlement"),
            t(
                "Move your settlement to an empty corner, along one edge with your own road or "
                "none."
            ),
            t("{who} moves a settlement to {to}."),
            names=("from", "to"),
            only=tuple((corner, target) for corner, row in neighbours for target in row),
        ),
        Wording(
            "add_card",
            (VALUE,),
            t("Add a card"),
            sentences(
                t(
                    "Pay as many resource cards as its value to take a card from the Supply into "
                    "play."
                ),
                reward,
            ),
            t("{who} adds a {value} to the Production Deck."),
            names=("value",),
        ),
        Wording(
            "pay",
            (builder.resource,),
            t("Pay"),
            t("Give the bank a card of your choice."),
            t("{who} pays {cards}."),
            why_not=reasons.not_held,
        ),
        Wording(
            "remove_card",
            (VALUE,),
            t("Remove a card"),
            sentences(
                t(
                    "While seven or more are in play, pay {price} to remove a discarded card.",
                    price=removal,
                ),
                reward,
            ),
            t("{who} removes a {value} from the Production Deck."),
            names=("value",),
        ),
        Wording(
            "thief",
            (builder.hex,),
            t("Play a Thief"),
            t("Put the thief on another land hex, whose number is one lower while he stays."),
            t("{who} plays a Thief card on {hex}."),
            why_not=lambda state, seat, _: reasons.card(state, seat, core.SOLDIER, _THIEF.title),
        ),
        Wording(
            "reprice",
            (builder.item, builder.resource, builder.resource),
            t("Change a price"),
            t("Change one card in one of your own prices to another resource, for good."),
            t("{who}'s {item} now costs one {less} less and one {more} more."),
            names=("item", "less", "more"),
            why_not=lambda state, seat, *_: reasons.card(
                state, seat, core.VICTORY_POINT, _NEW_PRICE.title
            ),
        ),
        Wording(
            "token",
            (
                Axis("word", tuple(builder.card.words[n] for n in TOKEN_CARDS)),
                builder.resource,
                builder.hex,
            ),
            t("Place a token"),
            t("Put a token on a land hex: not of its own resource, nor of a kind already there."),
            t("{who} plays a Token card for {resource} on {hex}."),
            names=("card", "resource", "hex"),
            why_not=_why_no_token,
        ),
    )
    return {wording.name: wording for wording in every}
