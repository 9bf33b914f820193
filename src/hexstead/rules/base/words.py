"""What the base game's actions and events are called."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.turns.wording import PAIRS, Note, Wording
from hexstead.language.text import t, tc
from hexstead.rules.base import reasons
from hexstead.rules.base.components import MONOPOLY, ROAD_BUILDING, YEAR_OF_PLENTY

TRANSFERS = {
    "opening": t("{taker} collects {cards}."),
    "production": t("{taker} collects {cards}."),
    "steal": t("{taker} steals {cards} from {giver}'s {pile}."),
    "monopoly": t("{giver} hands over {cards}."),
}


def notes(builder: Builder) -> dict[str, str | Note]:
    return {
        "turn": t("{who}'s turn."),
        "longest_road": Note(
            t("{who} takes the Longest Road."),
            says_of_nobody=t("Nobody holds the Longest Road now."),
        ),
        "largest_army": Note(
            t("{who} takes the Largest Army."),
            says_of_nobody=t("Nobody holds the Largest Army now."),
        ),
        "shortage": Note(t("The bank runs short of {value}."), words=builder.resource.words),
        "empty_handed": t("{who} has nothing to steal."),
    }


def wordings(builder: Builder) -> dict[str, Wording]:
    every = (
        Wording(
            "road",
            (builder.edge,),
            t("Build a road"),
            t("A road joins your own road or building."),
            t("{who} builds a road."),
            why_not=reasons.road,
        ),
        Wording(
            "settlement",
            (builder.corner,),
            t("Build a settlement"),
            t("A settlement needs your road, and no building on a neighbouring corner."),
            t("{who} builds a settlement at {corner}."),
            why_not=reasons.settlement,
        ),
        Wording(
            "city",
            (builder.corner,),
            t("Build a city"),
            t("A city replaces your settlement, and collects twice as much."),
            t("{who} builds a city at {corner}."),
            why_not=reasons.city,
        ),
        Wording(
            "buy_card",
            (),
            t("Buy a development card"),
            t("It can be played from your next turn on."),
            t("{who} buys a development card: {outcome}."),
            says_unseen=t("{who} buys a development card."),
            secret_outcome=True,
            outcomes=builder.card.words,
            why_not=reasons.buy_card,
            buys="card",
        ),
        Wording(
            "bank",
            (builder.resource, builder.resource),
            t("Trade with the bank"),
            t("Give four of a resource for one of another, or fewer at a harbour."),
            t("{who} trades {paid} for 1 {get} with the bank."),
            names=("give", "get"),
            why_not=reasons.bank,
        ),
        Wording(
            "roll",
            (),
            t("Roll the dice"),
            t("Every hex with the number produces. A seven brings the robber."),
            t("{who} rolls {outcome}."),
            outcomes=PAIRS,
        ),
        Wording(
            "discard",
            (builder.resource,),
            tc("action", "Discard"),
            t("Give the bank a card of your choice."),
            t("{who} discards {cards}."),
            why_not=reasons.not_held,
        ),
        Wording(
            "robber",
            (builder.hex,),
            t("Move the robber"),
            t("The robber must move to another land hex, which then stops producing."),
            t("{who} moves the robber to {hex}."),
        ),
        Wording(
            "steal",
            (builder.seat,),
            t("Steal"),
            t("Take a random card from an opponent with a building on the robber's hex."),
            "",
            secret_outcome=True,
            outcomes=builder.resource.words,
        ),
        Wording(
            "soldier",
            (),
            t("Play a soldier"),
            t("Move the robber and steal a card."),
            t("{who} plays a soldier."),
            why_not=lambda state, seat: reasons.card(state, seat, core.SOLDIER),
        ),
        Wording(
            "road_building",
            (),
            t("Play Road Building"),
            t("Build up to two roads for nothing. It needs a road to build and room for it."),
            t("{who} plays Road Building."),
            why_not=lambda state, seat: reasons.card(state, seat, ROAD_BUILDING),
        ),
        Wording(
            "year_of_plenty",
            (),
            t("Play Year of Plenty"),
            t("Take any two cards from the bank, which must not be empty."),
            t("{who} plays Year of Plenty."),
            why_not=lambda state, seat: reasons.card(state, seat, YEAR_OF_PLENTY),
        ),
        Wording(
            "take",
            (builder.resource,),
            t("Take"),
            t("Take a card from the bank."),
            t("{who} takes {cards}."),
            why_not=reasons.bank_lacks,
        ),
        Wording(
            "monopoly",
            (builder.resource,),
            t("Play Monopoly"),
            t("Take every card of one resource from your opponents' hands."),
            t("{who} plays Monopoly on {resource}."),
            why_not=lambda state, seat, _: reasons.card(state, seat, MONOPOLY),
            reveals=True,
        ),
        Wording("end_turn", (), t("End turn"), t("Pass the turn to the next seat."), ""),
        Wording("pass", (), tc("action", "Pass"), t("Do nothing."), ""),
    )
    return {wording.name: wording for wording in every}
