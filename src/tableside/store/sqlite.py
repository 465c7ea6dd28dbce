"""The default database: one file."""

import sqlite3
from pathlib import Path
from typing import Any

from tableside.store.database import Database, Unavailable


class SQLite(Database):
    bytes_type = "BLOB"
    begin_writing, begin_reading = "BEGIN IMMEDIATE", "BEGIN"
    clash = sqlite3.IntegrityError

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(f"Cannot open {path}: {error}.") from error
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.run(f"PRAGMA {pragma}")
        self.run("PRAGMA secure_delete = ON")  # A removed picture must not linger in free pages.

    def run(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.IntegrityError:
            raise
        except sqlite3.Error as error:
            raise Unavailable(f"The database failed: {error}.") from error

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    def close(self) -> None:
        self._connection.close()
