"""What the log knows of the pictures that everyone sees. Their bytes are in a bucket."""

from typing import Annotated, Self

import msgspec
from msgspec.structs import replace

from tableside.kit import Line, Record
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.state import AnyTable, Part, Passage, Slice
from tableside.table.features.notebook import notes

HANDOUTS = "handout"
"""The bucket of handouts' own pictures, each numbered by its handout's entry."""
# More than a page's story has passages.
_GONE_REMEMBERED = 200
_Look = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9.-]*$")]


class Shown(Record):
    """A picture that everyone sees: in the story or, with `looks`, as those portraits."""

    number: int
    by: int
    caption: str
    looks: tuple[str, ...]
    """Each that its character has had, since earlier passages keep theirs."""


class Gallery(Slice):
    shown: tuple[Shown, ...] = ()
    gone: tuple[int, ...] = ()
    """The latest to be removed, which an open page may still have."""
    edition: int = 0


class Pictured(Part, tag="pictured"):
    is_story = True

    picture: str = ""
    """Its address."""
    caption: str = ""

    def reworded(self, text: str) -> Self | None:
        return self if text else None


class PictureShown(TableEvent, tag="picture_shown"):
    """In the story or, with a `look`, in place of that portrait. The caption is then a name."""

    number: int
    by: int
    caption: str = ""
    look: _Look = ""

    takes_room = True

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        was = Gallery.of(table)
        new = Shown(self.number, self.by, self.caption, (self.look,) if self.look else ())
        return Gallery.change(table, shown=(*was.shown, new), edition=was.edition + 1)

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        actor = table.roster.name(entry.by)
        if self.look:
            return passage.with_lines(
                Line(f"{actor} gives {self.caption} a new portrait.", "table")
            )
        picture = Pictured(address(table.id, self.number), self.caption)
        return passage.with_lines(Line(f"{actor} shows a picture.", "table")).with_part(picture)


class PhotoKept(TableEvent, tag="photo_kept"):
    """Its character has changed, and now has this name and look."""

    number: int
    name: str
    look: _Look

    is_told = False
    is_talk = True

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        was = Gallery.of(table)
        shown = tuple(
            replace(each, caption=self.name, looks=tuple(dict.fromkeys((*each.looks, self.look))))
            if each.number == self.number
            else each
            for each in was.shown
        )
        return Gallery.change(table, shown=shown, edition=was.edition + 1)


class PictureRemoved(TableEvent, tag="picture_removed"):
    number: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        was = Gallery.of(table)
        shown = tuple(each for each in was.shown if each.number != self.number)
        gone = (*was.gone, self.number)[-_GONE_REMEMBERED:]
        return Gallery.change(table, shown=shown, gone=gone, edition=was.edition + 1)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{table.roster.name(entry.by)} removes a picture." if len(entry.table) == 1 else ""


def address(table_id: str, number: int) -> str:
    return f"/t/{table_id}/pictures/{number}"


def picture_on(buckets: Buckets, number: int) -> Blob | None:
    return buckets.one(notes.PICTURES, number) or buckets.one(HANDOUTS, number)


def pictures_on(buckets: Buckets) -> list[Blob]:
    return [*buckets.on(notes.PICTURES), *buckets.on(HANDOUTS)]
