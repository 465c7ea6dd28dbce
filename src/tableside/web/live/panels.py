"""The panels that every game has."""

from collections.abc import Collection, Sequence
from typing import Self

from tableside.kit import Panel, Record, Wait
from tableside.kit.portraits import Figure
from tableside.table.core.state import AnyTable, Passage, Roster, Seat
from tableside.table.features.deadlines.state import Clocks, Deadline
from tableside.table.features.edits.rewording import Rewording
from tableside.table.features.hosting.feature import COVER_WAIT
from tableside.table.features.proof.proving import FULL_WAIT, LetIn
from tableside.table.features.returning.feature import Returner
from tableside.table.features.safety.feature import is_paused


class Notices(Panel):
    template = "table/notices.html"

    roster: Roster
    you: int | None
    own_seat: int | None
    elsewhere: tuple[Wait, ...]
    """Moves that are due from other seats that this person holds."""
    stuck: Seat | None
    table_id: str
    has_just_ended: bool
    returning: tuple[Returner, ...] = ()
    narrator_trouble: str = ""
    proven: bool = True
    let_in: tuple[LetIn, ...] = ()
    offers_password: bool = False

    @property
    def waits(self) -> tuple[int, int]:
        """How long after asking to host someone can cover the host's seat, and take over."""
        return COVER_WAIT, FULL_WAIT


class People(Panel):
    template = "table/people.html"

    table_id: str
    roster: Roster
    you: int | None
    own_seat: int | None
    options: Record
    has_moved: bool
    clearable: tuple[int, ...]
    """The seats that this person could clear."""
    proven: bool


class Due(Panel):
    """When time runs out. Each time is 0 if there is none."""

    template = "table/due.html"

    yours: int
    theirs: int
    names: tuple[str, ...]
    """The people whose time runs out first."""
    request: int
    resting: bool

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
        )


class RulesFixed(Panel):
    """Apart from `People`, which is large, as this comes and goes with every scene."""

    template = "table/rules_fixed.html"

    why: str


class GalleryStyles(Panel):
    template = "table/gallery.html"

    table_id: str
    edition: int


class Watching(Panel):
    template = "table/watching.html"


class Undrawn(Panel):
    """Stands in for a panel that has a fault."""

    template = "table/undrawn.html"


class Told(Panel):
    template = "table/passage.html"

    passage: Passage


class Reworded(Panel):
    template = "table/reworded.html"

    change: Rewording


class Sitter(Record):
    seat: Seat
    player: str
    """The person who plays the seat. Empty for a bot."""
    figures: tuple[Figure, ...]
    is_connected: bool


class Strip(Panel):
    """Everyone at the table. The script marks whom play waits for, as that changes with each move."""

    template = "table/strip.html"

    sitters: tuple[Sitter, ...]
    watchers: tuple[str, ...]
    """Those who are connected, and have no seat."""

    @classmethod
    def of(cls, roster: Roster, figures: Sequence[Figure], connected: Collection[int]) -> Self:
        sitters = (
            Sitter(
                seat,
                roster.name(seat.holder),
                tuple(figure for figure in figures if figure.seat == seat.number),
                seat.holder in connected,
            )
            for seat in roster.seats
        )
        watching = set(connected) - roster.holders()
        return cls(tuple(sitters), tuple(p.name for p in roster.people if p.id in watching))
