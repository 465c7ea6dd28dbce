"""An answer from the lab, in a shape that a terminal, a file or a page can show."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from tableside.core.records import Record

Cell = str | int | float | Fraction
"""A `Fraction` is an exact chance. A `float` is any other number."""


class Grid(Record, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    chart: tuple[int, ...] = ()
    """The one or two columns that a chart shows against the first, if any."""
    scale_by_row: bool = False


class Report(Record, frozen=True):
    summary: str
    figures: dict[str, Any]
    """The named results. Exact ones are fractions."""
    grids: tuple[Grid, ...] = ()


class StandIn(Record, frozen=True):
    """The simulation to run when the exact answer is out of reach."""

    why: str
    players: int
    setting: Mapping[str, object]
    figures: dict[str, str]
    """The measure that stands in for each exact figure."""


class Question(Record, frozen=True):
    """A game's subclass has a field for each thing that its odds depend on."""

    def stand_in(self, options: Any) -> StandIn | None:
        return None

    def answer(self, options: Any) -> Report:
        raise NotImplementedError
