"""What the log knows of the pictures that everyone sees. Their bytes are on a shelf."""

from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.log import entries as e
from tableside.table.state import Gallery, Shown

SHELF = "picture"
HANDOUTS = "handout"
"""The shelf of handouts' own pictures, each numbered by its handout's entry."""
# More than a page's story has passages.
_GONE_REMEMBERED = 200


def address(table_id: str, number: int) -> str:
    return f"/t/{table_id}/pictures/{number}"


def picture_on(shelves: Shelves, number: int) -> Kept | None:
    return shelves.one(SHELF, number) or shelves.one(HANDOUTS, number)


def pictures_on(shelves: Shelves) -> list[Kept]:
    return [*shelves.on(SHELF), *shelves.on(HANDOUTS)]


def evolve_gallery(gallery: Gallery, event: e.PictureShown | e.PictureRemoved) -> Gallery:
    if isinstance(event, e.PictureShown):
        new = Shown(event.number, event.by, event.caption, event.look)
        return Gallery((*gallery.shown, new), gallery.gone, gallery.edition + 1)
    shown = tuple(each for each in gallery.shown if each.number != event.number)
    return Gallery(shown, (*gallery.gone, event.number)[-_GONE_REMEMBERED:], gallery.edition + 1)


def illustration(table_id: str, entry: e.AnyEntry) -> tuple[str, str]:
    """The address and the caption of the picture that an entry puts in the story, if any."""
    for event in entry.table:
        if isinstance(event, e.PictureShown) and not event.look:
            return address(table_id, event.number), event.caption
        if isinstance(event, e.HandedOut) and event.has_picture:
            return address(table_id, entry.seq), ""
    return "", ""
