"""Changing who reads a note."""

from msgspec.structs import replace

from tableside.kit import GM, require
from tableside.store.buckets import Buckets
from tableside.table.core.drafts import Draft, quietly
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import require_proof
from tableside.table.features.notebook import keeping, notes, quotas
from tableside.table.features.notebook.notes import Note, NoteNumber, Readers, is_within, note_on


def addressed(table: AnyTable, by: int, note: Note, readers: Readers) -> Note:
    """The note for these readers. “The GM” is whoever that is now, and stays that person."""
    require(
        readers != "gm" or table.game.gm_title,
        f"{table.game.title} has no GM. Write the note for the table, or for yourself.",
    )
    if readers != "table":
        require_proof(table, by)
    gm = notes.gm_for(table.roster.seat(GM), by) if readers == "gm" else 0
    return replace(note, readers=readers, gm=gm, revealed=None)


def readdressed(table: AnyTable, by: int, note: Note, readers: Readers, buckets: Buckets) -> Note:
    require(note.owner == by, "Only its writer changes who reads a note.")
    require_proof(table, by)
    if note.readers == "table" != readers:
        quotas.require_share(buckets, notes.BUCKET, by)
        if note.picture:
            quotas.require_share(buckets, notes.PICTURES, by)
    return addressed(table, by, note, readers)


class ShareNote(Request, tag="share_note"):
    """Change who reads a note. `edition` and `picture` are as for `reveal_note`."""

    number: NoteNumber
    readers: Readers
    edition: int | None = None
    picture: int | None = None

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        was = note_on(buckets, self.number)
        now = readdressed(table, by, was, self.readers, buckets)
        require((now.readers, now.gm) != (was.readers, was.gm or 0), "That is who reads it now.")
        if not is_within(now.audience, was.audience):
            require_seen(was, self.edition, self.picture)
        return quietly(*keeping.changed(table, by, was, now, buckets))


def require_seen(note: Note, edition: int | None, picture: int | None) -> None:
    require(
        edition in (None, note.edition) and picture in (None, note.picture),
        "This note has changed since you looked. Read it again before you show it to anyone.",
    )
