"""Writing, revealing and deleting notes."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from tableside.kit import require
from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.notebook import requests as r
from tableside.table.notebook.notes import (
    LONGEST_NOTE,
    SHELF,
    Note,
    Readers,
    note_on,
    reader_at,
)
from tableside.table.state import AnyTable

MOST_NOTES = 1000


def write(table: AnyTable, by: int, request: r.WriteNote, shelves: Shelves) -> Draft:
    require(request.title, "Give the note a title.")
    require(
        request.readers != "gm" or table.game.gm_title,
        f"{table.game.title} has no GM. Write the note for the table, or for yourself.",
    )
    seq = table.version + 1
    if request.number is None:
        require(
            shelves.size_of(SHELF)[0] < MOST_NOTES,
            f"A notebook holds {MOST_NOTES:,} notes. Delete one first.",
        )
        readers = request.readers or "table"
        note = Note(seq, request.title, request.text, readers, _owner(table, by, readers), seq)
    else:
        note = _edited(table, by, request, note_on(shelves, request.number))
    return keeping(replace(note, kind=request.kind or note.kind, edition=seq))


def reveal(table: AnyTable, by: int, request: r.RevealNote, shelves: Shelves) -> Draft:
    note = note_on(shelves, request.number)
    require(
        note.owner == by or reader_at(table, by).is_gm,
        "Only its writer or the GM hands out a note.",
    )
    note = replace(note, readers="table", owner=note.owner or by, edition=table.version + 1)
    return Draft(
        by,
        [e.HandedOut(note.number, note.title, note.text, has_picture=bool(note.picture))],
        kept=[note.kept()],
    )


def close(request: r.CloseThread, shelves: Shelves) -> Draft:
    note = note_on(shelves, request.number)
    require(note.kind == "thread", "Only a thread is closed, or opened again.")
    return keeping(replace(note, closed=request.closed))


def delete(table: AnyTable, by: int, request: r.DeleteNote, shelves: Shelves) -> Draft:
    note = note_on(shelves, request.number)
    require(
        note.owner in (by, None) or by == table.roster.host,
        "Only its writer or the host deletes a note.",
    )
    return Draft(None, [e.NotebookChanged()], kept=[Kept(SHELF, note.number)])


def keeping(note: Note) -> Draft:
    """The log says only that the notebook changed: not whose note, nor what is in it."""
    return Draft(None, [e.NotebookChanged()], kept=[note.kept()])


def _owner(table: AnyTable, by: int, readers: Readers) -> int | None:
    return None if readers == "gm" and reader_at(table, by).is_gm else by


def _edited(table: AnyTable, by: int, request: r.WriteNote, note: Note) -> Note:
    if request.readers not in (None, note.readers):
        require(note.owner in (by, None), "Only its writer changes who reads a note.")
        note = replace(note, readers=request.readers, owner=_owner(table, by, request.readers))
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
