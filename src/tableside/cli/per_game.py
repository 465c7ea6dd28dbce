"""Commands that come in one version for each game, with flags that the game describes."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table

from tableside.cli.shared import console
from tableside.games import KEYS, find_game
from tableside.kit.fields import Field, fields_asked
from tableside.kit.game import AnyGame
from tableside.kit.lab import Report
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal, present
from tableside.lab import reports
from tableside.lab.charts import bar_chart, interval_lines

Chart = Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Also draw the first table.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]
_ANY_FLAGS = {"ignore_unknown_options": True, "allow_extra_args": True, "help_option_names": []}


def _flag(field: Field) -> inspect.Parameter:
    kinds = {"flag": bool, "one": str | None, "many": list[str] | None}
    hint = " or ".join(field.choices) or (f"Such as {field.example}" if field.example else "")
    option = typer.Option(f"--{field.name.replace('_', '-')}", help=f"{field.explanation} {hint}")
    default = False if field.kind == "flag" else None
    return inspect.Parameter(
        field.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=default,
        annotation=Annotated[kinds[field.kind], option],
    )


def _refusing(refusal: Refusal) -> Callable[[], None]:
    def run() -> None:
        raise refusal

    return run


def for_each_game(
    command: Callable[..., None], kind: Callable[[AnyGame], type[Record]]
) -> typer.Typer:
    """`command` takes the game, the game's own flags as a dict, and then flags of its own."""
    app = typer.Typer(help=command.__doc__, context_settings={"token_normalize_func": str.lower})
    own = list(inspect.signature(command).parameters.values())[2:]
    for key in KEYS:
        try:
            game = find_game(key)
            fields = fields_asked(kind(game))
        except Refusal as refusal:
            app.command(key, hidden=True, context_settings=_ANY_FLAGS)(_refusing(refusal))
            continue

        def run(_game: AnyGame = game, _fields: tuple[Field, ...] = fields, **given: Any) -> None:
            setting = {field.name: given.pop(field.name) for field in _fields}
            command(_game, {name: value for name, value in setting.items() if value}, **given)

        run.__signature__ = inspect.Signature([*own, *map(_flag, fields)])  # type: ignore[attr-defined]
        run.__annotations__ = {}
        app.command(game.key, help=game.title)(run)
    return app


def show(report: Report, as_json: bool, as_csv: bool, chart: Path | None = None) -> None:
    if chart:
        grid = present(
            next((grid for grid in report.grids if grid.chart), None), "This has no chart."
        )
        chart.write_text(bar_chart(grid) + "\n", encoding="utf-8")
    if as_json and as_csv:
        raise Malformed("Choose --json or --csv, not both.")
    if as_json or as_csv:
        sys.stdout.write(
            reports.as_csv(report) if as_csv else reports.as_json(report).decode() + "\n"
        )
        return
    console.print(report.summary)
    for grid in report.grids:
        table = Table(
            title=grid.title, title_justify="left", box=box.SIMPLE_HEAD, min_width=len(grid.title)
        )
        for at, column in enumerate(grid.headings or grid.columns):
            table.add_column(column, justify="right" if at else "left")
        for row in grid.rows:
            table.add_row(*map(reports.shown, row))
        console.print("", table, sep="")
        if grid.intervals:
            console.print("\n".join(interval_lines(grid)), soft_wrap=True)
