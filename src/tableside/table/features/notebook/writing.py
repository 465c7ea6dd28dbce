"""Writing and deleting notes, and bringing back words that they have lost."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from tableside.kit import present, require
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.drafts import Draft, quietly
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import require_proof
from tableside.table.features.notebook import editions, keeping, notes, quotas, sharing
from tableside.table.features.notebook.notes import (
    LONGEST_NOTE,
    RESCUED,
    Note,
    NoteKind,
    NoteNumber,
    NoteText,
    NoteTitle,
    Readers,
    is_within,
    may_delete,
    note_on,
)

_BY_REACH = ("me", "gm", "table")


class WriteNote(Request, tag="write_note"):
    """A new note or, with its `number` and the `edition` that you started from, a change to one."""

    title: NoteTitle
    text: NoteText = ""
    readers: Readers | None = None
    """A new note is for the table, unless this says otherwise."""
    kind: NoteKind | None = None
    number: NoteNumber | None = None
    edition: int = 0

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        require(self.title, "Give the note a title.")
        if self.number is None:
            note = Note(0, self.title, self.text, "table", by, 0, self.kind or "other")
            note = sharing.addressed(table, by, note, self.readers or "table")
            return quietly(*_added(table, note, buckets))
        was = note_on(buckets, self.number)
        now = _edited(self, _for_readers(table, by, self, was, buckets))
        return quietly(*keeping.changed(table, by, was, now, buckets))


class CloseThread(Request, tag="close_thread"):
    """Leave a thread out of “Previously…” or, with `closed` false, open it again."""

    number: NoteNumber
    closed: bool = True

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        buckets = asking.buckets
        note = note_on(buckets, self.number)
        require(note.kind == "thread", "Only a thread is closed, or opened again.")
        return quietly(keeping.in_place(note, closed=self.closed))


class DeleteNote(Request, tag="delete_note"):
    number: NoteNumber

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        note = note_on(buckets, self.number)
        require_proof(table, by)
        require(may_delete(table.roster, by, note), "Only its writer or the host deletes a note.")
        note.require_upgraded()
        return quietly(*keeping.deleted(by, note, buckets))


class RestoreEdition(Request, tag="restore_edition"):
    """Give a note the words of one of its earlier editions."""

    number: NoteNumber
    edition: int

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        was, old = editions.edition_on(buckets, self.number, self.edition)
        require(
            is_within(was.audience, old.audience),
            "That edition was for fewer readers than the note has now. Copy what they may all read.",
        )
        now = replace(was, title=old.title, text=old.text, kind=old.kind, merged=False)
        require(now != was, "That is how the note reads now.")
        return quietly(*keeping.changed(table, by, was, now, buckets))


class EraseEdition(Request, tag="erase_edition"):
    """Take an earlier edition of your own out of a note's history."""

    number: NoteNumber
    edition: int

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        note, old = editions.edition_on(buckets, self.number, self.edition)
        require_proof(table, by)
        require(by == (old.by or note.owner), "Only its author erases an edition.")
        is_latest = old == editions.history_of(buckets.whole(), note)[-1]
        require(not is_latest, "That is how the note reads now. Edit it first.")
        return quietly(Blob(editions.bucket_of(note.number), old.edition))


class SettleRescued(Request, tag="settle_rescued"):
    """Make a private note of your rescued words or, with `keep` false, discard them."""

    number: NoteNumber
    keep: bool = True

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, buckets = asking.table, asking.buckets
        blob = present(buckets.one(RESCUED, self.number), "Those words are no longer here.")
        added = _added(table, notes.decode(blob.body), buckets) if self.keep else []
        return quietly(Blob(RESCUED, blob.number), *added)


def _added(table: AnyTable, note: Note, buckets: Buckets) -> list[Blob]:
    keeping.refuse_shared_links(table, note)
    blob = replace(note, number=table.version + 1, edition=table.version + 1).blob()
    return [*quotas.room_for(table, blob, buckets), blob]


def _for_readers(
    table: AnyTable, by: int, request: WriteNote, note: Note, buckets: Buckets
) -> Note:
    """An edit that began from an earlier edition shows nobody more than was meant for them."""
    # "The GM" may be someone else by now, so naming it is not enough.
    is_named = request.readers and (request.readers, note.readers) != ("gm", "gm")
    require(
        is_named or not 0 < request.edition < note.opened,
        "More people read this note than when you began, so your words are not saved. "
        "Copy any that they may read, discard the rest, and edit it again.",
    )
    readers = request.readers or note.readers
    if request.edition != note.edition:
        readers = min(readers, note.readers, key=_BY_REACH.index)
    if readers == note.readers:
        return note
    return sharing.readdressed(table, by, note, readers, buckets)


def _edited(request: WriteNote, note: Note) -> Note:
    note = replace(note, kind=request.kind or note.kind)
    if request.edition != note.edition and (request.title, request.text) != (note.title, note.text):
        return _with_both(note, request)
    return replace(note, title=request.title, text=request.text, merged=False)


def _with_both(note: Note, late: WriteNote) -> Note:
    """Someone else wrote meanwhile. Lines that differ are kept from both."""
    theirs, mine = note.text.splitlines(), late.text.splitlines()
    lines = [] if late.title == note.title else [f"Also called {note.title}.", ""]
    for how, first, last, start, end in SequenceMatcher(None, theirs, mine).get_opcodes():
        lines += theirs[first:last] + (mine[start:end] if how != "equal" else [])
    text = "\n".join(lines)
    require(
        len(text) <= LONGEST_NOTE,
        f"Someone else has changed this note, and with both your words it would pass "
        f"{LONGEST_NOTE:,} characters. Put yours in a new note.",
    )
    return replace(note, title=late.title, text=text, merged=True)
