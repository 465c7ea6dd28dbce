"""How many tables a server holds, and how much a table does."""

from tableside.kit import Seated, require
from tableside.store.database import Database
from tableside.store.pieces import SMALLEST
from tableside.table.core import documents
from tableside.table.core.entries import AnyEntry, encode
from tableside.table.core.state import AnyTable

MIB = 1024 * 1024
LARGEST_LOG = 256 * MIB
"""Its entries, as an archive has them."""
ROOM_TO_FINISH = 16 * MIB
"""More, for moves alone, since a table cannot be exported in the middle of a scene."""
MOST_HELD = 16 * MIB
"""Of different files, in the moves that can be taken back."""


def require_room_for_table(database: Database, most: int) -> None:
    """A limit of 0 means none."""
    require(
        not most or len(database.table_ids()) < most,
        f"This server is full: its limit on tables is {most:,}. "
        "Delete one, or ask whoever runs the server to raise --most-tables.",
    )


def has_room_for_moves(size: int) -> bool:
    return size < LARGEST_LOG + ROOM_TO_FINISH


def require_room_for_entry(before: AnyTable, size: int, entry: AnyEntry, after: AnyTable) -> None:
    """`size` is that of the log so far. Getting back in, and withdrawing words, always have room."""
    has_file = any(
        documents.has_document(event) and len(encode(event)) >= SMALLEST for event in entry.game
    )
    if size >= LARGEST_LOG:
        is_move = bool(entry.game) and not isinstance(entry.game[0], Seated)
        has_words = any(event.takes_room for event in entry.table)
        require(
            has_room_for_moves(size) and not has_file
            if is_move
            else not (has_words or entry.narration),
            f"This table is full: its limit is {LARGEST_LOG // MIB} MiB. It can still be read and "
            "exported. Download your characters, and carry on at a new table.",
        )
    if has_file:
        require(
            _bytes_held(after) <= max(MOST_HELD, _bytes_held(before)),
            f"The moves that can be taken back hold {MOST_HELD // MIB} MiB of different files, "
            "which is the limit. Play on before you load another, or load it at a new table.",
        )


def _bytes_held(table: AnyTable) -> int:
    return sum(len(encode(event)) for event in documents.held_by(table))
