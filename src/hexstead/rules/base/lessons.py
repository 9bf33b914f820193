"""What a newcomer is told about the base game and the house rules that change it."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.teaching import CardFace, Lesson
from hexstead.language.text import t, tn
from hexstead.rules.base.sentences import sentences

_CARDS = {
    "soldier": CardFace(t("Soldier"), t("Move the robber and steal a card.")),
    "victory_point": CardFace(t("Victory point"), t("One point, hidden until you win.")),
    "road_building": CardFace(t("Road Building"), t("Build two roads for nothing.")),
    "year_of_plenty": CardFace(t("Year of Plenty"), t("Take two cards from the bank.")),
    "monopoly": CardFace(t("Monopoly"), t("Take everyone's cards of one resource.")),
}


def declare(builder: Builder) -> None:
    limit = builder.number("discard_limit")
    builder.card_faces.update(_CARDS)
    builder.step_reasons.update(
        opening_road=t("Each opening settlement comes with a free road."),
        discard=tn(
            "A 7 was rolled, so whoever holds more than {count} card discards half.",
            "A 7 was rolled, so whoever holds more than {count} cards discards half.",
            limit,
        ),
        robber=t("After a 7 or a soldier, the robber moves."),
        steal=t("The robber is on {hex}, so someone there is robbed."),
        free_road=t("Road Building gives two roads for nothing."),
        plenty=t("Year of Plenty gives two cards from the bank."),
        special_build=t("With five or more players, everyone may build between turns."),
    )
    builder.teach({**_opening(builder), **_dice(builder), **_building(builder), **_prizes()})


def _opening(builder: Builder) -> dict[str, Lesson]:
    return {
        "settle": Lesson(
            t(
                "A settlement collects from the hexes that it touches, whenever their number "
                "comes up. Look for likely numbers and different resources."
            ),
            when="step first_settlement",
            points_at="place legal",
        ),
        "opening_road": Lesson(
            t("Point your road at a corner where you would like to settle later."),
            when="step opening_road",
            points_at="place legal",
        ),
        "second_settlement": Lesson(
            t(
                "Your second settlement gives you your first cards: one for each resource hex that "
                "it touches."
            ),
            when="step second_settlement",
            points_at="place legal",
        ),
        "goal": Lesson(
            t(
                "You win with {points} points on your own turn. A settlement is worth 1, and a "
                "city 2.",
                points=builder.number("points_to_win"),
            ),
            when="step main",
            points_at="panel players",
        ),
    }


def _dice(builder: Builder) -> dict[str, Lesson]:
    options, calm = builder.options, builder.number("calm_rounds")
    deck = t("The throws come from a deck, so they even out.") if options["dice"] != "dice" else ""
    sevens = t("No 7 comes before round {round}.", round=calm + 1) if calm else ""
    friendly = options["friendly_robber"] or options["published_friendly_robber"]
    spared = t("He spares players with 2 points or fewer.") if friendly else ""
    return {
        "roll": Lesson(
            sentences(
                t("Every hex with the number that you roll pays all who have built beside it."),
                deck,
                sevens,
            ),
            when="step roll",
            points_at="control roll",
        ),
        "discard": Lesson(
            tn(
                "On a 7, a hand of more than {count} card loses half. Spend your cards before "
                "they pile up.",
                "On a 7, a hand of more than {count} cards loses half. Spend your cards before "
                "they pile up.",
                builder.number("discard_limit"),
            ),
            when="step discard",
            points_at="panel hand",
        ),
        "robber": Lesson(
            sentences(
                t(
                    "The robber's hex pays nobody. Move him to a rival's good hex, and take a "
                    "card from someone who has built there."
                ),
                spared,
            ),
            when="step robber",
            points_at="piece robber",
        ),
    }


def _building(builder: Builder) -> dict[str, Lesson]:
    early = t("Trade first: building ends your trading.") if builder.options["trade_first"] else ""
    lessons = {
        "road": Lesson(
            t("You can afford a road. Roads lead to corners where you can settle."),
            when="verb road",
            points_at="control road",
        ),
        "city": Lesson(
            t("You can afford a city. It replaces a settlement, and collects twice as much."),
            when="verb city",
            points_at="control city",
        ),
        "cards": Lesson(
            t(
                "You can afford a development card. It stays secret, and you can play one card a "
                "turn, from your next turn on."
            ),
            when="verb buy_card",
            points_at="control buy_card",
        ),
        "bank": Lesson(
            sentences(
                t(
                    "The bank gives any card for four of a kind. At your own harbour it asks only "
                    "three, or two of the harbour's resource."
                ),
                early,
            ),
            when="verb bank",
            points_at="control bank",
        ),
        "special_build": Lesson(
            t("Between turns you may build and buy, but not trade or play a card."),
            when="step special_build",
            points_at="panel hand",
        ),
        "paired_turn": Lesson(
            t(
                "After each turn, a player across the table takes a paired turn. "
                "It has no roll and no trades with players."
            ),
            when="message note.paired_turn",
            points_at="panel players",
        ),
    }
    if builder.options["player_trades"]:
        lessons["trade"] = Lesson(
            sentences(
                t("Short of a card? Offer the others a trade before you end your turn."), early
            ),
            when="verb end_turn",
            points_at="control offer",
        )
    return lessons


def _prizes() -> dict[str, Lesson]:
    return {
        "longest_road": Lesson(
            t(
                "The longest unbroken road of five or more is worth 2 points, until someone beats "
                "it."
            ),
            when="message note.longest_road",
            points_at="panel players",
        ),
        "largest_army": Lesson(
            t("Whoever has played the most soldiers, three or more, has 2 extra points."),
            when="message note.largest_army",
            points_at="panel players",
        ),
    }
