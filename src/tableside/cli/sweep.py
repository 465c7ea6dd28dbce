"""tableside sweep"""

from typing import Annotated

import typer

from tableside.cli.per_game import AsCsv, Chart, PerGame, check_output, print_grid, show
from tableside.cli.shared import AsJson, Options, Seed, console, pairs
from tableside.cli.simulate import Players, Runs, Scheduler, Workers, run_plans
from tableside.kit.game import AnyGame
from tableside.kit.refusal import Malformed
from tableside.lab import curves, sweeps

Vary = Annotated[
    list[str],
    typer.Option(
        metavar="NAME=A,B,C",
        help="A setting, an option or `players`, and a list, or a range such as 1..6 or 4..12:2.",
    ),
]
Measure = Annotated[
    str, typer.Option(help="The figure to draw, by its JSON name. By default, the first.")
]


def sweep(
    game: AnyGame,
    setting: dict[str, object],
    vary: Vary,
    measure: Measure = "",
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
    """Simulate each value of one setting or option, on the same seeds, and draw the curve."""
    check_output(as_json, as_csv, chart)
    if len(vary) > 1:
        raise Malformed("vary: a sweep varies one thing, so give it once")
    [(name, text)] = pairs(vary).items()
    values = sweeps.read_values(str(text))
    planned = sweeps.plan_sweep(
        game.key, name, values, measure, players, seed, pairs(option), setting
    )
    report = sweeps.sweep_report(planned, run_plans(list(planned.plans), runs, workers, scheduler))
    curve, every_measure, *_ = report.grids
    if chart and curve.rows:
        chart.write_text(curves.svg_curve(curve) + "\n", encoding="utf-8")
    if as_json or as_csv:
        show(report, as_json, as_csv)
        return
    console.print(report.summary)
    if curve.rows:
        console.print("", curve.title, *curves.text_curve(curve, console.width), sep="\n")
    print_grid(every_measure)


app = PerGame(sweep, lambda game: game.trial_type)
