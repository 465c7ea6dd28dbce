"""Changing who reads a note: sharing it, handing it out, taking that back, and passing it on."""

from collections.abc import Iterator

from msgspec.structs import replace

from tableside.kit import GM, require
from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.notebook import drafting, editions, gallery, keeping, notes, prepared, quotas
from tableside.table.notebook import requests as r
from tableside.table.notebook.notes import Note, Readers, Revealed, is_within, note_on
from tableside.table.people.tokens import require_proof
from tableside.table.state import AnyTable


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


def readdressed(table: AnyTable, by: int, note: Note, readers: Readers, shelves: Shelves) -> Note:
    require(note.owner == by, "Only its writer changes who reads a note.")
    require_proof(table, by)
    if note.readers == "table" != readers:
        quotas.require_share(shelves, notes.SHELF, by)
        if note.picture:
            quotas.require_share(shelves, gallery.SHELF, by)
    return addressed(table, by, note, readers)


def share(table: AnyTable, by: int, request: r.ShareNote, shelves: Shelves) -> Draft:
    was = note_on(shelves, request.number)
    now = readdressed(table, by, was, request.readers, shelves)
    require((now.readers, now.gm) != (was.readers, was.gm or 0), "That is who reads it now.")
    if not is_within(now.audience, was.audience):
        _require_seen(was, request)
    return keeping.quietly(*keeping.changed(table, by, was, now, shelves))


def reveal(table: AnyTable, by: int, request: r.RevealNote, shelves: Shelves) -> Draft:
    note, seq = note_on(shelves, request.number), table.version + 1
    require(
        note.owner == by or notes.reader_at(table, by).is_gm,
        "Only its writer or the GM hands out a note.",
    )
    _require_seen(note, request)
    kept, picture = [], shelves.one(gallery.SHELF, note.number)
    if note.readers != "table":
        now = replace(note, readers="table", gm=0, revealed=Revealed(seq, note.readers, note.gm))
        kept = keeping.changed(table, by, note, now, shelves)
    if picture:
        require(
            shelves.size_of(gallery.HANDOUTS)[0] < quotas.MOST_PICTURES,
            f"The story holds {quotas.MOST_PICTURES} handouts with pictures. Withdraw one first.",
        )
        kept.append(Kept(gallery.HANDOUTS, seq, "table", by, picture.body))
    handout = e.HandedOut(note.number, note.title, note.text, bool(picture), seq if picture else 0)
    return Draft(by, [handout], kept=kept)


def withdrawn(table: AnyTable, by: int, seq: int, number: int, shelves: Shelves) -> Iterator[Kept]:
    """Handout `seq` loses its picture. If it is what opened note `number`, that closes again."""
    yield Kept(gallery.HANDOUTS, seq)
    if kept := shelves.one(notes.SHELF, number):
        note = notes.decode(kept.body)
        if (was := note.revealed) and was.handout == seq:
            closed = replace(note, readers=was.readers, gm=was.gm, revealed=None)
            yield from keeping.changed(table, by, note, closed, shelves)


def has_any_to_pass(table: AnyTable, by: int, readable: list[Note], shelves: Shelves) -> bool:
    return bool(table.proven(by)) and (
        table.adventure_by == by
        or any(note.owner == note.gm == by for note in readable)
        or bool(shelves.labels(prepared.SHELF) or drafting.writing_of(table, by))
    )


def pass_on(table: AnyTable, by: int, to: int, shelves: Shelves) -> Draft:
    """Players' notes to this GM are not theirs to pass on. Nor are their “Only me” notes."""
    require_proof(table, by)
    require(table.roster.name(to) and to != by, "Choose someone else at this table.")
    kept = [replace(each, owner=to).kept() for each in prepared.prepared_on(shelves)]
    kept += drafting.passed_on(table, by, to)
    for note in notes.notes_on(shelves):
        if note.owner == note.gm == by:
            history = [
                replace(each, audience=(to,)) if each.as_gm and each.audience == (by,) else each
                for each in editions.history_of(shelves.whole(), note)
            ]
            kept += keeping.with_belongings(
                replace(note, owner=to, gm=to), history, shelves.whole()
            )
    require(kept or table.adventure_by == by, "You have no notes or preparation to pass on.")
    return Draft(by, [e.PreparationPassed(to)], kept=kept)


def _require_seen(note: Note, request: r.ShareNote | r.RevealNote) -> None:
    require(
        request.edition in (None, note.edition) and request.picture in (None, note.picture),
        "This note has changed since you looked. Read it again before you show it to anyone.",
    )
