"""Which figures differ between two rule sets, game by game."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from hexstead.lab.measure.columns import Columns, Row
from hexstead.lab.measure.estimates import Estimate
from hexstead.lab.measure.inference import FALSE_ALARMS, RunningMean, holm
from hexstead.lab.measure.metrics import Metric, ending_metric, metrics_of

ENOUGH_PAIRS = 100  # with fewer, even a change by half of a figure's spread is often missed
_BY_SEAT = ("seat_", "team_")
_OF_THE_RACE = ("lead", "comeback", "deficit", "margin")  # between teams, where there are any


class Difference(NamedTuple):
    """`change` is B less A, seed by seed. `chance` allows for how many figures were compared."""

    name: str
    label: str
    a: Estimate
    b: Estimate
    change: Estimate
    chance: float

    @property
    def real(self) -> bool:
        return self.chance < FALSE_ALARMS

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "label": self.label,
            **{part: getattr(self, part).to_dict() for part in ("a", "b", "change")},
            "p": self.chance,
            "real": self.real,
        }


def differences_of(a: Columns, b: Columns, pairs: Iterable[tuple[Row, Row]]) -> list[Difference]:
    """Compares each figure that both have, in the games where both have it."""
    shared = _shared(a, b)
    sums = [(RunningMean(), RunningMean(), RunningMean()) for _ in shared]
    for row_a, row_b in pairs:
        for (of_a, of_b), (sum_a, sum_b, change) in zip(shared, sums, strict=True):
            x, y = of_a.of(row_a), of_b.of(row_b)
            if x is not None and y is not None:
                sum_a.add(x)
                sum_b.add(y)
                change.add(y - x)
    found = []
    for (metric, _), (sum_a, sum_b, change) in zip(shared, sums, strict=True):
        was, now = sum_a.estimate(metric.kind), sum_b.estimate(metric.kind)
        moved = change.mean(is_rate=metric.kind != "number")
        if was and now and moved and (sum_a.squares or sum_b.squares):
            chance = change.chance_of_no_difference()
            found.append(Difference(metric.name, metric.label, was, now, moved, chance))
    chances = holm([difference.chance for difference in found])
    return [each._replace(chance=chance) for each, chance in zip(found, chances, strict=True)]


def _shared(a: Columns, b: Columns) -> list[tuple[Metric, Metric]]:
    of_a, of_b = metrics_of(a), metrics_of(b)
    # An ending that only one side has is one that never happens on the other.
    endings = {(metric := ending_metric(e)).name: metric for e in {**a.endings, **b.endings}}
    of_a, of_b = ({"finished": own["finished"], **endings, **own} for own in (of_a, of_b))
    unlike: tuple[str, ...] = ()
    if a.teams != b.teams:
        unlike = (*_BY_SEAT, *_OF_THE_RACE) if a.has_teams or b.has_teams else _BY_SEAT
    return [
        (metric, of_b[name])
        for name, metric in of_a.items()
        if name in of_b and not metric.detail and not name.startswith(unlike)
    ]
