"""Storing a change to a note, with all that follows it: its picture, and its history."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.core.state import AnyTable
from tableside.table.features.notebook import editions, notes
from tableside.table.features.notebook.editions import Edition
from tableside.table.features.notebook.notes import RESCUED, Note, is_within


def changed(table: AnyTable, by: int, was: Note, now: Note, shelves: Shelves) -> list[Kept]:
    """The rows for a note's next edition."""
    was.require_upgraded()
    shelves, seq = shelves.whole(), table.version + 1
    is_wider = not is_within(now.audience, was.audience)
    now = replace(now, edition=seq, opened=seq if is_wider else now.opened, gm=now.gm or 0)
    before = history = editions.history_of(shelves, was)
    is_shared = is_wider or was.readers == "me" != now.readers
    if is_shared or (now.title, now.text, now.kind) != (was.title, was.text, was.kind):
        history = editions.pruned([*before, editions.edition_of(now, by, not table.proven(by))])
    shut_out = (
        replace(each.kept(), shelf=RESCUED)
        for each in editions.contributions(was, before)
        if was.is_read_by(each.owner) and not now.is_read_by(each.owner)
    )
    return [*with_belongings(now, history, shelves), *shut_out]


def with_belongings(note: Note, history: Sequence[Edition], shelves: Shelves) -> Iterator[Kept]:
    """A note's row, and those of its picture and its history that must change to match it."""
    yield (row := note.kept())
    picture = shelves.one(notes.PICTURES, note.number) if note.picture else None
    if picture and (picture.readers, picture.owner) != (row.readers, row.owner):
        yield replace(picture, readers=row.readers, owner=row.owner)
    old = {kept.number: kept for kept in shelves.on(editions.shelf_of(note.number))}
    for each in history:
        if (kept := each.kept(note)) != old.pop(each.edition, None):
            yield kept
    yield from (Kept(kept.shelf, kept.number) for kept in old.values())


def deleted(by: int | None, note: Note, shelves: Shelves) -> Iterator[Kept]:
    """Everyone but whoever deletes it keeps their own words. With no `by`, nobody does."""
    history = editions.history_of(shelves.whole(), note)
    yield from (Kept(notes.SHELF, note.number), Kept(notes.PICTURES, note.number))
    yield from (Kept(editions.shelf_of(note.number), each.edition) for each in history)
    for each in editions.contributions(note, history) if by else ():
        if each.owner != by and note.is_read_by(each.owner):
            yield replace(each.kept(), shelf=RESCUED)


def in_place(note: Note, **changes: object) -> Kept:
    """A change that is no new edition, since it leaves the words and the readers alone."""
    note.require_upgraded()
    return replace(note, gm=note.gm or 0, **changes).kept()
