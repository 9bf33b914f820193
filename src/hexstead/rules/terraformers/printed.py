"""Terraformers at a real table: chips, cards, tokens and mats, and its part of the aid."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from hexstead.engine.ruleset.options import Value
from hexstead.engine.ruleset.printed_parts import (
    Card,
    Cards,
    Chips,
    Counters,
    Kit,
    Mat,
    Part,
    Reminder,
    Track,
)
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.turns.wording import counted, listed
from hexstead.language.text import t, tc, tn
from hexstead.rules.base.sentences import sentences
from hexstead.rules.terraformers.deck import FEWEST_CARDS
from hexstead.rules.terraformers.land import TOKEN_CARDS
from hexstead.rules.terraformers.words import removal_price

# How many chips of 0 to 12, from benchmarks/chip_counts.py.
_WHEN_RISING = (9, 8, 7, 7, 10, 8, 9, 10, 10, 10, 10, 9, 19)
_EITHER_WAY = (12, 5, 5, 8, 9, 9, 10, 10, 8, 5, 4, 3, 3)
_HEXES, _HIGHEST_DEALT = 19, 6


def kit(rules: Rules) -> Kit:
    return Kit(
        parts=[*_parts(rules)],
        from_box={t("number chips"): 0, t("robber, as the thief"): 1},
        set_up=[*_set_up(rules)],
        turn=[*_turn(rules.options)],
        aid=[*_drawing(rules), *_cards(rules.options)],
    )


def chips(options: Mapping[str, Value], land: int = _HEXES) -> dict[int, int]:
    counts = dict(enumerate(_EITHER_WAY if options["terraform"] == "either" else _WHEN_RISING))
    if wrap_at := int(options["wrap_at"]):
        # The chips go round a loop, and the shorter it is, the more of them share a number.
        loop = range(2, max(wrap_at, 2) + 1)
        share = min(ceil(2 * _HEXES / len(loop)), _HEXES)
        counts = {n: count for n, count in counts.items() if n <= max(wrap_at, _HIGHEST_DEALT)}
        counts |= {n: max(min(counts[n], 10), share) for n in loop}
    return {n: ceil(count * max(land / _HEXES, 1)) for n, count in counts.items()}


def _in_all(rules: Rules) -> Sequence[int]:
    return rules.pools["production cards"].totals


def _parts(rules: Rules) -> Iterator[Part]:
    options, pile = rules.options, list(rules.components.cards.items())
    tokens = sum(pile[card][1] for card in TOKEN_CARDS)
    note = t("If a number runs out, write it on a blank.")
    land = len(rules.shape.land) - len(rules.shape.water)
    yield Chips(t("number chips"), chips(options, land), pips=False, note=note)
    cards = [Card(number=n, count=count) for n, count in enumerate(_in_all(rules), 1)]
    yield Cards(t("production cards"), cards, small=True)
    note = t("A Token card puts one on a hex.")
    yield Counters(t("resource tokens"), dict.fromkeys(rules.resources, tokens), note=note)
    if options["tokens"] == "private":
        note = t("Put one on each token that you place.")
        yield Counters(t("owners' marks"), {"": tokens}, mm=10, each_player=True, note=note)
    covers = dict.fromkeys(rules.resources, rules.components.cards["victory_point"])
    note = t("A New price card puts one over a box of your price mat.")
    yield Counters(t("price covers"), covers, mm=13, square=True, note=note)
    tracks = []
    if cost := int(options["deck_point_cost"]):
        points = Track(t("Deck points"), int(options["points_to_win"]))
        tracks = [Track(t("Spent on deck"), cost - 1), points]
    yield Mat(
        tn("price mat", "price mats", rules.players), prices=True, tracks=tracks, each_player=True
    )
    barren = int(options["barren_draws"])
    tracks = [Track(t("Empty draws"), barren)] if barren else []
    yield Mat(
        t("deck mat"), spaces=[t("Production Deck"), t("Drawn"), t("Discard pile")], tracks=tracks
    )


def _set_up(rules: Rules) -> Iterator[Reminder]:
    text = t(
        "Shuffle two hexes of each resource with the deserts, and lay them out. Deal the harbours."
    )
    tiles, dealing = rules.tiles, t("Shuffle three of each and deal ten.")
    if is_scaled := tiles.map is not None or len(tiles.shape.land) != _HEXES:
        text = t(
            "Shuffle and lay out the hexes: {hexes}. Deal the harbours.",
            hexes=counted(tiles.terrains),
        )
        dealing = t("Shuffle {each} of each. Some stay unused.", each=len(tiles.chips) // 4)
    if rules.options["spare_hex"] == "lake":
        lake = t("The lake lies in the middle, and takes no chip, token, thief or car.")
        yield Reminder(t("Island"), sentences(text, lake), option=True)
    else:
        ruling = t("There are nine deserts: the usual one, and the eight spare hexes face down.")
        if is_scaled:
            ruling = t("Nine hexes in nineteen are deserts.")
        yield Reminder(t("Island"), text, ruling=ruling)
    yield Reminder(
        t("Numbers"),
        t(
            "Each desert gets a blank chip, which counts as 0. The resource hexes get 2s, 3s, 5s "
            "and 6s."
        ),
        ruling=dealing,
    )
    yield Reminder(t("Robber"), t("He is the thief now, and waits off the island."))
    first = rules.fields["deck"].read(rules.blank)
    values = listed(
        tc("cards of one value", "{value}s", value=value)
        for value, count in enumerate(first, 1)
        if count
    )
    yield Reminder(
        t("Production Deck"),
        t(
            "Shuffle three each of the {values}. Sort the other production cards into the Supply, "
            "face up. Give everyone a price mat.",
            values=values,
        ),
        ruling=t("There are {each} of each value in all.", each=_in_all(rules)[0]),
        option=rules.options["first_deck"] != "low",
    )


def _turn(options: Mapping[str, Value]) -> Iterator[Reminder]:
    mode, wrap_at = str(options["terraform"]), options["wrap_at"]
    change = {
        "raise": t("You must raise the chip of one land hex by 1."),
        "optional": t("You may raise the chip of one land hex by 1."),
        "own": t("You must raise by 1 the chip of a hex where you have built, or nobody has."),
        "either": t("You must raise or lower the chip of one land hex by 1, not below 0."),
    }[mode]
    limit = (
        t("Raising {number} or more makes it a 2.", number=wrap_at)
        if wrap_at
        else t("No chip goes above 12.")
    )
    yield Reminder(
        t("Terraform"), sentences(change, limit), option=mode != "raise" or bool(wrap_at)
    )
    yield Reminder(
        t("Produce"),
        t(
            "Draw two cards. Each hex whose number is their sum pays 1 card for a settlement and 2 "
            "for a city. A 7 is like any number. Then discard the two, face up. When the deck runs "
            "out, shuffle the discard pile and draw on."
        ),
    )
    yield Reminder(t("Trade and build"), t("In any order. You may also add cards, or remove them."))


def _drawing(rules: Rules) -> Iterator[Reminder]:
    options = rules.options
    yield Reminder(
        t("Missed sum"),
        t("If no hex has the sum as its number, everyone discards down to that many cards."),
        ruling=t("Deserts and empty hexes count, and the thief's counts as he leaves it."),
    )
    yield Reminder(
        tc("a settlement", "Moving"),
        t(
            "If a draw pays you nothing, you may move a settlement one edge, bare or with your own "
            "road, to an empty corner. The distance rule does not apply."
        ),
        ruling=t(
            "After anyone's draw, going round from that player, after the discards. Harbours "
            "and Longest Road follow the move."
        ),
    )
    yield Reminder(
        t("Adding a card"),
        t(
            "Pay any resources, as many as its value, to put a card from the Supply on the discard "
            "pile."
        ),
    )
    price = removal_price(int(options["removal_cost"]))
    yield Reminder(
        t("Removing a card"),
        t(
            "Pay {price} to return a card from the discard pile to the Supply. At least {fewest} "
            "cards must stay in play.",
            price=price,
            fewest=FEWEST_CARDS,
        ),
        option=bool(options["removal_cost"]),
    )
    if cost := options["deck_point_cost"]:
        text = tn(
            "You earn a point for every resource paid to add and remove cards.",
            "You earn a point for every {count} resources paid to add and remove cards.",
            int(cost),
        )
        yield Reminder(t("Deck points"), text, option=True)
    if barren := options["barren_draws"]:
        ruling = tn(
            "After a draw that pays nobody, finish the turn. Most points win.",
            "After {count} draws running that pay nobody, finish the turn. Most points win.",
            int(barren),
        )
        yield Reminder(
            t("Barren island"), t("The island can stop producing for good."), ruling=ruling
        )


def _cards(options: Mapping[str, Value]) -> Iterator[Reminder]:
    yield Reminder(
        t("Playing a card"),
        t("Development cards lose their printed effects."),
        ruling=t(
            "Play one a turn, of any kind, after terraforming or while you build, and not one "
            "bought this turn. A Thief counts for Largest Army. A victory-point card gives no "
            "point."
        ),
    )
    yield Reminder(
        t("The thief"),
        t("His card puts him on a land hex, or on another. He blocks and steals nothing."),
    )
    private = options["tokens"] == "private"
    yield Reminder(
        tc("terraformers", "Tokens"),
        sentences(
            t(
                "A token offers its resource in place of the hex's own, and lets a desert "
                "produce. It must be new to that hex."
            ),
            t("Only whoever placed it may use it.") if private else "",
        ),
        ruling=sentences(
            t("You choose once for each hex and draw, going round from the player who drew."),
            "" if private else t("It serves everyone on the hex."),
        ),
        option=private,
    )
