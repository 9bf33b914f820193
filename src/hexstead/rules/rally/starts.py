"""The option `starts = "lot"`: each seat draws its place on the wide course."""

from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state.buffer import State
from hexstead.engine.turns.steps import Verb
from hexstead.engine.turns.wording import Wording
from hexstead.language.text import t
from hexstead.rules.rally.course import Course


class DrawStart(Verb):
    """The lot is a move, so that a record holds its outcome and a table's secret decides it."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def tickets(self, state: State, seat: int, choice: int) -> int:
        return len(self.course.free_starts(state))

    def outcome(self, state: State, seat: int, choice: int, ticket: int) -> int:
        return self.course.free_starts(state)[ticket]

    def apply(self, state: State, seat: int, choice: int, outcome: int) -> None:
        state.put(self.course.cars + seat, self.course.starts[outcome])
        state.answered()


def wording(builder: Builder, course: Course) -> Wording:
    return Wording(
        "draw_start",
        (),
        t("Draw your start"),
        t("The starts are shared out by lot."),
        t("{who} draws a start by lot."),
        outcomes=tuple(builder.hex_or_sea.words[hex_] for hex_ in course.starts),
    )
