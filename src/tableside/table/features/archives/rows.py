"""A notebook from an archive, which anyone could have written."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import msgspec

from tableside.kit import Malformed
from tableside.store.database import Kept
from tableside.table.core.entries import Damaged
from tableside.table.core.feature import Features
from tableside.table.features.notebook import editions, notes
from tableside.table.features.notebook.quotas import MOST_PICTURES
from tableside.table.features.pictures import gallery


class _Shelved(msgspec.Struct):
    shelf: str


def check_picture_count(lines: Iterable[bytes]) -> None:
    """Before any is decoded, which is slow."""
    with suppress(ValueError, RecursionError):  # `sound_kept` stops at that line.
        counts = Counter[str]()
        for line in lines:
            counts[msgspec.json.decode(line, type=_Shelved).shelf] += 1
            if max(counts[notes.PICTURES], counts[gallery.HANDOUTS]) > MOST_PICTURES:
                raise Damaged(f"It has more than {MOST_PICTURES} pictures.")


def sound_kept(line: bytes, features: Features, version: int) -> Kept | None:
    """None for one that was removed while the archive was being written."""
    try:
        found = msgspec.json.decode(line, type=Kept)
        # Each note's history has a shelf to itself.
        shelf = re.sub(rf"^({editions.SHELF}):[0-9]{{1,10}}\Z", r"\1", found.shelf)
        if shelf in features.shelves and not found.body:
            return None
        kept = features.shelves[shelf](found)
    except (KeyError, ValueError, Malformed, RecursionError):
        raise Damaged("Its notebook is damaged.") from None
    if not (0 <= kept.number <= version and 0 <= (kept.owner or 0) <= version):
        raise Damaged("Its notebook does not belong to its log.")
    return kept
