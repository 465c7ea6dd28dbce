"""A note, and who may read it."""

from typing import Annotated, Literal

import msgspec

from tableside.kit import GM, Record, present
from tableside.store.database import Database, Kept
from tableside.store.shelves import Reader, Shelves
from tableside.table.state import AnyTable

SHELF = "note"
LONGEST_NOTE = 10_000

Readers = Literal["table", "gm", "me"]
NoteKind = Literal["person", "place", "thread", "other"]
NoteTitle = Annotated[str, msgspec.Meta(max_length=80)]
NoteText = Annotated[str, msgspec.Meta(max_length=LONGEST_NOTE, extra={"lines": True})]
NoteNumber = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


class Note(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    number: int
    """The entry that first wrote it."""
    title: str
    text: str
    readers: Readers
    owner: int | None
    """Its writer. What a GM writes for the GM has none: it stays with that seat."""
    edition: int
    """The entry that last changed it."""
    kind: NoteKind = "other"
    merged: bool = False
    """Whether it holds the words of two edits that were made at once."""
    look: str = ""
    """The portrait of the adventure's person by this name. It is filled in as the note is read."""
    closed: bool = False
    """Whether a thread has been tied up."""
    picture: int = 0
    """The entry that gave it its picture, if it has one."""
    picture_by: int | None = None

    def kept(self) -> Kept:
        return Kept(SHELF, self.number, self.readers, self.owner, msgspec.json.encode(self))


decode = msgspec.json.Decoder(Note).decode


def reader_at(table: AnyTable, person: int) -> Reader:
    seat = table.roster.seat(GM)
    return Reader(table.proven(person) or 0, bool(seat and seat.holder == person))


def shelves_of(database: Database, table: AnyTable, person: int) -> Shelves:
    return Shelves(database, table.id, reader_at(table, person))


def notes_on(shelves: Shelves) -> list[Note]:
    return [decode(kept.body) for kept in shelves.on(SHELF)]


def note_on(shelves: Shelves, number: int) -> Note:
    """A note that is secret is refused in the same words as one that is gone."""
    kept = present(shelves.one(SHELF, number), "There is no such note. It may have been deleted.")
    return decode(kept.body)
