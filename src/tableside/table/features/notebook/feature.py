"""The notebook's requests, and its rows in an archive."""

from msgspec.structs import replace

from tableside.store.database import Blob
from tableside.table.core.entries import encode
from tableside.table.core.feature import Feature
from tableside.table.features.notebook import editions, notes
from tableside.table.features.notebook.sharing import ShareNote
from tableside.table.features.notebook.writing import (
    CloseThread,
    DeleteNote,
    EraseEdition,
    RestoreEdition,
    SettleRescued,
    WriteNote,
)


def _note(blob: Blob) -> Blob:
    return replace(notes.decode(blob.body).blob(), bucket=blob.bucket)


def _edition(blob: Blob) -> Blob:
    return replace(blob, body=encode(editions.decode(blob.body)))


FEATURE = Feature(
    requests=(
        WriteNote,
        CloseThread,
        DeleteNote,
        RestoreEdition,
        EraseEdition,
        SettleRescued,
        ShareNote,
    ),
    buckets=((notes.BUCKET, _note), (notes.RESCUED, _note), (editions.BUCKET, _edition)),
)
