"""How many notes and pictures a table holds, and how many of them one person may keep private."""

from tableside.kit import present, require
from tableside.store.database import Kept
from tableside.store.shelves import Shelves, readers_of
from tableside.table.core.state import AnyTable
from tableside.table.features.notebook import keeping, notes

MOST_NOTES = 1000
# A count, and not bytes, so that the room left says nothing of what a secret picture shows.
MOST_PICTURES = 120
_MOST = {notes.SHELF: MOST_NOTES, notes.PICTURES: MOST_PICTURES}
_FULL = {
    notes.SHELF: f"A notebook holds {MOST_NOTES:,} notes. Delete one first.",
    notes.PICTURES: f"A table holds {MOST_PICTURES} pictures. Remove one first.",
}


def require_share(shelves: Shelves, shelf: str, owner: int | None) -> None:
    """Nobody else can clear away a person's private things, so they may fill only half a shelf."""
    most, labels = _MOST[shelf] // 2, shelves.whole().labels(shelf)
    require(
        sum(each.owner == owner and each.readers != "table" for each in labels) < most,
        f"One person keeps at most {most} private {shelf}s. Delete or share one first.",
    )


def room_for(table: AnyTable, new: Kept, shelves: Shelves) -> list[Kept]:
    """The rows that make way. On a full shelf, that is something whose readers have all left."""
    if new.readers != "table":
        require_share(shelves, new.shelf, new.owner)
    shelves, here = shelves.whole(), {person.id for person in table.roster.people}
    labels = shelves.labels(new.shelf)
    if len(labels) < _MOST[new.shelf]:
        return []
    left = (each for each in labels if each.readers != "table" and not readers_of(each) & here)
    number = present(next(left, None), _FULL[new.shelf]).number
    if new.shelf == notes.SHELF:
        return list(keeping.deleted(None, notes.note_on(shelves, number), shelves))
    note = shelves.one(notes.SHELF, number)
    bare = [notes.decode(note.body).without_picture().kept()] if note else []
    return [Kept(new.shelf, number), *bare]
