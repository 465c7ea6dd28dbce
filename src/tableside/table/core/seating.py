"""What the log says of people, their seats and their keys."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from tableside.kit import GM
from tableside.table.core.applying import beyond_recall
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.state import AnyTable, Key, Person, Roster, Seat


class RosterEvent(TableEvent):
    def changed(self, roster: Roster) -> Roster:
        raise NotImplementedError

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return replace(table, roster=self.changed(table.roster))


class Founded(RosterEvent, tag="founded"):
    title: str

    def changed(self, roster: Roster) -> Roster:
        return replace(roster, title=self.title)


class Joined(TableEvent, tag="joined"):
    person: Person

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        roster = replace(table.roster, people=(*table.roster.people, self.person))
        return replace(table, roster=roster, people_ever=max(table.people_ever, self.person.id))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{self.person.name} arrives." if entry.seq > 1 else ""


class Removed(TableEvent, tag="removed"):
    person: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        people = tuple(other for other in table.roster.people if other.id != self.person)
        # Their own keys open nothing now, but still fetch what they wrote for themselves.
        keys = keys_of(table, self.person)
        closed = (replace(key, standing="refusing" if key.is_own else "lapsed") for key in keys)
        table = with_keys(table, self.person, closed)
        return replace(table, roster=replace(table.roster, people=people))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        actor, name = table.roster.name(entry.by), table.roster.name(self.person)
        return f"{actor} leaves." if self.person == entry.by else f"{actor} removes {name}."


class SeatSet(RosterEvent, tag="seat_set"):
    seat: Seat

    def changed(self, roster: Roster) -> Roster:
        seats = [*(other for other in roster.seats if other.number != self.seat.number), self.seat]
        return replace(roster, seats=tuple(sorted(seats, key=lambda each: each.number)))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return _seating(table, self.seat) if entry.seq > 1 else ""


class SeatCleared(RosterEvent, tag="seat_cleared"):
    number: int

    def changed(self, roster: Roster) -> Roster:
        return replace(roster, seats=tuple(s for s in roster.seats if s.number != self.number))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        seat = table.roster.seat(self.number)
        return f"{table.roster.name(entry.by)} clears the seat of {seat.name}." if seat else ""


class KeySet(TableEvent, tag="key_set"):
    """It cancels the person's other keys."""

    person: int
    key: str

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return with_keys(table, self.person, [Key(entry.seq, self.person, self.key)])

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        link = f"issues a new private link for {table.roster.name(self.person)}."
        if entry.by and not isinstance(entry.table[0], Founded | Joined):
            return f"{table.roster.name(entry.by)} {link} The old one is dead."
        return f"The server's operator {link}" if len(entry.table) == 1 else ""

    def exported(self) -> Self:
        return replace(self, key="")


class InvitationSet(TableEvent, tag="invitation_set"):
    code: str

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return replace(table, invitation=self.code)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        actor = table.roster.name(entry.by) if entry.seq > 1 else ""
        return actor and f"{actor} renews the invitation. The old one is dead."

    def exported(self) -> Self:
        return replace(self, code="")


class BotRetried(TableEvent, tag="bot_retried"):
    seat: int

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{table.roster.name(entry.by)} asks the bot to try again."


def after_clearing(table: AnyTable, entry: AnyEntry) -> AnyTable:
    """Earlier moments need the seat that has gone."""
    return beyond_recall(table) if SeatCleared in map(type, entry.table) else table


def keys_of(table: AnyTable, person: int | None) -> list[Key]:
    return [key for key in table.keys if key.person == person]


def with_keys(table: AnyTable, person: int, keys: Iterable[Key] = ()) -> AnyTable:
    """An archive's keys are blank, and are not kept."""
    others = (key for key in table.keys if key.person != person)
    return replace(table, keys=(*others, *(key for key in keys if key.hash)))


def _seating(table: AnyTable, seat: Seat) -> str:
    old, holder = table.roster.seat(seat.number), table.roster.name(seat.holder)
    place = f"the {table.game.gm_title}'s seat" if seat.number == GM else "a seat"
    if not old:
        return f"{seat.name} takes {place}."
    if seat.owner and seat.owner != old.owner:
        return f"{seat.name} takes over from {old.name}."
    if seat.holder and seat.holder == seat.owner:
        return f"{holder} is back in their seat."
    if holder and seat.holder == old.holder:
        return f"{holder} goes on playing for {old.name}."
    return f"{holder or 'A bot'} now plays for {old.name}."
