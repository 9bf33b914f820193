"""The house rules at a real table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product

from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.printed_parts import Card, Cards, Kit, Reminder
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.language.text import t
from hexstead.rules.base.sentences import sentences


def kit(rules: Rules) -> Kit:
    options = rules.options
    has_deck = options["dice"] != "dice"
    sums = Counter(map(sum, product(range(1, 7), repeat=2)))
    throws = [Card(t("Dice"), number=total, count=ways * has_deck) for total, ways in sums.items()]
    return Kit(
        parts=[Cards(t("dice cards"), throws, small=True)],
        set_up=[*_set_up(rules)],
        turn=[_draw(options)] if has_deck else [],
        aid=[*_aid(options)],
    )


def _set_up(rules: Rules) -> Iterator[Reminder]:
    layout = rules.options["island_layout"]
    if layout == "spiral":
        yield Reminder(
            t("Numbers"),
            t(
                "Lay the chips in the order of their letters, from a corner of the island "
                "anticlockwise and inwards, skipping deserts."
            ),
            ruling=t("If a 6 or an 8 lies beside another, deal the island again."),
            option=True,
        )
    elif layout == "beginner":
        yield Reminder(t("Numbers"), t("Copy the beginners' island, hexes and chips."), option=True)
    if rules.options["balanced"]:
        text = (
            t(
                "No like resources or numbers may touch, and no corner has more than 12 pips, and "
                "each resource has its share of good numbers. It is quickest to copy one."
            )
            if rules.tiles.for_dice
            else t(
                "No like resources or numbers may touch, and no corner lies between three "
                "resource hexes. It is quickest to copy one."
            )
        )
        yield Reminder(t("Balanced island"), text, option=True)
    if rules.options["dice"] != "dice":
        yield Reminder(t("Dice deck"), t("Shuffle the 36 dice cards."), option=True)


def _draw(options: Mapping[str, Value]) -> Reminder:
    when = (
        t("Shuffle the deck when five cards are left.")
        if options["dice"] == "short_deck"
        else t("Shuffle the deck when it runs out.")
    )
    calm = t("Pass over sevens in the calm rounds, and shuffle all the cards when those end.")
    return Reminder(
        t("Produce"),
        sentences(
            t(
                "Draw a dice card. Each hex with that number pays 1 card for a settlement and 2 "
                "for a city."
            ),
            when,
        ),
        ruling=calm if options["calm_rounds"] else "",
        option=True,
    )


def _aid(options: Mapping[str, Value]) -> Iterator[Reminder]:
    if calm := options["calm_rounds"]:
        text = t("Before round {round}, a 7 does not count: try again.", round=int(calm) + 1)
        yield Reminder(t("Calm rounds"), text, option=True)
    if options["published_friendly_robber"]:
        yield Reminder(
            t("Friendly robber"),
            t(
                "He keeps off the hexes of anyone who shows 2 points or fewer, you included, and "
                "never robs them. If that leaves no hex, he goes to a desert, or stays on it."
            ),
            option=True,
        )
    elif options["friendly_robber"]:
        yield Reminder(
            t("Friendly robber"),
            t(
                "He keeps off the hexes of opponents who show 2 points or fewer, and never robs "
                "them."
            ),
            ruling=t("If that leaves no hex, he may go to any."),
            option=True,
        )
    if not options["player_trades"]:
        yield Reminder(t("Player trades"), t("None: trade only with the bank."), option=True)
    if options["trade_first"]:
        text = t("Once you have built or bought, you cannot trade again that turn.")
        yield Reminder(t("Trade first"), text, option=True)
