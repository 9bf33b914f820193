"""What a newcomer is told about the rally."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.ruleset.teaching import Lesson
from hexstead.language.text import t, tc
from hexstead.rules.base.sentences import sentences
from hexstead.rules.rally.course import Course
from hexstead.rules.rally.words import by_way_of


def declare(builder: Builder, course: Course) -> None:
    builder.step_reasons.update(
        choose_start=t("Each car has a start, chosen before anyone settles."),
        draw_start=t("Each car has a start, drawn before anyone settles."),
        push=t("Two cars meet on {hex}, so the newcomer may push the other aside."),
    )
    del builder.lessons["base.goal"]
    builder.teach({**_course(builder, course), **_driving(builder)})


def _goal(builder: Builder, course: Course) -> str:
    finish = (
        tc("drive to", "any of the finishes")
        if len(course.finishes) > 1
        else tc("drive to", "the finish")
    )
    points = builder.number("points_to_win")
    if course.checkpoint:
        via = by_way_of(course.checkpoints)
        ways = t(
            "There are two ways to win: drive your car to {finish} by way of {via}, or build up "
            "to {points} points.",
            finish=finish,
            via=via,
            points=points,
        )
    else:
        ways = t(
            "There are two ways to win: drive your car to {finish}, or build up to {points} "
            "points.",
            finish=finish,
            points=points,
        )
    return sentences(ways, t("To race, settle by the resources that your route crosses."))


def _course(builder: Builder, course: Course) -> dict[str, Lesson]:
    return {
        "choose_start": Lesson(
            t(
                "Your car will cross the island from here. Entering a hex costs as many cards as "
                "its number, so start near low numbers."
            ),
            when="step choose_start",
            points_at="place legal",
        ),
        "draw_start": Lesson(
            t("Your car will cross the island from one of these starts. The lot decides which."),
            when="step draw_start",
            points_at="piece start",
        ),
        "goal": Lesson(
            _goal(builder, course),
            when="step first_settlement",
            points_at="piece finish",
        ),
        "route": Lesson(
            t(
                "Entering a hex costs as many of its resource as its number. Your own road on the "
                "edge that you cross halves that fare."
            ),
            when="step main",
            points_at="panel rally",
        ),
    }


def _driving(builder: Builder) -> dict[str, Lesson]:
    saving = (
        t("Save for a fare by putting cards in your reserve, in the open.")
        if builder.options["reserve"] == "tally"
        else t("Save for a fare by putting cards in your reserve, face down.")
    )
    return {
        "reserve": Lesson(
            sentences(saving, t("They are never discarded, but they pay only for driving.")),
            when="verb reserve",
            points_at="control reserve",
        ),
        "drive": Lesson(
            t(
                "You can afford to drive, and may go on for as long as you can pay. A desert is "
                "free to enter, but to leave it you must throw the next hex's number or less."
            ),
            when="verb drive",
            points_at="control drive",
        ),
        "stalled": Lesson(
            t(
                "A failed throw costs no cards, but the car stays in the desert until its next "
                "turn. A high number is the easiest way out."
            ),
            when="message note.stalled",
            points_at="piece car",
        ),
        "steal_reserve": Lesson(
            t("A car is on the robber's hex, so you may take a card from its reserve."),
            when="verb steal_reserve",
            points_at="piece robber",
        ),
        "push": Lesson(
            t("You have caught up with a car. Push it sideways, away from its cheap route."),
            when="step push",
            points_at="place step",
        ),
    }
