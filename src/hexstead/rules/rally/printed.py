"""The rally at a real table: cars, markers and reserve mats, and its part of the aid."""

from collections.abc import Iterator

from hexstead.engine.ruleset.printed_parts import (
    Counters,
    FoldUps,
    Kit,
    Mat,
    Part,
    Reminder,
    Table,
    Track,
)
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.language.text import capitalised, spoken, t, tc, tn
from hexstead.rules.base.printed import round_limit
from hexstead.rules.base.sentences import sentences
from hexstead.rules.rally.layout import Layout
from hexstead.rules.rally.words import by_way_of

_TALLY = 59  # as high as one line of ones and tens goes
_NUMBERS = range(2, 13)


def kit(rules: Rules, layout: Layout) -> Kit:
    driving = Reminder(
        t("Reserve and drive"),
        t(
            "Put any cards from your hand in your reserve. Drive as many hexes as you can pay "
            "for, in any direction."
        ),
        ruling=t("You may mix this freely with trading and building."),
    )
    return Kit(
        parts=[*_parts(rules, layout)],
        from_box={"dice": 2},
        set_up=[*_set_up(rules, layout)],
        turn=[driving],
        aid=[*_racing(rules, layout), _fares(rules), *_solchers(rules, layout)],
    )


def _parts(rules: Rules, layout: Layout) -> Iterator[Part]:
    options = rules.options
    starts, finishes = len(layout.starts), len(layout.finishes)
    yield FoldUps(t("cars"), "car", each_player=True)
    yield Counters(
        tn("start marker", "start markers", starts),
        {"car": starts},
        label=tc("course", "Start"),
        mm=30,
        square=True,
    )
    yield FoldUps(
        tn("finish marker", "finish markers", finishes),
        "finish",
        count=finishes,
        label=tc("course", "Finish"),
    )
    if options["checkpoint"]:
        note = (
            t("Take one at a checkpoint.") if layout.checkpoints else t("Take one in the desert.")
        )
        if marked := len(layout.checkpoints):
            yield FoldUps(
                tn("checkpoint marker", "checkpoint markers", marked), "checkpoint", count=marked
            )
        yield Counters(t("checkpoint tokens"), {"checkpoint": rules.players}, mm=22, note=note)
    if options["reserve"] == "tally":
        tracks = [Track(capitalised(spoken(name)), _TALLY, symbol=name) for name in rules.resources]
        note = t("Count your reserve here. Its cards go back to the bank.")
        yield Mat(
            tn("reserve mat", "reserve mats", rules.players),
            tracks=tracks,
            each_player=True,
            note=note,
        )
    else:
        note = t("These cards pay only for driving.")
        yield Mat(
            tn("reserve mat", "reserve mats", rules.players),
            spaces=[t("Reserve, face down")],
            each_player=True,
            note=note,
        )


def _set_up(rules: Rules, layout: Layout) -> Iterator[Reminder]:
    options = rules.options
    if rules.tiles.map is not None:
        yield Reminder(
            t("Course"), t("Put the markers where the picture of the island shows them.")
        )
    elif options["course"] == "wide":
        yield Reminder(
            t("Course"),
            t(
                "Turn the island so that a flat side faces north. Put a start marker on each of "
                "the four sea hexes along the north, and a finish marker on each hex of the "
                "bottom row."
            ),
        )
    else:
        yield Reminder(
            t("Course"),
            t(
                "Turn the island so that a tip points north. Put the finish marker on the southern "
                "tip's hex."
            ),
            ruling=t("The start marker and all cars go on the sea hex above the northern tip."),
        )
    if options["shortest_course"] or options["longest_course"]:
        yield _length(rules, layout)
    sharing = (
        t("Once all are taken, each gets a second.") if rules.players > len(layout.starts) else ""
    )
    if len(layout.starts) > 1 and options["starts"] == "lot":
        yield Reminder(
            t("Cars"),
            sentences(t("Draw lots for the starts, one car on each."), sharing),
            option=True,
        )
    elif len(layout.starts) > 1:
        ruling = t("Choose in playing order, before anything is built.")
        yield Reminder(
            t("Cars"), sentences(t("Each car takes a different start."), sharing), ruling=ruling
        )


