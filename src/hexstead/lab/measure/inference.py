"""Means that are gathered one game at a time, and tests of whether a difference is real."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, sqrt

from hexstead.engine.ruleset.measures import Kind
from hexstead.lab.measure.estimates import Estimate, rate
from hexstead.lab.measure.student import critical_t

FALSE_ALARMS = 0.05


@dataclass(slots=True)
class RunningMean:
    games: int = 0
    total: float = 0.0
    squares: float = 0.0
    signed: bool = False

    def add(self, value: float | None) -> None:
        if value is not None:
            self.games += 1
            self.total += value
            self.squares += value * value
            self.signed |= value < 0

    def mean(self, is_rate: bool = False) -> Estimate | None:
        """Student's interval, which needs two games."""
        if self.games < 2:
            return None
        mean = self.total / self.games
        variance = max(self.squares - self.total * mean, 0) / (self.games - 1)
        reach = critical_t(self.games - 1) * sqrt(variance / self.games)
        return Estimate(mean, mean - reach, mean + reach, self.games, is_rate)

    def estimate(self, kind: Kind) -> Estimate | None:
        """The mean, with an interval that stays among the values that the figure can have."""
        # Shares that were all 0 or 1 are events, whose interval must not shrink to a point.
        if self.games and (kind == "event" or (kind == "share" and self.squares == self.total)):
            return rate(self.total, self.games)
        mean = self.mean(is_rate=kind == "share")
        if mean is None or self.signed:
            return mean
        high = min(mean.high, 1.0) if mean.is_rate else mean.high
        return mean._replace(low=max(mean.low, 0.0), high=high)

    def chance_of_no_difference(self) -> float:
        """The p-value of paired differences, against each sign being a coin's toss.

        Unlike a t-test, this stays honest when nearly all differences are zero.
        """
        return erfc(abs(self.total) / sqrt(2 * self.squares)) if self.squares else 1.0


def holm(chances: Sequence[float]) -> list[float]:
    """Adjusted p-values: any false alarm at all is as rare as it would be in a single test."""
    adjusted, highest = [1.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        highest = max(highest, min(1.0, chances[index] * (len(chances) - rank)))
        adjusted[index] = highest
    return adjusted
