"""The notebook's requests, and its rows in an archive."""

from msgspec.structs import replace

from tableside.store.database import Kept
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


def _note(kept: Kept) -> Kept:
    return replace(notes.decode(kept.body).kept(), shelf=kept.shelf)


def _edition(kept: Kept) -> Kept:
    return replace(kept, body=encode(editions.decode(kept.body)))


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
    shelves=((notes.SHELF, _note), (notes.RESCUED, _note), (editions.SHELF, _edition)),
)
