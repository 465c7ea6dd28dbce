"""Bringing buckets up to date from entry format 2.

There, a GM's things went with the seat, and a handout showed its note's picture.
"""

from bisect import bisect
from collections.abc import Iterator

from msgspec.structs import replace

from tableside.kit import GM
from tableside.store.buckets import Buckets
from tableside.store.database import Append, Blob, Database
from tableside.table.core.entries import AnyEntry, decode
from tableside.table.core.feature import Feature
from tableside.table.core.seating import SeatSet
from tableside.table.core.state import AnyTable, Seat
from tableside.table.features.edits.rewording import latest_rewordings
from tableside.table.features.handouts.feature import HandedOut
from tableside.table.features.notebook import keeping, notes
from tableside.table.features.notebook.notes import Note
from tableside.table.features.notebook.quotas import MOST_PICTURES
from tableside.table.features.pictures import gallery
from tableside.table.features.preparation import prepared

_TAGS = (b'"seat_set"', b'"handed_out"', b'"reworded"')


def upgrade(database: Database, table: AnyTable) -> None:
    """Writes nothing, and reads no log, if nothing is old. Until then, no seat opens an old row."""
    buckets = Buckets(database, table.id)
    if not (_old_notes(buckets) or _has_old_plans(buckets)):
        return
    bodies = (row.body for row in database.rows(table.id))
    past = _Past(table, [decode(table, b) for b in bodies if any(t in b for t in _TAGS)])
    # Another server may be doing the same, so the rows are read again under the lock.
    with database.transaction():
        database.run("UPDATE tables SET game = game WHERE id = ?", table.id)
        database.insert([Append(table.id, (), blobs=list(_upgraded(past, buckets)))])


class _Past:
    def __init__(self, table: AnyTable, entries: list[AnyEntry]) -> None:
        self._roster = table.roster
        events = [(entry, event) for entry in entries for event in entry.table]
        self._seats = [
            (entry.seq, event.seat)
            for entry, event in events
            if isinstance(event, SeatSet) and event.seat.number == GM
        ]
        withdrawn = {seq for seq, last in latest_rewordings(entries).items() if not last.text}
        self.handouts = [
            (entry, event.note)
            for entry, event in events
            if isinstance(event, HandedOut) and event.has_picture and not event.picture
            if entry.seq not in withdrawn
        ][-MOST_PICTURES:]

    def seat_at(self, seq: int) -> Seat | None:
        at = bisect(self._seats, seq, key=lambda pair: pair[0])
        return self._seats[at - 1][1] if at else None

    def heir(self, seq: int) -> int:
        """Who wrote as the GM then or, if they have left, the present GM. 0 is nobody yet."""
        seat = self.seat_at(seq)
        writer = (seat.holder or seat.owner or 0) if seat else 0
        return writer if self._roster.name(writer) else notes.gm_for(self._roster.seat(GM))


def _old_notes(buckets: Buckets) -> list[Note]:
    pictured = {each.number for each in buckets.labels(notes.PICTURES)}
    labels = buckets.labels(notes.BUCKET)
    numbers = (each.number for each in labels if each.readers == "gm" or each.number in pictured)
    found = (notes.decode(blob.body) for n in numbers if (blob := buckets.one(notes.BUCKET, n)))
    return [note for note in found if note.is_old]


def _has_old_plans(buckets: Buckets) -> bool:
    return any(each.owner is None for each in buckets.labels(prepared.BUCKET))


def _upgraded(past: _Past, buckets: Buckets) -> Iterator[Blob]:
    for plan in prepared.prepared_on(buckets):
        if plan.owner is None and (heir := past.heir(plan.edition)):
            yield replace(plan, owner=heir).blob()
    for note in _old_notes(buckets):
        if note.readers != "gm":
            now = replace(note, gm=0)
        elif note.owner:
            now = replace(note, gm=notes.gm_for(past.seat_at(note.edition)))
        elif heir := past.heir(note.edition):
            now = replace(note, owner=heir, gm=heir)
        else:
            continue
        yield from keeping.with_belongings(now, (), buckets)
        picture = buckets.one(notes.PICTURES, note.number)
        for entry, number in past.handouts:
            # A picture that came later, to a note that is now secret, may never have been shown.
            was_shown = note.readers == "table" or note.picture < entry.seq
            if picture and number == note.number and was_shown:
                yield Blob(gallery.HANDOUTS, entry.seq, "table", entry.by, picture.body)


FEATURE = Feature(opens=upgrade)
