"""A database in the browser's memory, whose changed blocks go to the browser's storage."""

import sqlite3
from collections.abc import Mapping

from tableside.store.sqlite import SQLite

BLOCK = 16 * 1024


class SavedSQLite(SQLite):
    """An upgrade needs no backup: it reaches storage whole, in one transaction, or not at all."""

    def __init__(self, blocks: Mapping[int, bytes]) -> None:
        self._saved = b"".join(block for _, block in sorted(blocks.items()))
        self._connection, self._is_alone = sqlite3.connect(":memory:", isolation_level=None), False
        if self._saved:
            self._connection.deserialize(self._saved)
        self.run("PRAGMA foreign_keys = ON")
        self.run("PRAGMA secure_delete = ON")
        self._changes = -1

    def before_upgrade(self, migration: int) -> None:
        pass

    def unsaved(self) -> dict[int, bytes]:
        """By number. The caller must store them, as they now count as saved."""
        if self._changes == self._connection.total_changes:
            return {}
        self._changes = self._connection.total_changes
        was, self._saved = self._saved, self._connection.serialize()
        blocks = ((at, self._saved[at : at + BLOCK]) for at in range(0, len(self._saved), BLOCK))
        return {at // BLOCK: block for at, block in blocks if not was.startswith(block, at)}
