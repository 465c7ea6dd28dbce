"""A notebook from an archive, which anyone could have written."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from tableside.kit.refusal import Malformed
from tableside.store.database import Kept
from tableside.table.log.entries import Damaged
from tableside.table.notebook import developing, gallery, notes, prepared
from tableside.table.notebook.pictures import MOST_PICTURES
from tableside.table.previously import editing

# Each reads a thing, and stores it afresh. It raises `ValueError` for what it cannot read.
_SHELVES: dict[str, Callable[[Kept], Kept]] = {
    editing.SHELF: lambda kept: editing.decode(kept.body).kept(),
    prepared.SHELF: lambda kept: prepared.decode(kept.body).kept(),
    notes.SHELF: lambda kept: notes.decode(kept.body).kept(),
    gallery.SHELF: lambda kept: replace(kept, body=developing.checked(kept.body)),
}


class _Shelved(msgspec.Struct):
    shelf: str


def check_picture_count(lines: Iterable[bytes]) -> None:
    """Before any is decoded, which is slow."""
    with suppress(ValueError, RecursionError):  # `sound_kept` stops at that line.
        pictures = 0
        for line in lines:
            pictures += msgspec.json.decode(line, type=_Shelved).shelf == gallery.SHELF
            if pictures > MOST_PICTURES:
                raise Damaged(f"It has more than {MOST_PICTURES} pictures.")


def sound_kept(line: bytes, version: int) -> Kept | None:
    """None for one that was removed while the archive was being written."""
    try:
        found = msgspec.json.decode(line, type=Kept)
        if found.shelf in _SHELVES and not found.body:
            return None
        kept = _SHELVES[found.shelf](found)
    except (KeyError, ValueError, Malformed, RecursionError):
        raise Damaged("Its notebook is damaged.") from None
    if not (0 <= kept.number <= version and 0 <= (kept.owner or 0) <= version):
        raise Damaged("Its notebook does not belong to its log.")
    return kept
