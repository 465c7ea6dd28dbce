"""tableside simulate, and compare"""

from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from tableside.cli.per_game import AsCsv, Chart, PerGame, check_output, show
from tableside.cli.shared import AsJson, Options, Seed, pairs
from tableside.kit.game import AnyGame
from tableside.lab import reports, simulation
from tableside.lab.material import with_files
from tableside.lab.runs import Experiment, experiment, variant

Players = Annotated[
    int | None,
    typer.Option(
        help="Bot players, not counting a GM. By default the crew, or 4 if the game allows."
    ),
]
Runs = Annotated[int, typer.Option(help="Scenes, heists, adventures, or stretches of play.")]
Workers = Annotated[
    int | None, typer.Option(min=1, help="Processes. By default, one for each core.")
]
Scheduler = Annotated[str, typer.Option(help="The address of a Dask scheduler.")]
Side = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="An option or a setting of this side alone."),
]


def run_plans(
    plans: list[Experiment], runs: int, workers: int | None, scheduler: str
) -> list[simulation.Results]:
    simulation.check_runs(runs)
    errors = Console(stderr=True)
    with (
        simulation.workers_for(runs * len(plans), workers, scheduler) as (executor, ahead),
        Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress,
    ):
        bar = progress.add_task("Playing (Ctrl-C keeps the runs so far)", total=runs)
        return simulation.simulate(
            plans, runs, executor, ahead, lambda done: progress.update(bar, completed=done)
        )


def simulate(
    game: AnyGame,
    setting: dict[str, object],
    players: Players = None,
    runs: Runs = 1000,
    seed: Seed = None,
    option: Options = None,
    workers: Workers = None,
    scheduler: Scheduler = "",
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Have bots play many runs through the real rules."""
    check_output(as_json, as_csv)
    plan = experiment(game.key, players, seed, pairs(option), with_files(game, setting))
    show(
        reports.simulation_report(plan, run_plans([plan], runs, workers, scheduler)[0]),
        as_json,
        as_csv,
    )


def compare(
    game: AnyGame,
    setting: dict[str, object],
    a: Side = None,
    b: Side = None,
    players: Players = None,
    runs: Runs = 1000,
    seed: Seed = None,
    option: Options = None,
    workers: Workers = None,
    scheduler: Scheduler = "",
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    chart: Chart = None,
) -> None:
    """Set two sets of options side by side, on the same seeds."""
    check_output(as_json, as_csv, chart)
    base = experiment(game.key, players, seed, pairs(option), with_files(game, setting))
    plans = [variant(base, with_files(game, pairs(side), base.material.packs)) for side in (a, b)]
    show(
        reports.comparison_report(plans, run_plans(plans, runs, workers, scheduler)),
        as_json,
        as_csv,
        chart,
    )


simulate_app = PerGame(simulate, lambda game: game.trial_type)
compare_app = PerGame(compare, lambda game: game.trial_type)
