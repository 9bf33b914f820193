"""What a newcomer is told about Terraformers."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.teaching import Lesson
from hexstead.language.text import t, tn
from hexstead.rules.base.sentences import sentences
from hexstead.rules.terraformers.words import removal_price

_TERRAFORMING = {
    "raise": t("Each turn you raise any hex's number by one."),
    "optional": t("Each turn you may raise any hex's number by one."),
    "own": t("Each turn you raise a number by one, on a hex where you have built or nobody has."),
    "either": t("Each turn you raise or lower any hex's number by one."),
}


def declare(builder: Builder) -> None:
    builder.step_reasons.update(
        terraform=t("Every turn begins with terraforming."),
        discard=t("No hex has the number {number}, so everyone discards down to {number} cards."),
        harvest=t("A token gives {hex} more than one resource, and it pays only one of them."),
        move_settlement=t("Whoever gets nothing from a draw may move a settlement along one edge."),
        pay=t("Changing the Production Deck costs resource cards, of any kinds."),
    )
    for replaced in ("settle", "discard", "cards", "largest_army"):
        del builder.lessons[f"base.{replaced}"]
    builder.teach({**_numbers(builder), **_deck(builder), **_cards(builder)})


def _numbers(builder: Builder) -> dict[str, Lesson]:
    wrap_at, barren = builder.number("wrap_at"), builder.number("barren_draws")
    wraps = t("Raising {number} or more gives 2.", number=wrap_at) if wrap_at else ""
    ends = tn(
        "After a draw that pays nobody, the game ends.",
        "After {count} draws in a row that pay nobody, the game ends.",
        barren,
    )
    return {
        "settle": Lesson(
            t(
                "A settlement collects from the hexes that it touches. Two cards take the place of "
                "dice here, so see in the chart which numbers can come up."
            ),
            when="step first_settlement",
            points_at="panel terraformers",
        ),
        "terraform": Lesson(
            sentences(
                _TERRAFORMING[str(builder.options["terraform"])],
                t("Bring your hexes to likely numbers, or your rivals' to unlikely ones."),
                wraps,
            ),
            when="step terraform",
            points_at="panel terraformers",
        ),
        "draw": Lesson(
            sentences(
                t(
                    "Draw two cards: every hex with their sum produces. Drawn cards stay out "
                    "until the deck is used up, so the odds change with each draw."
                ),
                ends if barren else "",
            ),
            when="step draw",
            points_at="control draw",
        ),
        "discard": Lesson(
            t(
                "When no hex has the number drawn, nobody may keep more cards than that number. "
                "A missing low number makes a big hand risky."
            ),
            when="step discard",
            points_at="panel hand",
        ),
        "move": Lesson(
            t(
                "After a draw that pays you nothing, you may move a settlement one step. To be "
                "asked less, pick a move in advance: it is made at your next chance."
            ),
            when="step move_settlement",
            points_at="control wish",
        ),
    }


def _deck(builder: Builder) -> dict[str, Lesson]:
    removal = removal_price(builder.number("removal_cost"))
    cost = builder.number("deck_point_cost")
    reward = tn(
        "Every resource spent on the deck earns a point.",
        "Every {count} resources spent on the deck earn a point.",
        cost,
    )
    return {
        "add_card": Lesson(
            sentences(
                t(
                    "You can add a card to the Production Deck, for as many resources as its "
                    "value. Choose one that makes your numbers likelier."
                ),
                reward if cost else "",
            ),
            when="verb add_card",
            points_at="control add_card",
        ),
        "remove_card": Lesson(
            t(
                "For {price} you can take a discarded card out of the Production Deck. Choose one "
                "that helps your rivals more than you.",
                price=removal,
            ),
            when="verb remove_card",
            points_at="control remove_card",
        ),
    }


def _cards(builder: Builder) -> dict[str, Lesson]:
    token = (
        t("A Token lets a hex, even a desert, produce another resource for you alone.")
        if builder.options["tokens"] == "private"
        else t("A Token lets a hex, even a desert, produce another resource for everyone there.")
    )
    return {
        "cards": Lesson(
            t(
                "You can afford a development card: a Thief, a New price or a Token. You can play "
                "one card a turn, from your next turn on."
            ),
            when="verb buy_card",
            points_at="control buy_card",
        ),
        "thief": Lesson(
            t(
                "A Thief makes a hex count one lower while he stays. Use him to bring your hex "
                "back to a likely number, or to spoil a rival's."
            ),
            when="verb thief",
            points_at="control thief",
        ),
        "reprice": Lesson(
            t(
                "A New price swaps one resource in one of your prices, for good. Swap one that you "
                "lack for one that you produce."
            ),
            when="verb reprice",
            points_at="control reprice",
        ),
        "token": Lesson(
            token,
            when="verb token",
            points_at="control token",
        ),
        "harvest": Lesson(
            t("This hex has several resources. You choose one each time that it produces."),
            when="step harvest",
            points_at="place step",
        ),
        "largest_army": Lesson(
            t("Whoever has played the most Thief cards, three or more, has 2 extra points."),
            when="message note.largest_army",
            points_at="panel players",
        ),
    }
