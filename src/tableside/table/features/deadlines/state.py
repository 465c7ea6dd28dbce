"""The deadline, and the clocks that it sets running."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import asdict

from tableside.kit import Line, Record, Wait
from tableside.kit.text import span
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.state import AnyTable, Passage, Slice

Lapse = Literal["passed", "covered", "bot", "stuck", "kept"]

_LAPSES = {
    "passed": "so this step is passed",
    "covered": "so this step is passed, and a bot makes any more moves in their turn",
    "bot": "so a bot takes this turn",
    "kept": "so play goes on, and the choice is kept for them",
    "stuck": "but a bot could not make the move",
}


class Deadline(Slice):
    is_public = True

    deadline: int = 0
    """The minutes allowed for a move. 0 is no limit."""


class Clock(Record, omit_defaults=True):
    """A wait that ends at `due`: for a seat's move or, with no seat, for answers to a proposal."""

    due: int = 0
    seat: int | None = None
    person: int = 0
    to: str = ""
    proposal: int = 0


class Clocks(Slice, omit_defaults=True):
    running: tuple[Clock, ...] = ()
    paused_at: int = 0
    missed: tuple[int, ...] = ()
    """The person behind each deadline that has passed since anyone with a seat did anything."""
    resting: bool = False
    between: bool = False
    """They rest because a session or an adventure has ended."""
    lapsed: tuple[Wait, ...] = ()
    """What has been asked in each turn that a missed deadline is still settling."""
    away: tuple[int, ...] = ()
    """The seats that play has gone on without, at a lasting choice."""

    @property
    def first(self) -> Clock | None:
        """The next to run out."""
        if self.paused_at or not self.running:
            return None
        return min(self.running, key=lambda clock: clock.due)

    @property
    def due(self) -> int:
        """When that is, or 0 for never."""
        return first.due if (first := self.first) else 0

    def put(self, table: AnyTable) -> AnyTable:
        return Clocks.change(table, **asdict(self))


class DeadlineSet(TableEvent, tag="deadline_set"):
    minutes: Annotated[int, msgspec.Meta(ge=0, le=2**24)]

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Deadline.change(table, deadline=self.minutes)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return (
            f"Each move is due within {span(self.minutes)}."
            if self.minutes
            else "The deadline is off."
        )


class TimeRanOut(TableEvent, tag="time_ran_out"):
    """The entry's move, if it has one, was made for this person."""

    person: int
    outcome: Lapse

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        text = f"Time ran out for {table.roster.name(self.person)}, {_LAPSES[self.outcome]}."
        return passage.with_lines(Line(text, "table", stays=True))
