"""A comparison in players' words: what differs, by how much, and whether that is beyond noise."""

from collections.abc import Sequence
from math import hypot

from tableside.kit.text import series
from tableside.lab.assumptions import side_by_side
from tableside.lab.runs import Experiment
from tableside.lab.simulation import Estimate, Results

FEWEST_RUNS = 10
"""With fewer, an interval around a mean is too rough to judge by."""
_MOST_SPELLED_OUT = 3


def gap(a: Estimate, b: Estimate) -> Estimate:
    """B less A, by Newcombe's method. It takes no credit for shared seeds, so it errs wide."""
    mean = b.mean - a.mean
    return Estimate(
        mean,
        mean - hypot(b.mean - b.low, a.high - a.mean),
        mean + hypot(b.high - b.mean, a.mean - a.low),
    )


def _change(name: str, label: str, a: Estimate, b: Estimate) -> str:
    by, is_rate = gap(a, b), name.endswith("_rate")
    form, scale, unit = (".1%", 100, " points") if is_rate else (".2f", 1, "")
    if not by.mean:
        return f"{label} stays at {a.mean:{form}}"
    size = f"{abs(by.mean) * scale:.{1 if is_rate else 2}f}{unit}"
    way = "rises" if by.mean > 0 else "falls"
    return f"{label} {way} by {size}, from {a.mean:{form}} to {b.mean:{form}}"


def verdict(plans: Sequence[Experiment], sides: Sequence[Results]) -> str:
    changed = [
        f"“{b}” in place of “{a}” for {title}" for title, a, b in side_by_side(plans) if a != b
    ]
    if plans[0] == plans[1]:
        return "A and B are the same, so there is nothing to compare. Change one of them."
    if len(changed) > _MOST_SPELLED_OUT:  # The result should not wait behind a long list.
        return _judged("B's settings", plans, sides) + f" B has {series(changed)}."
    return _judged(series(changed) or "B's files in place of A's", plans, sides)


def _judged(changed: str, plans: Sequence[Experiment], sides: Sequence[Results]) -> str:
    a, b = (side.measures for side in sides)
    told = {
        name: _change(name, label, a[name], b[name])
        for name, label in plans[0].measures.items()
        if name in a and name in b
    }
    if not told:
        return f"With {changed}, one side finished no run, so there is no verdict."
    first, *others = told
    opening = f"With {changed}, {told[first]}"
    if min(side.finished for side in sides) < FEWEST_RUNS:
        return f"{opening}; but fewer than {FEWEST_RUNS} runs cannot tell anything from noise."
    real = {name for name in told if not (by := gap(a[name], b[name])).low <= 0 <= by.high}
    judged = "that is beyond noise" if first in real else "any difference is within noise"
    also = "; ".join(told[name] for name in others if name in real)
    if also:
        return f"{opening}: {judged}. Beyond noise{' too' * (first in real)}: {also}."
    return f"{opening}: {judged}." + " No other measure moves beyond noise." * bool(others)
