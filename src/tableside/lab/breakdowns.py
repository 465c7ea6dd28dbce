"""Results by challenge, by ending, or by whatever else a game's trial tells apart."""

from collections.abc import Mapping
from typing import Any

from tableside.kit.lab import Breakdown, Cell, Grid
from tableside.kit.records import Record
from tableside.lab.runs import Experiment
from tableside.lab.tallies import Estimate, Sums, Tally, wilson

Rows = Mapping[str, tuple["Row", ...]]


class Row(Record):
    name: str
    cases: int
    share: Estimate
    """Of the finished runs, those in which it came up."""
    totals: dict[str, int]
    means: dict[str, Estimate]
    """For each time that it came up. Empty if it never did."""


def rows_of(plan: Experiment, tally: Tally) -> dict[str, tuple[Row, ...]]:
    """Written rows come first, in their order, even if no run reached them."""
    found, written = {}, plan.written_rows
    for key, breakdown in plan.breakdowns.items() if tally.finished else ():
        seen = sorted(name for of, name in tally.rows if of == key)
        found[key] = tuple(
            _row(name, breakdown, tally.rows.get((key, name), Sums()), tally.finished)
            for name in dict.fromkeys([*written.get(key, ()), *seen])
        )
    return found


def _row(name: str, breakdown: Breakdown, sums: Sums, finished: int) -> Row:
    totals = {measure: sums.sums[measure] for measure in breakdown.measures}
    means = {
        measure: sums.rate(measure) if measure in breakdown.rates else sums.mean(measure)
        for measure in totals
        if sums.cases
    }
    return Row(name, sums.cases, wilson(sums.finished / finished, finished), totals, means)


def figures(plan: Experiment, rows: Rows) -> dict[str, list[dict[str, Any]]]:
    return {
        key: [_figures(row, breakdown) for row in rows.get(key, ())]
        for key, breakdown in plan.breakdowns.items()
    }


def _figures(row: Row, breakdown: Breakdown) -> dict[str, Any]:
    estimates = {"share": row.share} | row.means
    return {
        "name": row.name,
        breakdown.counted: row.cases,
        **row.totals,
        "share": row.share.mean,
        "means": {name: each.mean for name, each in row.means.items()},
        "intervals": {name: [each.low, each.high] for name, each in estimates.items()},
    }


def grids(plan: Experiment, rows: Rows) -> tuple[Grid, ...]:
    return tuple(_grid(each, rows[key]) for key, each in plan.breakdowns.items() if rows.get(key))


def _grid(breakdown: Breakdown, rows: tuple[Row, ...]) -> Grid:
    """A breakdown that counts nothing else shows how often each row came up."""
    labels = list(breakdown.measures.values()) or ["Share"]

    def cells(row: Row) -> tuple[Cell, ...]:
        estimates = [row.means.get(name) for name in breakdown.measures] or [row.share]
        return (row.name, row.cases, *(cell for each in estimates for cell in with_reach(each)))

    columns = (column for label in labels for column in (label, f"{label} ±"))
    heads = (breakdown.heading, breakdown.counted.capitalize(), *columns)
    return Grid(f"By {breakdown.heading.lower()}", heads, tuple(map(cells, rows)))


def with_reach(estimate: Estimate | None) -> tuple[Cell, Cell]:
    """The mean, and how far it is to the further end of its interval."""
    if not estimate:
        return "", ""
    return estimate.mean, max(estimate.high - estimate.mean, estimate.mean - estimate.low)
