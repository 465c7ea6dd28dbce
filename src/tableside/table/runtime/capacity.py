"""The operator's cap on the number of tables."""

from tableside.kit.refusal import require
from tableside.store.database import Database


def require_room_for_table(database: Database, most: int) -> None:
    """A limit of 0 means none."""
    require(
        not most or len(database.table_ids()) < most,
        f"This server is full: its limit on tables is {most:,}. "
        "Delete one, or ask whoever runs the server to raise --most-tables.",
    )
