"""Simulations as reports, and reports as JSON and CSV."""

import csv
import io
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import msgspec
from msgspec.structs import asdict

from tableside.games import find_game
from tableside.kit.lab import Cell, Grid, Report, StandIn
from tableside.lab import breakdowns
from tableside.lab.findings import finding
from tableside.lab.runs import Experiment
from tableside.lab.simulation import Estimate, Results
from tableside.lab.verdicts import verdict

STAND_IN_RUNS = 2000


def _figures(results: Results) -> dict[str, Any]:
    return {
        "runs": results.runs,
        "finished": results.finished,
        "moves": results.moves,
        **{name: estimate.mean for name, estimate in results.measures.items()},
        "intervals": {name: [e.low, e.high] for name, e in results.measures.items()},
    }


def _headline(plan: Experiment, results: Results) -> str:
    if not (won := results.measures.get("win_rate")):
        return ""
    span = f"{won.low:.1%} to {won.high:.1%}"
    return f"{plan.measures['win_rate']}: {won.mean:.1%} (95% interval: {span}).\n"


def _finding(plan: Experiment, results: Results) -> str:
    if not plan.material.adventure:
        return ""
    rows = results.breakdowns
    steps = [(row.name, row.cases, row.totals["won"]) for row in rows.get("scenes", ())]
    unseen = (row.name for row in rows.get("endings", ()) if not row.cases)
    return f"{finding(results.finished, steps, unseen)}\n"


def simulation_report(plan: Experiment, results: Results) -> Report:
    labels = plan.measures
    rows = tuple((labels[name], e.mean, e.low, e.high) for name, e in results.measures.items())
    return Report(
        f"{_finding(plan, results)}{_headline(plan, results)}"
        f"{results.finished:,} of {results.runs:,} runs finished, in {results.moves:,} moves. Seed: {plan.seed}.",
        _figures(results) | breakdowns.figures(plan, results.breakdowns) | {"seed": plan.seed},
        (
            Grid("In one run", ("Measure", "Mean", "95% from", "95% to"), rows),
            *breakdowns.grids(plan, results.breakdowns),
        ),
    )


def _difference(side: str, plan: Experiment, other: Experiment) -> str:
    presets = find_game(plan.game).presets.items()
    preset = next((name for name, values in presets if asdict(plan.options) == values), None)
    if preset and plan.settings == other.settings:
        return f"{side}: {preset}"
    ours, theirs = (asdict(each.options) | each.settings for each in (plan, other))
    changed = [f"{name}={value}" for name, value in ours.items() if value != theirs.get(name)]
    return f"{side}: {', '.join(changed[:2])}{'…' * (len(changed) > 2)}" if changed else side


def comparison_report(plans: Sequence[Experiment], sides: Sequence[Results]) -> Report:
    a, b = sides
    a_name, b_name = _difference("A", *plans), _difference("B", *reversed(plans))

    def reach(estimate: Estimate) -> float:
        return (estimate.high - estimate.low) / 2

    pairs = [
        (label, one, other)
        for name, label in plans[0].measures.items()
        if (one := a.measures.get(name)) and (other := b.measures.get(name))
    ]
    grid = Grid(
        "In one run, on average",
        ("Measure", a_name, "A ±", b_name, "B ±", "B − A"),
        tuple(
            (label, x.mean, reach(x), y.mean, reach(y), y.mean - x.mean) for label, x, y in pairs
        ),
        (1, 3),
        scale_by_row=True,
        intervals=tuple(((x.low, x.high), (y.low, y.high)) for _, x, y in pairs),
    )
    said = verdict(plans, sides)
    return Report(
        f"{said}\n{a.runs:,} runs of each, on the same seeds. Seed: {plans[0].seed}.",
        {"a": _figures(a), "b": _figures(b), "seed": plans[0].seed, "verdict": said},
        (grid,),
    )


def stand_in_report(stand_in: StandIn, played: Report) -> Report:
    figures = {name: played.figures[measure] for name, measure in stand_in.figures.items()}
    summary = f"{stand_in.why}, so this is simulated, not exact.\n{played.summary}"
    return Report(summary, figures | {"simulated": True} | played.figures, played.grids)


def shown(cell: Cell) -> str:
    if isinstance(cell, Fraction):
        return f"{float(cell):.2%}"
    return f"{cell:.3f}" if isinstance(cell, float) else str(cell)


def shown_columns(grid: Grid) -> list[list[str]]:
    """Each is its heading and then its cells. A ± column is joined to the one before it."""
    columns: list[list[str]] = []
    for at, heading in enumerate(grid.columns):
        cells = [shown(row[at]) for row in grid.rows]
        if columns and heading.endswith(" ±"):
            means = zip(columns[-1][1:], cells, strict=True)
            columns[-1][1:] = [mean and f"{mean} ± {reach}" for mean, reach in means]
        else:
            columns.append([heading, *cells])
    return columns


def as_json(report: Report) -> bytes:
    """Fractions become numbers. `exact` has the main ones again, as "n/d"."""
    exact = {
        name: str(value) for name, value in report.figures.items() if isinstance(value, Fraction)
    }
    return msgspec.json.encode(report.figures | ({"exact": exact} if exact else {}), enc_hook=float)


def as_csv(report: Report) -> str:
    """One row for each value, so that tables of different shapes fit one sheet."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("table", "row", "column", "value"))
    for grid in report.grids:
        for label, *cells in grid.rows:
            for column, cell in zip(grid.columns[1:], cells, strict=True):
                writer.writerow(map(_inert, (grid.title, label, column, cell)))
    return text.getvalue()


def _inert(cell: Cell) -> object:
    if isinstance(cell, str):
        return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
    return float(cell) if isinstance(cell, Fraction) else cell
