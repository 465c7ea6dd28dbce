"""Who is at the table and who plays each seat, and what to do about a seat that waits."""

from tableside.kit import Panel, Wait
from tableside.table.core.state import AnyTable, Roster, Seat
from tableside.table.core.views import clearable
from tableside.table.features.characters.careers import character_at
from tableside.web.core.feature import Control, Feature, Live, Viewer


class Notices(Panel):
    template = "seats/notices.html"
    roster: Roster
    you: int | None
    proven: bool
    stuck: Seat | None
    elsewhere: tuple[Wait, ...]
    """Moves that are due from other seats that this person holds."""


class Seats(Panel):
    template = "seats/seats.html"
    roster: Roster
    you: int | None
    own_seat: int | None
    proven: bool
    clearable: tuple[int, ...]
    """The seats that this person could clear."""


class People(Panel):
    template = "seats/people.html"
    table_id: str
    roster: Roster
    you: int | None
    proven: bool
    characters: dict[int, str]
    """The name of each person's own."""


def _notices(viewer: Viewer) -> Notices:
    table, roster = viewer.table, viewer.table.roster
    others = {seat.number for seat in roster.held_by(viewer.person)} - {viewer.seat}
    elsewhere = tuple(wait for wait in table.game.waiting_on(table.state) if wait.seat in others)
    stuck = None if table.stuck is None else roster.seat(table.stuck)
    return Notices(roster, viewer.person, viewer.is_proven, stuck, elsewhere)


def _troubles(table: AnyTable) -> object:
    """Whom play waits for matters only if someone holds two seats."""
    holders = [seat.holder for seat in table.roster.seats if seat.holder]
    return table.stuck, len(set(holders)) < len(holders) and table.game.waiting_on(table.state)


def _seats(viewer: Viewer) -> Seats:
    table, person = viewer.table, viewer.person
    return Seats(table.roster, person, viewer.seat, viewer.is_proven, clearable(table, person))


def _people(viewer: Viewer) -> People:
    table = viewer.table
    sheets = {s.owner: character_at(table, s.number) for s in table.roster.seats if s.owner}
    characters = {person: sheet.name for person, sheet in sheets.items() if sheet}
    return People(table.id, table.roster, viewer.person, viewer.is_proven, characters)


FEATURE = Feature(
    controls=(
        Control(slot="notices", group="people", live=Live("seats-notices", _notices, _troubles)),
        Control(slot="menu", group="seats", live=Live("seats-panel", _seats)),
        Control(slot="menu", group="people", live=Live("people-panel", _people)),
    )
)