def _length(rules: Rules, layout: Layout) -> Reminder:
    low, high = rules.options["shortest_course"], rules.options["longest_course"]
    cards = (
        t("from {low} to {high} cards", low=low, high=high)
        if high
        else tn("at least {count} card", "at least {count} cards", int(low))
    )
    start = (
        tc("route from", "each start") if len(layout.starts) > 1 else tc("route from", "the start")
    )
    if rules.options["checkpoint"]:
        via = by_way_of(layout.checkpoints)
        cost = t(
            "The cheapest route from {start} through {via} to a finish must cost {cards}, or deal "
            "again.",
            start=start,
            via=via,
            cards=cards,
        )
    else:
        cost = t(
            "The cheapest route from {start} to a finish must cost {cards}, or deal again.",
            start=start,
            cards=cards,
        )
    desert = t("The desert is free, and counts only with a way out to a 5 or more.")
    return Reminder(t("Length"), sentences(cost, desert), option=True)


def _racing(rules: Rules, layout: Layout) -> Iterator[Reminder]:
    options, has_robber = rules.options, "robber" in rules.steps
    finish = (
        tc("drive to", "any hex of the bottom row")
        if options["course"] == "wide"
        else tc("drive to", "the southern tip")
    )
    if rules.tiles.map is not None:
        finish = tc("drive to", "a finish marker")
    yield Reminder(
        t("Winning"),
        t(
            "Drive to {finish}, or have {points} points on your own turn.",
            finish=finish,
            points=options["points_to_win"],
        ),
        ruling=round_limit(rules),
    )
    safe = t("A 7 and Monopoly pass them by.") if has_robber else t("No discard counts them.")
    text = sentences(t("Reserved cards never come back, and pay only for driving."), safe)
    if is_tally := options["reserve"] == "tally":
        text = sentences(text, t("Give them to the bank, and count them openly on your mat."))
        yield Reminder(t("Reserve"), text, option=True)
    else:
        yield Reminder(t("Reserve"), text, ruling=t("They lie face down."))
    yield Reminder(
        t("Fare"),
        t(
            "To enter a neighbouring hex, pay its number in its resource: reserve first, then "
            "hand. Your own road across the way halves the fare, rounded up. Cars share hexes."
        ),
        ruling=t("A road on the coast counts too. No car goes back to sea."),
    )
    yield Reminder(
        t("Desert"),
        t(
            "Entering is free. To leave, name a hex and throw two dice. At or under its number, "
            "pay and go. Otherwise pay nothing, and drive no more this turn. The throw produces "
            "nothing."
        ),
        ruling=t("You must be able to pay for the hex that you name."),
    )
    if has_robber:
        yield Reminder(
            t("Raiding"),
            sentences(
                t(
                    "The robber never hinders a car. On an opponent's car's hex, you may take "
                    "your one random card from that reserve instead."
                ),
                t("Draw lots among the tallied cards, and take it from the bank.")
                if is_tally
                else "",
            ),
            ruling=t("A car exposes only the reserve, and a building only the hand."),
        )
    else:
        yield Reminder(
            t("Changing numbers"),
            ruling=t(
                "Fares and throws go by a hex's number as it is now, and tokens change no fare. "
                "Every desert is free to enter. A car moves at most 20 times a turn."
            ),
        )


def _fares(rules: Rules) -> Table:
    numbers = [n for n in _NUMBERS if n != 7 or not rules.tiles.for_dice]
    throws = [a + b for a in range(1, 7) for b in range(1, 7)]
    escapes = [round(100 * sum(throw <= n for throw in throws) / len(throws)) for n in numbers]
    return Table(
        t("Fares"),
        [
            [t("Number and fare"), *numbers],
            [t("Over your road"), *((n + 1) // 2 for n in numbers)],
            [t("Leaving a desert, %"), *escapes],
        ],
    )


def _solchers(rules: Rules, layout: Layout) -> Iterator[Reminder]:
    options = rules.options
    if options["checkpoint"] and layout.checkpoints:
        text = t("Your car can finish only once it has been at a checkpoint marker.")
        yield Reminder(t("Checkpoint"), text, ruling=t("Until then it may cross a finish."))
    elif options["checkpoint"]:
        yield Reminder(
            t("Checkpoint"),
            t("Your car can finish only once it has been in a desert."),
            ruling=t("Until then it may cross a finish. A desert on the finish does both jobs."),
            option=True,
        )
    if options["push"]:
        side = (
            t("It goes to the next land hex east or west, and needs no throw to leave a desert.")
            if layout.in_rows
            else t(
                "It goes to the next land hex in a neighbouring column, and needs no throw to "
                "leave a desert."
            )
        )
        yield Reminder(
            t("Pushing"),
            t("On entering a hex with other cars, you may push one of them sideways, free."),
            ruling=sentences(
                side,
                t("Pushed into one, it has passed the checkpoint.")
                if options["checkpoint"]
                else "",
                t("No push may make a car finish."),
            ),
            option=True,
        )
