"""The rally at a real table. Reserves are cards too, so they stay with their owners."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.builder import Builder
from hexstead.engine.state.buffer import State
from hexstead.language.text import t
from hexstead.rules.base.companion import name_victims
from hexstead.rules.companion.adaptation import Adaptation, Reminder
from hexstead.rules.rally import forecast, panel
from hexstead.rules.rally.course import Course


class RallyAdaptation(Adaptation):
    in_hands = ("reserve", "steal_reserve")
    corrections = MappingProxyType(
        {
            "car": t("Where a car stands"),
            "checkpoint": t("A car has passed the checkpoint"),
            "stalled": t("The car is stuck for this turn"),
        }
    )

    def __init__(self, course: Course) -> None:
        self._course = course

    def setup(self, builder: Builder, numbers_only: int) -> Mapping[str, Reminder]:
        builder.transfers["fare"] = t("{giver} pays {cards}.")
        builder.notes["reserve_exposed"] = t("Whose reserve can be robbed: {who}.")
        return {"steal_reserve": partial(name_victims, "reserve_exposed")}

    def panel(self, state: State) -> Json:
        course, seats = self._course, range(state.players)
        return {
            "fares": [panel.fares(course, state, seat) for seat in seats],
            "routes": [forecast.quickest_route(course, state, seat) for seat in seats],
        }
