"""What a game gives the lab: questions with exact answers, and trials for bots to play."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from tableside.kit.chance import Chance
from tableside.kit.fields import asked
from tableside.kit.records import Record

__all__ = ["Cell", "Grid", "Question", "Report", "StandIn", "Trial", "asked"]

Cell = str | int | float | Fraction
"""A `Fraction` is an exact chance. A `float` is any other number."""


class Grid(Record):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    chart: tuple[int, ...] = ()
    """The one or two columns that a chart shows against the first, if any."""
    scale_by_row: bool = False


class Report(Record):
    summary: str
    figures: dict[str, Any]
    """The named results. Exact ones are fractions."""
    grids: tuple[Grid, ...] = ()


class StandIn(Record):
    """The simulation to run when the exact answer is out of reach."""

    why: str
    players: int
    setting: Mapping[str, object]
    figures: dict[str, str]
    """The measure that stands in for each exact figure."""


class Question(Record):
    """A game's subclass has a field for each thing that its odds depend on."""

    def stand_in(self, options: Any) -> StandIn | None:
        return None

    def answer(self, options: Any) -> Report:
        raise NotImplementedError


class Trial(Record):
    """A game's subclass has a field for each thing that a simulation of it can be told."""

    measures: ClassVar[dict[str, str]] = {}
    """What is counted in each run. A name that ends in `_rate` counts 0 or 1."""

    def check(self, players: int) -> None:
        """Raise `Refusal` if this cannot be run with so many players."""

    def arrivals(self, players: int) -> Sequence[Any]:
        """Events that set the stage, once the bots are seated."""
        return ()

    def move(self, view: Any, chance: Chance) -> Any:
        """A move to make in place of the bot's, if the trial has one."""
        return None

    def is_over(self, state: Any, events: Sequence[Any]) -> bool:
        """Whether a move with these events has ended the run."""
        raise NotImplementedError

    def measure(self, state: Any, events: Sequence[Any]) -> dict[str, int]:
        """The counts of a finished run, from its last state and all its events."""
        raise NotImplementedError


class FreePlay(Trial):
    """The trial of a game that has none: the lab counts each kind of event over some moves."""

    length: Annotated[int, asked("Moves in a run.", ge=1, le=10_000)] = 50
