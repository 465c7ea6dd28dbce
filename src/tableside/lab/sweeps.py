"""One setting or option, tried at each of several values on the same seeds."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from tableside.games import find_game
from tableside.kit.lab import Cell, Grid, Report
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed
from tableside.kit.text import as_text, fold, plain_marks, quoted, suggestion, tidy
from tableside.lab import reports
from tableside.lab.breakdowns import with_reach
from tableside.lab.material import shared_settings, split, with_files
from tableside.lab.runs import Experiment, experiment, read_players
from tableside.lab.simulation import Results

MOST_POINTS = 50
_NUMBER = r"\s*([+-]?\d{1,9})\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")
_MEANT_AS_RANGE = re.compile(r"[\d\s+-]+\.\.[^/\\]*|\.\.[\d\s+:-]*")


class Sweep(Record):
    name: str
    values: tuple[object, ...]
    plans: tuple[Experiment, ...]
    measure: str
    """The one that the curve shows."""


def read_values(text: str) -> list[str]:
    """A list such as `a,b`, or `1..6`, or `4..12:2`. Semicolons part values that hold commas."""
    items = text.removesuffix(";").split(";") if ";" in text else text.split(",")
    return [value for item in items for value in _expanded(item.strip())]


def _expanded(item: str) -> list[str]:
    if not item:
        raise Malformed("vary: a value is missing; write NAME=A,B,C or a range such as NAME=1..6")
    # A phone turns two dots, or three, into an ellipsis.
    plain = plain_marks(item.replace("…", ".."))
    if not (found := _RANGE.fullmatch(plain)):
        if _MEANT_AS_RANGE.fullmatch(plain):
            raise Malformed(f"vary: {quoted(item)} is not a range such as 1..6 or 4..12:2")
        return [item]
    first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
    if step < 1:
        raise Malformed(f"vary: the step in {quoted(item)} must be 1 or more")
    way = 1 if first <= last else -1
    numbers = range(first, last + way, step * way)
    _check_count(len(numbers))
    return list(map(str, numbers))


def _check_count(points: int) -> None:
    if not 1 <= points <= MOST_POINTS:
        raise Malformed(f"vary: give from 1 to {MOST_POINTS} values")


def plan_sweep(
    game: str,
    vary: str,
    values: Sequence[object],
    measure: str,
    players: int | None,
    seed: object,
    options: Mapping[str, object],
    setting: Mapping[str, object],
) -> Sweep:
    """Every point is checked before any is played. Paths in `setting` and `values` are opened."""
    found = find_game(game)
    settings = [*found.trial_type.__struct_fields__, *shared_settings(found)]
    rules = [*found.options_type.__struct_fields__, *["preset"] * bool(found.presets)]
    name = _among("vary", vary, ["players", *settings, *rules])
    _check_count(len(values))
    options = {key: value for key, value in options.items() if fold(key) != fold(name)}
    setting = with_files(found, {k: v for k, v in setting.items() if fold(k) != fold(name)})
    packs = split(found, setting)[0].packs
    plans: list[Experiment] = []
    for value in values:
        seats = read_players(value) if name == "players" else players
        given = value.split(",") if name in ("crew", "pack") and isinstance(value, str) else value
        own = with_files(found, {name: given}, packs) if name in settings else {}
        house = {name: value} if name in rules and name not in settings else {}
        plans.append(experiment(game, seats, seed, options | house, setting | own))
        seed = plans[0].seed
    measures = list(plans[0].measures)
    shown = tuple(_as_read(name, value, plan) for value, plan in zip(values, plans, strict=True))
    return Sweep(name, shown, tuple(plans), _among("measure", measure or measures[0], measures))


def _among(flag: str, word: str, names: Sequence[str]) -> str:
    for name in names:
        if fold(name) == fold(word):
            return name
    raise Malformed(f"{flag}: {quoted(word)} is unknown; {suggestion(word, names)}")


def _as_read(name: str, given: object, plan: Experiment) -> object:
    """Numbers and switches as the game read them, and words as they were given."""
    known = asdict(plan.options) | plan.settings | {"players": plan.players}
    value = known.get(name, given)
    if value is None or isinstance(value, int):
        return value
    return tidy(as_text(given if isinstance(given, str) else value))


def sweep_report(sweep: Sweep, results: Sequence[Results]) -> Report:
    """The curve's table comes first, then every measure, then each point's breakdowns."""
    name, labels = sweep.name, sweep.plans[0].measures
    points = list(map(reports.simulation_report, sweep.plans, results))
    ticks = [str(v) if isinstance(v, str) else str(v).lower() for v in sweep.values]
    curve = tuple(
        (tick, found.mean, found.low, found.high)
        for tick, each in zip(ticks, results, strict=True)
        if (found := each.measures.get(sweep.measure))
    )

    def cells(each: Results) -> list[Cell]:
        return [cell for measure in labels for cell in with_reach(each.measures.get(measure))]

    columns = (column for label in labels.values() for column in (label, f"{label} ±"))
    rows = tuple((t, each.finished, *cells(each)) for t, each in zip(ticks, results, strict=True))
    return Report(
        f"{results[0].runs:,} runs at each value of {name}, on the same seeds. "
        f"Seed: {sweep.plans[0].seed}.",
        {
            "vary": name,
            "points": [{"value": v} | p.figures for v, p in zip(sweep.values, points, strict=True)],
            "seed": sweep.plans[0].seed,
        },
        (
            Grid(
                f"{labels[sweep.measure]}, by {name}",
                (name, "Mean", "95% from", "95% to"),
                curve,
                (1,),
            ),
            Grid("In one run, on average", (name, "Finished", *columns), rows),
            *(
                replace(grid, title=f"{name}={tick}: {grid.title}")
                for tick, point in zip(ticks, points, strict=True)
                for grid in point.grids[1:]
            ),
        ),
    )
