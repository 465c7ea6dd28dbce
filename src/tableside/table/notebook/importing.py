"""A notebook from an archive, which anyone could have written."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from tableside.kit.refusal import Malformed
from tableside.store.database import Kept
from tableside.table.log.entries import Damaged, encode
from tableside.table.notebook import developing, drafting, editions, gallery, notes, prepared
from tableside.table.notebook.quotas import MOST_PICTURES
from tableside.table.previously import editing

# Each reads a thing, and stores it afresh. It raises `ValueError` for what it cannot read.
_SHELVES: dict[str, Callable[[Kept], Kept]] = {
    drafting.SHELF: lambda kept: drafting.decode(kept.body).kept(),
    editing.SHELF: lambda kept: editing.decode(kept.body).kept(),
    prepared.SHELF: lambda kept: prepared.decode(kept.body).kept(),
    notes.SHELF: lambda kept: notes.decode(kept.body).kept(),
    gallery.SHELF: lambda kept: replace(kept, body=developing.checked(kept.body)),
    gallery.HANDOUTS: lambda kept: replace(kept, body=developing.checked(kept.body)),
    notes.RESCUED: lambda kept: replace(notes.decode(kept.body).kept(), shelf=notes.RESCUED),
    editions.SHELF: lambda kept: replace(kept, body=encode(editions.decode(kept.body))),
}


class _Shelved(msgspec.Struct):
    shelf: str


def check_picture_count(lines: Iterable[bytes]) -> None:
    """Before any is decoded, which is slow."""
    with suppress(ValueError, RecursionError):  # `sound_kept` stops at that line.
        counts = Counter[str]()
        for line in lines:
            counts[msgspec.json.decode(line, type=_Shelved).shelf] += 1
            if max(counts[gallery.SHELF], counts[gallery.HANDOUTS]) > MOST_PICTURES:
                raise Damaged(f"It has more than {MOST_PICTURES} pictures.")


def sound_kept(line: bytes, version: int) -> Kept | None:
    """None for one that was removed while the archive was being written."""
    try:
        found = msgspec.json.decode(line, type=Kept)
        # Each note's history has a shelf to itself.
        shelf = re.sub(rf"^({editions.SHELF}):[0-9]{{1,10}}\Z", r"\1", found.shelf)
        if shelf in _SHELVES and not found.body:
            return None
        kept = _SHELVES[shelf](found)
    except (KeyError, ValueError, Malformed, RecursionError):
        raise Damaged("Its notebook is damaged.") from None
    if not (0 <= kept.number <= version and 0 <= (kept.owner or 0) <= version):
        raise Damaged("Its notebook does not belong to its log.")
    return kept
