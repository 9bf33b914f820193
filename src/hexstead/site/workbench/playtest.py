"""A small playtest: the figures of `hexstead compare`, with and without a draft."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hexstead.engine.formats.reading import Json
from hexstead.lab.measure.aggregate import Aggregate
from hexstead.lab.measure.columns import Row
from hexstead.lab.measure.differences import ENOUGH_PAIRS, differences_of
from hexstead.lab.measure.estimates import Estimate
from hexstead.lab.run.experiment import Experiment
from hexstead.lab.run.parent_rules import parent_of
from hexstead.lab.run.worker_pool import Progress
from hexstead.rules import Rules

SEED = 1
_PLAY_FOR_EACH_SUMMARY = 10  # times as long as the summary took


class _Side(NamedTuple):
    experiment: Experiment
    rows: list[Row]

    def aggregate(self) -> Aggregate:
        return Aggregate(self.experiment.columns, self.experiment.matchups, self.rows)


def playtest(rules: Rules, games: int, progress: Progress, show: Callable[[Json], object]) -> Json:
    """`show` is given the figures so far, which are all that is left if the run is stopped."""
    sides = [_Side(Experiment(each, games, SEED), []) for each in (rules, parent_of(rules)) if each]
    progress(0, games)
    due = 0.0
    for done, rows in enumerate(zip(*(side.experiment.rows() for side in sides), strict=True), 1):
        for side, row in zip(sides, rows, strict=True):
            side.rows.append(row)
        progress(done, games)
        if done < games and (began := time.monotonic()) >= due:
            show(_summary(sides))
            due = began + (1 + _PLAY_FOR_EACH_SUMMARY) * (time.monotonic() - began)
    return _summary(sides)


def _summary(sides: Sequence[_Side]) -> Json:
    own, parent = sides[0], sides[1] if len(sides) > 1 else None
    now, before = own.aggregate(), parent and parent.aggregate()
    pairs = zip(parent.rows, own.rows, strict=True) if parent else ()
    found = differences_of(before.columns, now.columns, pairs) if before else []
    differences = {each.name: each for each in found}
    # Whoever may stop as soon as something shows would be misled by luck far more often.
    is_whole = now.games == own.experiment.games
    figures = []
    for name, metric in now.metrics.items():
        estimate, difference = now.estimates.get(name), differences.get(name)
        was = before.estimates.get(name) if before else None
        happens = any(one and one.value for one in (estimate, was))
        if metric.detail or estimate is None or (name.startswith("ending_") and not happens):
            continue
        figures.append(
            {
                "name": name,
                "label": metric.label,
                "is_rate": estimate.is_rate,
                "with": _interval(estimate),
                "without": _interval(was),
                "real": bool(is_whole and difference and difference.real),
            }
        )
    return {
        "games": now.games,
        "is_whole": is_whole,
        "enough": ENOUGH_PAIRS,
        "parent": parent and parent.experiment.rules.description.title,
        "figures": figures,
    }


def _interval(estimate: Estimate | None) -> list[float] | None:
    return [estimate.value, estimate.low, estimate.high] if estimate else None
