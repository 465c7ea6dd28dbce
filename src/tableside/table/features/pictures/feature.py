"""Adding and removing pictures. A note's has the note's number, and always the note's readers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit import Malformed, Record, present, require
from tableside.kit.portraits import Figure
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.drafts import Draft, quietly
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Roster, plot_of
from tableside.table.core.tokens import require_proof
from tableside.table.features.notebook import notes
from tableside.table.features.notebook.keeping import in_place
from tableside.table.features.notebook.notes import NoteNumber
from tableside.table.features.notebook.quotas import room_for
from tableside.table.features.pictures.gallery import (
    HANDOUTS,
    Gallery,
    PhotoKept,
    Pictured,
    PictureRemoved,
    PictureShown,
    address,
)
from tableside.table.features.pictures.photos import keep_photos

LONGEST_CAPTION = 200
NO_PICTURE = "There is no such picture. It may have been removed."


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


def portrayable(table: AnyTable, person: int) -> list[Figure]:
    """Whose portraits a person may set: their own characters' and, for a GM or host, the cast's."""
    view = table.game.view(table.state, None)
    seats: set[int | None] = {seat.number for seat in table.roster.held_by(person)}
    figures = list(table.game.figures(view))
    if table.is_gm(person) or table.is_host(person):
        seats |= {None, *(seat.number for seat in table.roster.seats if not seat.owner)}
        named = {figure.name for figure in figures}
        figures += (role.figure for role in plot_of(view).met if role.name not in named)
    return list({each.look: each for each in figures if each.seat in seats}.values())


def may_remove(roster: Roster, person: int, note: notes.Note) -> bool:
    return person == note.picture_by or notes.may_delete(roster, person, note)


def _require_remover(table: AnyTable, person: int, may: bool) -> None:
    require(may, "Only whoever added a picture, or the host, removes it.")
    require_proof(table, person)


class AddPicture(Request):
    """It has no tag, since the bytes come by a route of their own, which checks them first."""

    is_slow = True

    placing: Placing
    picture: bytes

    def decide(self, asking: Asking) -> Draft:
        return _add(asking.table, asking.by, self.placing, self.picture, asking.buckets)


class RemovePicture(Request, tag="remove_picture"):
    """A note's picture has the note's `number`. Any other has the version that added it."""

    number: NoteNumber

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = asking.table, asking.by, asking.buckets
        blob, gone = (
            present(buckets.one(notes.PICTURES, self.number), NO_PICTURE),
            Blob(notes.PICTURES, self.number),
        )
        if found := buckets.one(notes.BUCKET, self.number):
            note = notes.decode(found.body)
            _require_remover(table, by, may_remove(table.roster, by, note))
            return quietly(in_place(note, picture=0, picture_by=None), gone)
        _require_remover(table, by, by in (blob.owner, table.roster.host))
        return Draft(by, [PictureRemoved(self.number)], blobs=[gone])


def _add(table: AnyTable, by: int, placing: Placing, picture: bytes, buckets: Buckets) -> Draft:
    if sum((placing.note is not None, bool(placing.portrait), bool(placing.caption))) > 1:
        raise Malformed("Give a picture only one of a note, a portrait and a caption.")
    seq = table.version + 1
    if placing.note is not None:
        note = notes.note_on(buckets, placing.note)
        row = in_place(note, picture=seq, picture_by=by)
        blob = replace(row, bucket=notes.PICTURES, body=picture)
        if not note.picture:
            return quietly(*room_for(table, blob, buckets), row, blob)
        _require_remover(table, by, may_remove(table.roster, by, note))
        return quietly(row, blob)
    blob = Blob(notes.PICTURES, seq, "table", by, picture)
    if not placing.portrait:
        require(by in table.roster.holders(), "Take a seat to show a picture. Watchers can chat.")
        shown = PictureShown(seq, by, placing.caption)
        return Draft(by, [shown], blobs=[*room_for(table, blob, buckets), blob])
    theirs = (each for each in portrayable(table, by) if placing.portrait in (each.look, each.name))
    figure = present(next(theirs, None), "Choose a character whom you play.")
    old = [each for each in Gallery.of(table).shown if figure.look in each.looks]
    for each in old:
        # Whoever only covers a seat cannot paint over its owner's photo.
        seat = table.roster.seat(figure.seat)
        is_covering = seat and seat.owner not in (None, by)
        _require_remover(table, by, not is_covering or by in (each.by, table.roster.host))
    gone = [Blob(notes.PICTURES, each.number) for each in old] or room_for(table, blob, buckets)
    removals = [PictureRemoved(each.number) for each in old]
    shown = PictureShown(seq, by, figure.name, figure.look)
    return Draft(by, [*removals, shown], blobs=[*gone, blob])


def _checked(blob: Blob) -> Blob:
    from tableside.table.features.pictures import encoding  # Not every runtime has Pillow.

    return replace(blob, body=encoding.checked(blob.body))


FEATURE = Feature(
    requests=(RemovePicture,),
    events=(PictureShown, PhotoKept, PictureRemoved),
    slices=(Gallery,),
    parts=(Pictured,),
    buckets=((notes.PICTURES, _checked), (HANDOUTS, _checked)),
    stamps=keep_photos,
)
