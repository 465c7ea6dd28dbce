"""The time allowed for a move, and when it runs out."""

from typing import Self

from tableside.kit import GM, Panel
from tableside.table.core.state import AnyTable
from tableside.table.features.deadlines.state import Clocks, Deadline
from tableside.table.features.safety.feature import is_paused
from tableside.web.core.feature import Control, Feature, Live, Viewer


class Due(Panel):
    """When time runs out. Each time is 0 if there is none."""

    template = "deadlines/due.html"

    yours: int
    theirs: int
    names: tuple[str, ...]
    """The people whose time runs out first."""
    request: int
    resting: bool
    between: bool

    @classmethod
    def of(cls, table: AnyTable, person: int | None) -> Self | None:
        if not Deadline.of(table).deadline or is_paused(table):
            return None
        roster, clocks = table.roster, Clocks.of(table)
        moves = [clock for clock in clocks.running if clock.seat is not None]
        first = min((clock.due for clock in moves), default=0)
        return cls(
            min((clock.due for clock in moves if clock.person == person), default=0),
            first,
            tuple(dict.fromkeys(roster.name(c.person) for c in moves if c.due == first)),
            min((clock.due for clock in clocks.running if clock.seat is None), default=0),
            clocks.resting,
            clocks.between,
        )


class Allowance(Panel):
    template = "deadlines/deadline.html"
    deadline: int
    may_set: bool


def _allowance(viewer: Viewer) -> Allowance:
    gm = viewer.table.roster.seat(GM)
    may_set = viewer.is_hosting or bool(gm and gm.holder == viewer.person)
    return Allowance(Deadline.of(viewer.table).deadline, may_set)


def _clocks(table: AnyTable) -> object:
    return Deadline.of(table).deadline and (Clocks.of(table), is_paused(table))


_DUE = Live("due", lambda viewer: Due.of(viewer.table, viewer.person), _clocks)

FEATURE = Feature(
    controls=(
        Control(slot="status", live=_DUE),
        Control(slot="menu", group="rules", live=Live("deadline-panel", _allowance)),
    )
)
