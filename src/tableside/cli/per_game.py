"""Commands that come in one version for each game, with flags that the game describes."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, get_args

import typer
from msgspec.structs import replace
from rich import box
from rich.cells import cell_len
from rich.table import Table

from tableside.cli.shared import console
from tableside.games import KEYS, find_game
from tableside.kit.fields import Field, fields_asked
from tableside.kit.game import AnyGame
from tableside.kit.lab import Grid, Report
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal, present
from tableside.kit.story import Difficulty
from tableside.lab import reports
from tableside.lab.charts import bar_chart, interval_lines
from tableside.lab.material import prepared_kinds, shared_settings

Chart = Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Also draw the first table.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]
_PADDING, _WIDEST_HEADING = 3, 22
_ANY_FLAGS = {"ignore_unknown_options": True, "allow_extra_args": True, "help_option_names": []}
_SHARED = {
    "crew": Field("crew", "A character's file. Give it once for each player.", "many", "", ()),
    "pack": Field("pack", "A pack's file. Give it again for more.", "many", "", ()),
    "adventure": Field(
        "adventure", "An adventure's key, or its file. A run plays all of it.", "one", "", ()
    ),
    "difficulty": Field(
        "difficulty",
        "How a bot GM, if there is one, sets its numbers.",
        "one",
        "",
        get_args(Difficulty),
    ),
}


def _fields(game: AnyGame, kind: type[Record]) -> tuple[Field, ...]:
    """A trial also takes people's own material."""
    if kind is not game.trial_type:
        return fields_asked(kind)
    own = (
        replace(field, choices=(*field.choices, "a file"))
        if field.name in prepared_kinds(game)
        else field
        for field in fields_asked(kind)
    )
    return (*own, *(_SHARED[name] for name in shared_settings(game)))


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


class PerGame(Record):
    command: Callable[..., None]
    """It takes the game, the game's own flags as a dict, and then flags of its own."""
    kind: Callable[[AnyGame], type[Record]]

    def app(self, named: str) -> typer.Typer:
        """If `named` is a game's key, no other game is loaded."""
        app = typer.Typer(
            help=self.command.__doc__, context_settings={"token_normalize_func": str.lower}
        )
        for key in [named] if named in KEYS else KEYS:
            try:
                game = find_game(key)
                app.command(key, help=game.title)(self._command_for(game))
            except Refusal as refusal:
                app.command(key, hidden=True, context_settings=_ANY_FLAGS)(_refusing(refusal))
        return app

    def _command_for(self, game: AnyGame) -> Callable[..., None]:
        fields = _fields(game, self.kind(game))

        def run(**given: Any) -> None:
            setting = {field.name: given.pop(field.name) for field in fields}
            self.command(game, {name: value for name, value in setting.items() if value}, **given)

        own = list(inspect.signature(self.command).parameters.values())[2:]
        run.__signature__ = inspect.Signature([*own, *map(_flag, fields)])  # type: ignore[attr-defined]
        run.__annotations__ = {}
        return run


def check_output(as_json: bool, as_csv: bool, chart: Path | None = None) -> None:
    """Call it before a long run, which would otherwise be lost."""
    if as_json and as_csv:
        raise Malformed("Choose --json or --csv, not both.")
    if chart and (chart.is_dir() or not chart.parent.is_dir()):
        raise Malformed(f"chart: {chart} must be a file in a folder that exists")


def show(report: Report, as_json: bool, as_csv: bool, chart: Path | None = None) -> None:
    check_output(as_json, as_csv, chart)
    if chart:
        grid = present(
            next((grid for grid in report.grids if grid.chart), None), "This has no chart."
        )
        chart.write_text(bar_chart(grid) + "\n", encoding="utf-8")
    if as_json or as_csv:
        sys.stdout.write(
            reports.as_csv(report) if as_csv else reports.as_json(report).decode() + "\n"
        )
        return
    console.print(report.summary)
    for grid in report.grids:
        print_grid(grid)
        if grid.intervals:
            console.print("\n".join(interval_lines(grid)), soft_wrap=True)


def print_grid(grid: Grid) -> None:
    """A table too wide for the terminal goes on in another, so that no figure is cut."""
    names, *columns = reports.shown_columns(grid)
    room = console.width - min(_width(names), console.width // 3) - 1
    parts, left = [[names]], room
    for column in columns:
        if _width(column) > left and len(parts[-1]) > 1:
            parts.append([names])
            left = room
        parts[-1].append(column)
        left -= _width(column)
    for part in parts:
        title = grid.title if part is parts[0] else f"{grid.title}, continued"
        table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, min_width=len(title))
        table.add_column(names[0], overflow="fold")
        for column in part[1:]:
            table.add_column(
                column[0], justify="right", overflow="fold", width=_width(column) - _PADDING
            )
        for row in list(zip(*part, strict=True))[1:]:
            table.add_row(*row)
        console.print("", table, sep="")


def _width(column: list[str]) -> int:
    """A long heading can wrap."""
    heading = min(cell_len(column[0]), _WIDEST_HEADING)
    return _PADDING + max([heading, *map(cell_len, column[1:])])
