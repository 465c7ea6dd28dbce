"""A note, and who may read it."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from tableside.kit import Record, present, require
from tableside.store.buckets import Buckets, addressed_to
from tableside.store.database import Blob
from tableside.table.core.state import Roster, Seat

BUCKET = "note"
PICTURES = "picture"
"""The bucket of pictures. A note's has the note's number, and always its readers."""
RESCUED = "rescued"
"""The bucket of people's own words from notes that someone else deleted or hid. Each is a `Note`."""
LONGEST_NOTE = 10_000
Readers = Literal["table", "gm", "me"]
NoteKind = Literal["person", "place", "thread", "other"]
NoteTitle = Annotated[str, msgspec.Meta(max_length=80)]
NoteText = Annotated[str, msgspec.Meta(max_length=LONGEST_NOTE, extra={"spaced": True})]
NoteNumber = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Audience = tuple[int, ...] | None
"""The people who read something. None is everyone."""


class Revealed(Record):
    """The handout that opened a note, and who read the note before."""

    handout: int
    readers: Readers
    gm: int | None


class Note(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    number: int
    """The entry that first wrote it."""
    title: str
    text: str
    readers: Readers
    owner: int | None
    """Its writer, or whoever it was passed on to."""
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
    gm: int | None = None
    """The person whom a note for the GM is for, or 0. Before entry format 3, notes had none."""
    opened: int = 0
    """The last edition to gain it a reader."""
    revealed: Revealed | None = None
    met: str = ""
    """The adventure's name for its person or place, once the note has been given another."""

    @property
    def audience(self) -> Audience:
        if self.readers == "table":
            return None
        return tuple(sorted({self.owner or 0, self.gm or 0} - {0}))

    @property
    def is_old(self) -> bool:
        """Whether it waits for its upgrade, which a full disk can put off."""
        return self.gm is None and (self.readers == "gm" or bool(self.picture))

    def require_upgraded(self) -> None:
        require(not self.is_old, "This note can be changed once the table has been opened afresh.")

    def is_read_by(self, person: int | None) -> bool:
        return self.audience is None or person in self.audience

    def without_picture(self) -> "Note":
        return replace(self, picture=0, picture_by=None)

    def blob(self) -> Blob:
        readers: str = self.readers
        if readers == "gm" and self.gm is not None:
            readers = addressed_to(self.gm) if self.gm else "me"
        return Blob(BUCKET, self.number, readers, self.owner, msgspec.json.encode(self))


decode = msgspec.json.Decoder(Note).decode


def is_within(some: Audience, others: Audience) -> bool:
    return others is None or (some is not None and set(some) <= set(others))


def gm_for(seat: Seat | None, writer: int | None = None) -> int:
    """Whom a note for the GM is for: the seat's owner, or else its holder. A GM's is their own."""
    if not seat:
        return 0
    return writer if writer and writer == seat.holder else seat.owner or seat.holder or 0


def may_delete(roster: Roster, person: int, note: Note) -> bool:
    """Once its writer has left, a private note is its other reader's to clear away."""
    is_left = note.readers != "table" and not roster.name(note.owner)
    return person in (note.owner, roster.host) or is_left


def notes_on(buckets: Buckets) -> list[Note]:
    return [decode(blob.body) for blob in buckets.on(BUCKET)]


def rescued_on(buckets: Buckets) -> list[Note]:
    return [decode(blob.body) for blob in buckets.on(RESCUED)]


def note_on(buckets: Buckets, number: int) -> Note:
    """A note that is secret is refused in the same words as one that is gone."""
    blob = present(buckets.one(BUCKET, number), "There is no such note. It may have been deleted.")
    return decode(blob.body)
