"""Handing out a note, and what withdrawing it undoes."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from tableside.kit import Record, require
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent, Words
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Part, Passage
from tableside.table.features.notebook import keeping, notes, quotas
from tableside.table.features.notebook.notes import Note, NoteNumber, Revealed, note_on
from tableside.table.features.notebook.sharing import require_seen
from tableside.table.features.pictures import gallery
from tableside.table.features.pictures.gallery import Pictured, address


class Handout(Record):
    """A note, as it read when it was handed out."""

    note: int
    title: str
    text: str


class WithHandout(Part, tag="handout"):
    is_story = True

    handout: Handout | None = None

    def reworded(self, text: str) -> Self | None:
        return (
            replace(self, handout=replace(self.handout, text=text))
            if text and self.handout
            else None
        )


def handout_in(passage: Passage) -> Handout | None:
    return part.handout if (part := WithHandout.of(passage)) else None


class HandedOut(TableEvent, tag="handed_out"):
    """A note enters the story, as it read at that moment."""

    note: int
    title: str
    text: str
    has_picture: bool = False
    picture: int = 0
    """The handout's own copy of the note's picture. Before format 3 it showed the note's."""

    takes_room = True

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        card = WithHandout(Handout(self.note, self.title, self.text))
        passage = replace(passage, by=entry.by).with_part(card)
        return (
            passage.with_part(Pictured(address(table.id, entry.seq)))
            if self.has_picture
            else passage
        )

    def words(self, entry: AnyEntry) -> Words:
        return Words(entry.by, "handout", self.text, most=notes.LONGEST_NOTE)

    def reworded(self, text: str) -> Self:
        return replace(self, title=self.title if text else "…", text="…")

    def withdrawn(
        self, table: AnyTable, entry: AnyEntry, by: int, buckets: Buckets
    ) -> Iterator[Blob]:
        """It loses its picture. If it is what opened its note, that closes again."""
        yield Blob(gallery.HANDOUTS, entry.seq)
        if blob := buckets.one(notes.BUCKET, self.note):
            note = notes.decode(blob.body)
            if was := _opened_by(entry, note):
                closed = replace(note, readers=was.readers, gm=was.gm, revealed=None)
                yield from keeping.changed(table, by, note, closed, buckets)


def _opened_by(handout: AnyEntry, note: Note) -> Revealed | None:
    """Format 2 did not record who read a note before. Its writer can open it again at once."""
    if handout.format < 3 and note.readers == "table" and not note.opened:
        return Revealed(handout.seq, "me", 0)
    return note.revealed if note.revealed and note.revealed.handout == handout.seq else None


class RevealNote(Request, tag="reveal_note"):
    """Open a note to the table, and put it in the story as a handout."""

    number: NoteNumber
    edition: int | None = None
    picture: int | None = None
    """The note's `edition` and `picture` as you saw them. If either has changed, this is refused."""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        note, seq = note_on(buckets, self.number), table.version + 1
        require(
            note.owner == by or table.is_gm(by),
            "Only its writer or the GM hands out a note.",
        )
        require_seen(note, self.edition, self.picture)
        blobs, picture = [], buckets.one(notes.PICTURES, note.number)
        if note.readers != "table":
            now = replace(
                note, readers="table", gm=0, revealed=Revealed(seq, note.readers, note.gm)
            )
            blobs = keeping.changed(table, by, note, now, buckets)
        if picture:
            require(
                buckets.size_of(gallery.HANDOUTS)[0] < quotas.MOST_PICTURES,
                f"The story holds {quotas.MOST_PICTURES} handouts with pictures. Withdraw one first.",
            )
            blobs.append(Blob(gallery.HANDOUTS, seq, "table", by, picture.body))
        handout = HandedOut(
            note.number, note.title, note.text, bool(picture), seq if picture else 0
        )
        return Draft(by, [handout], blobs=blobs)


FEATURE = Feature(requests=(RevealNote,), events=(HandedOut,), parts=(WithHandout,))
