"""The default database: one file."""

import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tableside.store import backups
from tableside.store.database import Corrupt, Database, Unavailable

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain fsync leaves a commit in the drive's cache.
    "foreign_keys = ON",
    "secure_delete = ON",  # A removed picture must not linger in free pages.
)
_NO_ROOM_TO_SHARE = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE)
_ROOM_TO_SHARE = 1 << 20

log = logging.getLogger(__name__)


class SQLite(Database):
    bytes_type = "BLOB"
    begin_writing, begin_reading = "BEGIN IMMEDIATE", "BEGIN"
    find_migrations = "SELECT 1 FROM sqlite_master WHERE name = 'migrations'"
    clash = sqlite3.IntegrityError

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._connect(alone=False)
        except Unavailable as error:
            if _code_of(error.__cause__) not in _NO_ROOM_TO_SHARE:
                raise
            # Even to read, processes that share the file need an index on disk. One alone does not.
            self._connect(alone=True)
            log.warning("The disk is full. Tables can be read, and moves need room.")

    def _connect(self, *, alone: bool) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():  # It holds secrets. SQLite gives its other files this mode.
                self.path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(f"Cannot open {self.path}: {error}.") from error
        self._is_alone = alone
        try:
            if alone:
                self.run("PRAGMA locking_mode = EXCLUSIVE")
            for pragma in _PRAGMAS:
                self.run(f"PRAGMA {pragma}")
            self.run(self.find_migrations)
        except Corrupt as error:
            self.close()
            cause = f"{self.path} is corrupt, or is not a database: {error.__cause__}."
            raise Unavailable(cause) from error
        except Unavailable:
            self.close()
            raise

    @contextmanager
    def transaction(self, *, reading: bool = False) -> Iterator[None]:
        if self._is_alone:
            self._share_if_there_is_room()
        with super().transaction(reading=reading):
            yield

    def _share_if_there_is_room(self) -> None:
        with suppress(OSError):
            if shutil.disk_usage(self.path.parent).free > _ROOM_TO_SHARE:
                self.close()
                try:
                    self._connect(alone=False)
                except Unavailable:
                    self._connect(alone=True)

    def run(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.IntegrityError:
            raise
        except sqlite3.Error as error:
            if _code_of(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Corrupt from error
            if str(error).startswith("Could not decode to UTF-8"):  # We store no such text.
                raise Corrupt from error
            raise Unavailable(f"The database failed: {error}.") from error

    def before_upgrade(self, migration: int) -> None:
        try:
            if made := backups.before_upgrade(self.path, migration):
                log.warning("Upgrading the database. It is kept as it was in %s", made)
        except Unavailable as error:
            raise Unavailable(
                f"The database needs an upgrade, and is unchanged. {error}"
            ) from error

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    def close(self) -> None:
        self._connection.close()


def _code_of(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0)
