"""Exact odds, simulations, comparisons and sweeps. These four functions are the lab's Python API."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from itertools import islice
from os import PathLike

from tableside.games import find_game
from tableside.games.packs import Packs
from tableside.kit.game import question_type_of
from tableside.kit.lab import Grid, Report
from tableside.kit.options import read_options
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import as_text
from tableside.lab import answers, reports, simulation, sweeps
from tableside.lab.material import with_files
from tableside.lab.runs import experiment, variant

__all__ = ["Grid", "Refusal", "Report", "compare", "odds", "simulate", "sweep"]

_Pairs = Mapping[str, object] | None
_Paths = Sequence[str | PathLike[str]]


def odds(game: str, /, *, options: _Pairs = None, **question: object) -> Report:
    """Exact odds, as fractions. Where options put those out of reach, it says so and simulates."""
    found = find_game(game)
    asked = read(question_type_of(found), _typed(question))
    rules = read_options(found, options or {})
    return answers.work_out(lambda done, wanted: None, game, asked, rules).report


def simulate(
    game: str,
    /,
    *,
    players: int | None = None,
    runs: int = 1000,
    seed: int | str | None = None,
    options: _Pairs = None,
    packs: _Paths = (),
    executor: Executor | None = None,
    seconds: float | None = None,
    **setting: object,
) -> Report:
    """Have bots play many runs through the real rules."""
    plan = experiment(
        game, read(int | None, players), seed, options or {}, _opened(game, _with(packs, setting))
    )
    return reports.simulation_report(
        plan, simulation.simulate([plan], read(int, runs), executor, seconds=seconds)[0]
    )


def compare(
    game: str,
    /,
    a: _Pairs = None,
    b: _Pairs = None,
    *,
    players: int | None = None,
    runs: int = 1000,
    seed: int | str | None = None,
    options: _Pairs = None,
    packs: _Paths = (),
    executor: Executor | None = None,
    seconds: float | None = None,
    **setting: object,
) -> Report:
    """Simulate two sets of options, or settings, on the same seeds."""
    base = experiment(
        game, read(int | None, players), seed, options or {}, _opened(game, _with(packs, setting))
    )
    plans = [variant(base, _opened(game, side or {}, base.material.packs)) for side in (a, b)]
    return reports.comparison_report(
        plans, simulation.simulate(plans, read(int, runs), executor, seconds=seconds)
    )


def sweep(
    game: str,
    vary: str,
    values: str | Iterable[object],
    /,
    *,
    measure: str = "",
    players: int | None = None,
    runs: int = 1000,
    seed: int | str | None = None,
    options: _Pairs = None,
    packs: _Paths = (),
    executor: Executor | None = None,
    seconds: float | None = None,
    **setting: object,
) -> Report:
    """Simulate each value of one setting, one option or "players", on the same seeds."""
    if not isinstance(values, Iterable):
        raise Refusal('values: give a list, or text such as "1..6"')
    given = sweeps.read_values(values) if isinstance(values, str) else values
    typed = [_typed({vary: value})[vary] for value in islice(given, sweeps.MOST_POINTS + 1)]
    seats = read(int | None, players)
    planned = sweeps.plan_sweep(
        game, vary, typed, measure, seats, seed, options or {}, _typed(_with(packs, setting))
    )
    results = simulation.simulate(list(planned.plans), read(int, runs), executor, seconds=seconds)
    return sweeps.sweep_report(planned, results)


def _with(packs: _Paths, setting: Mapping[str, object]) -> Mapping[str, object]:
    return {**setting, "pack": packs} if packs else setting


def _opened(game: str, setting: Mapping[str, object], packs: Packs = ()) -> dict[str, object]:
    return with_files(find_game(game), _typed(setting), packs)


def _typed(given: Mapping[str, object]) -> dict[str, object]:
    """Python's numbers, and lists of them, as they would be typed after a flag."""

    def text(value: object) -> object:
        if isinstance(value, list | tuple):
            numbers = value and all(isinstance(item, int) for item in value)
            return ",".join(map(as_text, value)) if numbers else list(map(text, value))
        return as_text(value) if isinstance(value, int | float) else value

    return {name: text(value) for name, value in given.items()}
