"""The options `shortest_course` and `longest_course`: dealing until the course is worth racing."""

from functools import partial
from math import inf

from hexstead.engine.errors import InvalidInput
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state import pieces
from hexstead.engine.state.buffer import State
from hexstead.engine.state.dealing import Dealer
from hexstead.engine.turns.chance import Stream
from hexstead.language.text import t
from hexstead.rules.rally.course import Course
from hexstead.rules.rally.route import UNREACHABLE, Route

_DEALS = 300  # after which the nearest miss is played: some boxes cannot meet the bounds
_LOWEST_EXIT = 5  # two dice throw a 4 or less only one time in six


def bound_course(builder: Builder, course: Course) -> None:
    low, high = builder.number("shortest_course"), builder.number("longest_course")
    if 0 < high < low:
        raise InvalidInput(
            t("shortest_course ({low}) cannot be above longest_course ({high})", low=low, high=high)
        )
    if low or high:
        builder.dealer_wrappers.append(partial(_CourseDealer, builder, course, low, high or inf))


class _CourseDealer(Dealer):
    """Deals again until every start's cheapest route costs from `low` to `high` cards."""

    def __init__(
        self, builder: Builder, course: Course, low: int, high: float, dealer: Dealer
    ) -> None:
        super().__init__(builder.tiles, builder.components)
        self._course, self._low, self._high, self._dealer = course, low, high, dealer

    def deal(self, state: State, stream: Stream) -> None:
        route, blank, trial = Route(self._course), state.copy(), state.copy()
        route.lowest_exit = _LOWEST_EXIT
        nearest = inf
        for _ in range(_DEALS):
            trial.copy_from(blank)
            self._dealer.deal(trial, stream)
            miss = self._miss(route, trial.copy())
            if miss < nearest:
                nearest = miss
                state.copy_from(trial)
            if not miss:
                return

    def _miss(self, route: Route, scratch: State) -> float:
        """By how many cards the starts lie outside the bounds, added up."""
        pieces.survey_island(scratch)
        miss = 0.0
        for start in self._course.starts:
            scratch.put(self._course.cars, start)
            cards = route.plan(scratch, 0)
            miss += cards if cards == UNREACHABLE else max(self._low - cards, cards - self._high, 0)
        return miss
