"""What a game gives the lab: questions with exact answers, and trials for bots to play."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from tableside.kit.chance import Chance
from tableside.kit.fields import asked
from tableside.kit.records import Record

__all__ = ["Breakdown", "Case", "Cell", "Grid", "Question", "Report", "StandIn", "Trial", "asked"]

Cell = str | int | float | Fraction
"""A `Fraction` is an exact chance. A `float` is any other number."""


class Grid(Record):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    chart: tuple[int, ...] = ()
    """The one or two columns that a chart shows against the first, if any."""
    scale_by_row: bool = False
    intervals: tuple[tuple[tuple[float, float], ...], ...] = ()
    """For each row, from where to where each charted figure may lie."""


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


class Breakdown(Record):
    """A table of results, with a row for each name that its cases have."""

    heading: str
    counted: str
    """What the number of a row's cases is called, such as "met"."""
    rates: dict[str, str] = {}
    """The label of each thing that a case counts as 0 or 1."""
    amounts: dict[str, str] = {}

    @property
    def measures(self) -> dict[str, str]:
        return self.rates | self.amounts


class Case(Record):
    """One thing in a run, such as a challenge that was met, and its counts."""

    breakdown: str
    name: str
    counts: Mapping[str, int] = {}


class Trial(Record):
    """A game's subclass has a field for each thing that a simulation of it can be told."""

    measures: ClassVar[dict[str, str]] = {}
    """What is counted in each run. A name that ends in `_rate` counts 0 or 1."""
    breakdowns: ClassVar[dict[str, Breakdown]] = {}
    spans_adventures: ClassVar[bool] = False
    """Whether `measure` and `cases` make sense of a whole adventure's events."""
    clashes: ClassVar[dict[str, str]] = {}
    """Settings that cannot be given with "crew", or with "difficulty"."""

    def check(self, players: int) -> None:
        """Raise `Refusal` if this cannot be run with so many players."""

    def arrivals(self, players: int) -> Sequence[Any]:
        """Events that set the stage, once the bots are seated."""
        return ()

    def prepare(self, document: Any) -> Sequence[Any]:
        """Events that hand the GM a document, given for the setting that is named for its kind."""
        raise NotImplementedError

    def enter(self, view: Any, character: Any) -> Any:
        """The move that puts this seat's own character in play, if it is due and needs one."""
        return None

    def move(self, view: Any, chance: Chance) -> Any:
        """A move to make in place of the bot's, if the trial has one."""
        return None

    def is_over(self, state: Any, events: Sequence[Any]) -> bool:
        """Whether a move with these events has ended the run."""
        raise NotImplementedError

    def measure(self, state: Any, events: Sequence[Any]) -> dict[str, int]:
        """The counts of a finished run, from its last state and all its events."""
        raise NotImplementedError

    def cases(self, state: Any, events: Sequence[Any]) -> Iterable[Case]:
        """What a finished run adds to the breakdowns."""
        return ()

    def rows(self, document: Any) -> Mapping[str, Sequence[str]]:
        """The rows to list even if no run reaches them, given any adventure or prepared document."""
        return {}


class FreePlay(Trial):
    """The trial of a game that has none: the lab counts each kind of event over some moves."""

    length: Annotated[int, asked("Moves in a run.", ge=1, le=10_000)] = 50
