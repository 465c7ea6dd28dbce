import pytest

from tableside.lab import compare
from tableside.lab.charts import bar_chart, interval_lines
from tableside.lab.simulation import Estimate
from tableside.lab.verdicts import gap


def test_the_gap_between_two_rates_is_newcombes():
    # Wilson's intervals for 48 of 80 and 56 of 70.
    by = gap(Estimate(0.6, 0.4905, 0.7004), Estimate(0.8, 0.6918, 0.8770))
    assert (by.low, by.high) == pytest.approx((0.0524, 0.3339), abs=2e-4)


@pytest.mark.parametrize(
    ("b", "runs", "words"),
    [
        ({"goal_per_player": 8}, 20, ["“8” in place of “2” for Goal for each hero", "is beyond"]),
        ({"turn_order": "seats"}, 20, ["“By seat” in place of “Any order”", "within noise"]),
        ({"goal_per_player": 8}, 2, ["falls by", "fewer than 10 runs"]),
        ({}, 2, ["A and B are the same"]),
    ],
)
def test_a_comparison_says_what_differs_and_whether_it_is_noise(b, runs, words):
    summary = compare("deeds", {}, b, players=2, runs=runs, seed=1).summary
    assert [each for each in words if each not in summary] == []


def test_each_side_of_each_measure_has_its_interval_drawn():
    grid = compare("deeds", {}, {"goal_per_player": 8}, players=2, runs=20, seed=1).grids[0]
    assert bar_chart(grid).count('class="interval"') == 2 * len(grid.rows) + 1
    a, b = interval_lines(grid)[1:3]
    assert b.index("]") < a.index("[")
