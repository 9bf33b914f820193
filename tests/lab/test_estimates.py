import random
from collections import Counter

import pytest
from scipy import stats

from hexstead.lab.measure.estimates import median, percent, rate
from hexstead.lab.measure.inference import FALSE_ALARMS, RunningMean, holm
from hexstead.lab.measure.recorder import race
from hexstead.lab.measure.student import critical_t


def moments_of(values):
    moments = RunningMean()
    for value in values:
        moments.add(value)
    return moments


@pytest.mark.parametrize(("hits", "games"), [(0, 20), (1, 20), (500, 2000), (39, 40), (7, 7)])
def test_a_rate_has_wilsons_interval(hits, games):
    expected = stats.binomtest(hits, games).proportion_ci(method="wilson")
    assert rate(hits, games)[:3] == pytest.approx((hits / games, expected.low, expected.high))


def test_a_mean_has_students_interval_and_skips_games_without_the_figure():
    values = [3, 9, 4, 4, 12, 7]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    mean = moments_of([None, *values]).mean()
    assert mean[:4] == pytest.approx((6.5, expected.low, expected.high, 6))
    assert moments_of([5]).mean() is None


def test_students_t_is_scipys_for_any_number_of_games():
    freedoms = [*range(1, 260), 4000, 10**9]
    # Not by `ppf`, which the oldest SciPy that we accept works out to fewer places.
    shares = stats.t.cdf([*map(critical_t, freedoms)], freedoms)
    assert shares == pytest.approx(0.975, abs=1e-11)


def test_a_share_that_was_always_zero_is_still_uncertain():
    assert moments_of([0] * 10).estimate("share").high > 0.2


def test_the_medians_interval_covers_a_skewed_truth():
    rng = random.Random(1)
    truth = round(60 * stats.expon.median())
    runs = [median(Counter(round(rng.expovariate(1 / 60)) for _ in range(80))) for _ in range(600)]
    assert 0.94 <= sum(run.low <= truth <= run.high for run in runs) / len(runs) <= 0.99
    assert median(Counter([1, 2, 4, 9])).value == 3


def test_a_rare_rate_is_not_shown_as_none_or_all():
    shares = [0, 1 / 4000, 1e-6, 0.25, 3999 / 4000, 1]
    assert [*map(percent, shares)] == ["0%", "0.03%", "0.01%", "25.0%", "99.98%", "100%"]


def test_holms_adjustment():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: rng.random() < 0.02,
        lambda rng: rng.random() < 0.5,
        lambda rng: rng.lognormvariate(0, 2),
    ],
    ids=["rare", "even", "long-tailed"],
)
def test_a_paired_difference_keeps_its_rate_of_false_alarms(draw):
    rng, runs = random.Random(2), 1000
    alarms = sum(
        moments_of(draw(rng) - draw(rng) for _ in range(100)).chance_of_no_difference()
        < FALSE_ALARMS
        for _ in range(runs)
    )
    assert alarms <= stats.binom.ppf(0.99, runs, FALSE_ALARMS)


def test_the_story_of_the_lead():
    points = [[2, 2, 2], [5, 2, 2], [5, 5, 3], [6, 5, 3], [6, 7, 10]]
    assert race(points, (2,)) == {
        "lead_changes": 1,
        "deficit": 3,
        "margin": 3,
        "leader_wins_25": 0,
        "leader_wins_50": 0,
        "leader_wins_75": 0,
    }
    shared_lead = race([*points[:4], [6, 10, 3]], (1,))
    assert (shared_lead["leader_wins_50"], shared_lead["leader_wins_75"]) == (0.5, 0)
    assert race(points, ()) == {"lead_changes": 1}
