"""Writing and deleting notes, and bringing back words that they have lost."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from tableside.kit import present, require
from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.notebook import editions, keeping, quotas, sharing
from tableside.table.notebook import requests as r
from tableside.table.notebook.keeping import quietly
from tableside.table.notebook.notes import (
    LONGEST_NOTE,
    RESCUED,
    Note,
    decode,
    is_within,
    may_delete,
    note_on,
)
from tableside.table.people.tokens import require_proof
from tableside.table.state import AnyTable

_BY_REACH = ("me", "gm", "table")


def write(table: AnyTable, by: int, request: r.WriteNote, shelves: Shelves) -> Draft:
    require(request.title, "Give the note a title.")
    if request.number is None:
        note = Note(0, request.title, request.text, "table", by, 0, request.kind or "other")
        note = sharing.addressed(table, by, note, request.readers or "table")
        return quietly(*_added(table, note, shelves))
    was = note_on(shelves, request.number)
    now = _edited(request, _for_readers(table, by, request, was, shelves))
    return quietly(*keeping.changed(table, by, was, now, shelves))


def close(request: r.CloseThread, shelves: Shelves) -> Draft:
    note = note_on(shelves, request.number)
    require(note.kind == "thread", "Only a thread is closed, or opened again.")
    return quietly(keeping.in_place(note, closed=request.closed))


def delete(table: AnyTable, by: int, request: r.DeleteNote, shelves: Shelves) -> Draft:
    note = note_on(shelves, request.number)
    require_proof(table, by)
    require(may_delete(table.roster, by, note), "Only its writer or the host deletes a note.")
    note.require_upgraded()
    return quietly(*keeping.deleted(by, note, shelves))


def restore(table: AnyTable, by: int, request: r.RestoreEdition, shelves: Shelves) -> Draft:
    was, old = editions.edition_on(shelves, request.number, request.edition)
    require(
        is_within(was.audience, old.audience),
        "That edition was for fewer readers than the note has now. Copy what they may all read.",
    )
    now = replace(was, title=old.title, text=old.text, kind=old.kind, merged=False)
    require(now != was, "That is how the note reads now.")
    return quietly(*keeping.changed(table, by, was, now, shelves))


def erase(table: AnyTable, by: int, request: r.EraseEdition, shelves: Shelves) -> Draft:
    note, old = editions.edition_on(shelves, request.number, request.edition)
    require_proof(table, by)
    require(by == (old.by or note.owner), "Only its author erases an edition.")
    is_latest = old == editions.history_of(shelves.whole(), note)[-1]
    require(not is_latest, "That is how the note reads now. Edit it first.")
    return quietly(Kept(editions.shelf_of(note.number), old.edition))


def settle_rescued(table: AnyTable, request: r.SettleRescued, shelves: Shelves) -> Draft:
    kept = present(shelves.one(RESCUED, request.number), "Those words are no longer here.")
    added = _added(table, decode(kept.body), shelves) if request.keep else []
    return quietly(Kept(RESCUED, kept.number), *added)


def _added(table: AnyTable, note: Note, shelves: Shelves) -> list[Kept]:
    kept = replace(note, number=table.version + 1, edition=table.version + 1).kept()
    return [*quotas.room_for(table, kept, shelves), kept]


def _for_readers(
    table: AnyTable, by: int, request: r.WriteNote, note: Note, shelves: Shelves
) -> Note:
    """An edit that began from an earlier edition shows nobody more than was meant for them."""
    require(
        request.readers or not 0 < request.edition < note.opened,
        "More people read this note than when you began, so your words are not saved. "
        "Copy any that they may read, discard the rest, and edit it again.",
    )
    readers = request.readers or note.readers
    if request.edition != note.edition:
        readers = min(readers, note.readers, key=_BY_REACH.index)
    if readers == note.readers:
        return note
    return sharing.readdressed(table, by, note, readers, shelves)


def _edited(request: r.WriteNote, note: Note) -> Note:
    note = replace(note, kind=request.kind or note.kind)
    if request.edition != note.edition and (request.title, request.text) != (note.title, note.text):
        return _with_both(note, request)
    return replace(note, title=request.title, text=request.text, merged=False)


def _with_both(note: Note, late: r.WriteNote) -> Note:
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
