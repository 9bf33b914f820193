"""What the rally's actions and events are called."""

from functools import partial

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.fields import Axis
from hexstead.engine.turns.wording import PAIRS, Note, Wording, counted
from hexstead.language.text import t, tc
from hexstead.rules.base import reasons
from hexstead.rules.base.sentences import sentences
from hexstead.rules.rally.course import Course

TRANSFERS = {
    "fare": t("{giver} pays {cards} from the {pile}."),
    "tally": t("{taker} takes {cards} from the bank."),
}


def notes(builder: Builder) -> dict[str, str | Note]:
    return {
        "checkpoint": t("{who} passes the checkpoint."),
        "stalled": t("{who} throws {value} and stays in the desert."),
        "escaped": t("{who} throws {value} and leaves the desert."),
        "tally_robbed": Note(
            t("{who} loses 1 {value} from the reserve."), words=builder.resource.words
        ),
    }


def _why_not_drive(course: Course, state: State, seat: int, hex_: int) -> str:
    car = course.car(state, seat)
    way = core.NONE if car == core.NONE else course.way(state, car, hex_)
    if state.get(course.stalled):
        return t("the car is stuck in the desert for this turn")
    if way == core.NONE:
        return t("that hex is not beside the car")
    if not course.is_open(state, car, hex_):
        return t("no car can get there from here")
    if course.can_pay(state, seat, way):
        return t("the car has made all its moves for this turn")
    fare = counted({reasons.resource_name(state, state.crop(hex_)): course.fare(state, seat, way)})
    return t("the fare is {fare}, which seat {seat} cannot pay", fare=fare, seat=seat)


def wordings(builder: Builder, course: Course, tally: bool) -> dict[str, Wording]:
    has_robber = builder.tiles.for_dice
    every = (
        Wording(
            "start",
            (Axis("hex", tuple(builder.hex_or_sea.words[hex_] for hex_ in course.starts)),),
            t("Start here"),
            t("Each car takes a different start, as long as one is free."),
            t("{who} chooses where to start."),
        ),
        Wording(
            "reserve",
            (builder.resource,),
            tc("action", "Reserve"),
            sentences(
                t("A reserved card never comes back, and pays only for driving."),
                t("The robber can steal it when he is moved to your car's hex.")
                if has_robber
                else "",
            ),
            t("{who} reserves {cards}."),
            secret_words=not tally,
            why_not=reasons.not_held,
        ),
        Wording(
            "drive",
            (builder.hex,),
            t("Drive"),
            t("Enter a neighbouring hex for as many of its resource as its number."),
            t("{who} heads for {hex}."),
            outcomes=PAIRS,
            why_not=partial(_why_not_drive, course),
            reveals=True,
        ),
        Wording(
            "push",
            (builder.seat, builder.hex),
            t("Push"),
            t("Move a car that shares your hex sideways, though never so that it finishes."),
            t("{who} pushes {seat}'s car to {hex}."),
        ),
        Wording(
            "steal_reserve",
            (builder.seat,),
            t("Rob the reserve"),
            t("Take a random reserved card from an opponent whose car is on the robber's hex."),
            "",
            secret_outcome=not tally,
            outcomes=builder.resource.words,
        ),
    )
    return {wording.name: wording for wording in every}


def by_way_of(checkpoints: object) -> str:
    """Where a car must have been: at one of a map's own checkpoints, if it has any."""
    return tc("by way of", "a checkpoint") if checkpoints else tc("by way of", "the desert")
