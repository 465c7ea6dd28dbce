"""An answer from the lab, in a shape that a terminal, a file or a page can show."""

from fractions import Fraction
from typing import Any

from tableside.core.records import Record

Cell = str | int | float | Fraction
"""A `Fraction` is an exact chance. A `float` is any other number."""


class Grid(Record, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    chart: int = 0
    """The column that a chart shows against the first, if any."""


class Report(Record, frozen=True):
    summary: str
    figures: dict[str, Any]
    """The named results. Exact ones are fractions."""
    grids: tuple[Grid, ...] = ()


class Question(Record, frozen=True):
    """A game's subclass has a field for each thing that its odds depend on."""

    def answer(self) -> Report:
        raise NotImplementedError
