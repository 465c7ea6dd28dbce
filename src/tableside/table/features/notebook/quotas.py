"""How many notes and pictures a table holds, and how many of them one person may keep private."""

from tableside.kit import present, require
from tableside.store.buckets import Buckets, readers_of
from tableside.store.database import Blob
from tableside.table.core.state import AnyTable
from tableside.table.features.notebook import keeping, notes

MOST_NOTES = 1000
# A count, and not bytes, so that the room left says nothing of what a secret picture shows.
MOST_PICTURES = 120
_MOST = {notes.BUCKET: MOST_NOTES, notes.PICTURES: MOST_PICTURES}
_FULL = {
    notes.BUCKET: f"A notebook holds {MOST_NOTES:,} notes. Delete one first.",
    notes.PICTURES: f"A table holds {MOST_PICTURES} pictures. Remove one first.",
}


def require_share(buckets: Buckets, bucket: str, owner: int | None) -> None:
    """Nobody else can clear away a person's private things, so they may fill only half a bucket."""
    most, labels = _MOST[bucket] // 2, buckets.whole().labels(bucket)
    require(
        sum(each.owner == owner and each.readers != "table" for each in labels) < most,
        f"One person keeps at most {most} private {bucket}s. Delete or share one first.",
    )


def room_for(table: AnyTable, new: Blob, buckets: Buckets) -> list[Blob]:
    """The rows that make way. In a full bucket, that is something whose readers have all left."""
    if new.readers != "table":
        require_share(buckets, new.bucket, new.owner)
    buckets, here = buckets.whole(), {person.id for person in table.roster.people}
    labels = buckets.labels(new.bucket)
    if len(labels) < _MOST[new.bucket]:
        return []
    left = (each for each in labels if each.readers != "table" and not readers_of(each) & here)
    number = present(next(left, None), _FULL[new.bucket]).number
    if new.bucket == notes.BUCKET:
        return list(keeping.deleted(None, notes.note_on(buckets, number), buckets))
    note = buckets.one(notes.BUCKET, number)
    bare = [notes.decode(note.body).without_picture().blob()] if note else []
    return [Blob(new.bucket, number), *bare]
