"""Adding and removing pictures. A note's has the note's number, and always the note's readers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit import Record, present, require
from tableside.kit.portraits import Figure
from tableside.kit.refusal import Malformed
from tableside.store.database import Database, Kept
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.notebook import notes
from tableside.table.notebook.gallery import SHELF, address
from tableside.table.notebook.writing import keeping
from tableside.table.state import AnyTable, Roster, plot_of

# A count, and not bytes, so that the room left says nothing of what a secret picture shows.
MOST_PICTURES = 120
LONGEST_CAPTION = 200
NO_PICTURE = "There is no such picture. It may have been removed."
_NOT_YOURS = "Only whoever added a picture, or the host, removes it."


class Placing(Record):
    """Where an upload goes: on a note, on a character or, with neither, into the story."""

    id: Annotated[str, Meta(min_length=1, max_length=200, extra={"verbatim": True})]
    note: notes.NoteNumber | None = None
    portrait: Annotated[str, Meta(max_length=200)] = ""
    """The character's name, or their `look`."""
    caption: Annotated[str, Meta(max_length=LONGEST_CAPTION)] = ""


def picture_of(table_id: str, note: notes.Note) -> str:
    """The address of a note's picture, or nothing. It changes when the picture does."""
    return f"{address(table_id, note.number)}?v={note.picture}" if note.picture else ""


def add(table: AnyTable, by: int, placing: Placing, picture: bytes, database: Database) -> Draft:
    if sum((placing.note is not None, bool(placing.portrait), bool(placing.caption))) > 1:
        raise Malformed("Give a picture only one of a note, a portrait and a caption.")
    seq = table.version + 1
    if placing.note is not None:
        note = notes.note_on(notes.shelves_of(database, table, by), placing.note)
        if note.picture:
            require(may_remove(table.roster, by, note), _NOT_YOURS)
        else:
            _require_room(table, database)
        draft = keeping(replace(note, picture=seq, picture_by=by))
        kept = Kept(SHELF, note.number, note.readers, note.owner, picture)
        return replace(draft, kept=[*draft.kept, kept])
    kept = Kept(SHELF, seq, "table", by, picture)
    if not placing.portrait:
        require(by in table.roster.holders(), "Take a seat to show a picture. Watchers can chat.")
        _require_room(table, database)
        return Draft(by, [e.PictureShown(seq, by, placing.caption)], kept=[kept])
    theirs = (each for each in sitters(table, by) if placing.portrait in (each.look, each.name))
    figure = present(next(theirs, None), "Choose a character whom you play.")
    old = [each.number for each in table.gallery.shown if each.look == figure.look]
    if not old:
        _require_room(table, database)
    return Draft(
        by,
        [*map(e.PictureRemoved, old), e.PictureShown(seq, by, figure.name, figure.look)],
        kept=[*(Kept(SHELF, number) for number in old), kept],
    )


def sitters(table: AnyTable, person: int) -> list[Figure]:
    """Whose portraits a person may set: their own characters' and, for a GM or host, the cast's."""
    view = table.game.view(table.state, None)
    seats: set[int | None] = {seat.number for seat in table.roster.held_by(person)}
    figures = list(table.game.figures(view))
    if notes.reader_at(table, person).is_gm or person == table.roster.host:
        seats |= {None, *(seat.number for seat in table.roster.seats if not seat.owner)}
        named = {figure.name for figure in figures}
        figures += (role.figure for role in plot_of(view).met if role.name not in named)
    return list({each.look: each for each in figures if each.seat in seats}.values())


def remove(table: AnyTable, by: int, number: int, shelves: Shelves) -> Draft:
    kept, gone = present(shelves.one(SHELF, number), NO_PICTURE), Kept(SHELF, number)
    if found := shelves.one(notes.SHELF, number):
        note = notes.decode(found.body)
        require(may_remove(table.roster, by, note), _NOT_YOURS)
        draft = keeping(replace(note, picture=0, picture_by=None))
        return replace(draft, kept=[*draft.kept, gone])
    require(by in (kept.owner, table.roster.host), _NOT_YOURS)
    return Draft(by, [e.PictureRemoved(number)], kept=[gone])


def following(draft: Draft, shelves: Shelves) -> Draft:
    """The same draft, with each note's picture going wherever the note goes."""
    moved = []
    for note in (kept for kept in draft.kept if kept.shelf == notes.SHELF):
        if not (picture := shelves.one(SHELF, note.number)):
            continue
        if not (note.body and notes.decode(note.body).picture):
            moved.append(Kept(SHELF, note.number))
        elif (picture.readers, picture.owner) != (note.readers, note.owner):
            moved.append(replace(picture, readers=note.readers, owner=note.owner))
    return replace(draft, kept=[*draft.kept, *moved])


def may_remove(roster: Roster, person: int, note: notes.Note) -> bool:
    """A note's writer may too. One with no writer is the GM's."""
    return person in (note.picture_by, note.owner or person, roster.host)


def _require_room(table: AnyTable, database: Database) -> None:
    require(
        Shelves(database, table.id).size_of(SHELF)[0] < MOST_PICTURES,
        f"A table holds {MOST_PICTURES} pictures. Remove one first.",
    )
