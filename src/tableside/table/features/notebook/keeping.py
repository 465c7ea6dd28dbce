"""Storing a change to a note, with all that follows it: its picture, and its history."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import refuse_private_links
from tableside.table.features.notebook import editions, notes
from tableside.table.features.notebook.editions import Edition
from tableside.table.features.notebook.meeting import still_about
from tableside.table.features.notebook.notes import RESCUED, Note, is_within


def refuse_shared_links(table: AnyTable, note: Note) -> None:
    if note.readers != "me":
        refuse_private_links(table, f"{note.title} {note.text}")


def changed(table: AnyTable, by: int, was: Note, now: Note, buckets: Buckets) -> list[Blob]:
    """The rows for a note's next edition."""
    was.require_upgraded()
    buckets, seq = buckets.whole(), table.version + 1
    is_wider, now = not is_within(now.audience, was.audience), still_about(table, was, now)
    now = replace(now, edition=seq, opened=seq if is_wider else now.opened, gm=now.gm or 0)
    before = history = editions.history_of(buckets, was)
    is_shared = is_wider or was.readers == "me" != now.readers
    if is_shared or (now.title, now.text, now.kind) != (was.title, was.text, was.kind):
        refuse_shared_links(table, now)
        history = editions.pruned([*before, editions.edition_of(now, by, not table.proven(by))])
    shut_out = (
        replace(each.blob(), bucket=RESCUED)
        for each in editions.contributions(was, before)
        if was.is_read_by(each.owner) and not now.is_read_by(each.owner)
    )
    return [*with_belongings(now, history, buckets), *shut_out]


def with_belongings(note: Note, history: Sequence[Edition], buckets: Buckets) -> Iterator[Blob]:
    """A note's row, and those of its picture and its history that must change to match it."""
    yield (row := note.blob())
    picture = buckets.one(notes.PICTURES, note.number) if note.picture else None
    if picture and (picture.readers, picture.owner) != (row.readers, row.owner):
        yield replace(picture, readers=row.readers, owner=row.owner)
    old = {blob.number: blob for blob in buckets.on(editions.bucket_of(note.number))}
    for each in history:
        if (blob := each.blob(note)) != old.pop(each.edition, None):
            yield blob
    yield from (Blob(blob.bucket, blob.number) for blob in old.values())


def deleted(by: int | None, note: Note, buckets: Buckets) -> Iterator[Blob]:
    """Everyone but whoever deletes it keeps their own words. With no `by`, nobody does."""
    history = editions.history_of(buckets.whole(), note)
    yield from (Blob(notes.BUCKET, note.number), Blob(notes.PICTURES, note.number))
    yield from (Blob(editions.bucket_of(note.number), each.edition) for each in history)
    for each in editions.contributions(note, history) if by else ():
        if each.owner != by and note.is_read_by(each.owner):
            yield replace(each.blob(), bucket=RESCUED)


def in_place(note: Note, **changes: object) -> Blob:
    """A change that is no new edition, since it leaves the words and the readers alone."""
    note.require_upgraded()
    return replace(note, gm=note.gm or 0, **changes).blob()
