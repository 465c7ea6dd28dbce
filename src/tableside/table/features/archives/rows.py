"""A notebook from an archive, which anyone could have written."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import msgspec

from tableside.kit import Malformed
from tableside.store.database import Blob
from tableside.table.core.entries import Damaged
from tableside.table.core.feature import Features
from tableside.table.features.notebook import editions, notes
from tableside.table.features.notebook.quotas import MOST_PICTURES
from tableside.table.features.pictures import gallery


class _Labelled(msgspec.Struct):
    bucket: str = msgspec.field(name="shelf")


def check_picture_count(lines: Iterable[bytes]) -> None:
    """Before any is decoded, which is slow."""
    with suppress(ValueError, RecursionError):  # `sound_blob` stops at that line.
        counts = Counter[str]()
        for line in lines:
            counts[msgspec.json.decode(line, type=_Labelled).bucket] += 1
            if max(counts[notes.PICTURES], counts[gallery.HANDOUTS]) > MOST_PICTURES:
                raise Damaged(f"It has more than {MOST_PICTURES} pictures.")


def sound_blob(line: bytes, features: Features, version: int) -> Blob | None:
    """None for one that was removed while the archive was being written."""
    try:
        found = msgspec.json.decode(line, type=Blob)
        # Each note's history has a bucket to itself.
        bucket = re.sub(rf"^({editions.BUCKET}):[0-9]{{1,10}}\Z", r"\1", found.bucket)
        if bucket in features.buckets and not found.body:
            return None
        blob = features.buckets[bucket](found)
    except (KeyError, ValueError, Malformed, RecursionError):
        raise Damaged("Its notebook is damaged.") from None
    if not (0 <= blob.number <= version and 0 <= (blob.owner or 0) <= version):
        raise Damaged("Its notebook does not belong to its log.")
    return blob
