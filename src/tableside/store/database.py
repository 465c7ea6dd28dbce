"""The SQL that every database shares. Calls block, and belong to one thread at a time."""

import os
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain, islice
from typing import Any, ClassVar

from msgspec import field

from tableside.kit.records import Record
from tableside.store import pieces
from tableside.store.schema import MIGRATIONS, tables_made_by

PAGE = 1000
PAGE_BYTES = 4 << 20
ROWS_AT_ONCE = 100
_SMALL_WRITE, _LARGE_WRITE = 4 << 10, 512 << 10


class Unavailable(Exception):
    """The database cannot be used just now. The message says why."""


class Corrupt(Unavailable):
    """Some of the database cannot be read, and trying again will not help. Anyone may be told."""

    def __str__(self) -> str:
        return (
            "The database has a corrupt page. Whoever runs the server can save the tables"
            " that are still readable with “tableside backup”."
        )


class Row(Record):
    seq: int
    move_id: str
    body: bytes


class Blob(Record):
    """A note, a picture or the like, beside a table's log. Storing one with no body removes it."""

    bucket: str = field(name="shelf")
    number: int
    readers: str = ""
    """Who reads it besides its owner: everyone ("table"), one person (`addressed_to`) or nobody."""
    owner: int | None = None
    body: bytes = b""


class Append(Record):
    """Entries that land together or not at all. `game` is set for a table's first ones."""

    table_id: str
    rows: Iterable[Row]
    game: str = ""
    snapshot: tuple[str, bytes] | None = None
    due: int | None = None
    """When the table next needs opening, if that changes. 0 is never."""
    blobs: Iterable[Blob] = ()


class Database(ABC):
    bytes_type: ClassVar[str]
    begin_writing: str
    begin_reading: str
    find_migrations: ClassVar[str]
    """A query that gives a row if there is a table of migrations."""
    clash: ClassVar[type[Exception]]
    """What the driver raises when a row breaks a key."""
    _has_refused, _has_pieces = False, True

    @abstractmethod
    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, with `?` for each value. Raises `Unavailable` or `clash`."""

    @property
    @abstractmethod
    def in_transaction(self) -> bool: ...

    @contextmanager
    def transaction(self, *, reading: bool = False) -> Iterator[None]:
        self.run(self.begin_reading if reading else self.begin_writing)
        try:
            yield
            # SQLite refuses to commit once it has met a corrupt page, even for a reader.
            self.run("ROLLBACK" if reading else "COMMIT")
        except Unavailable:
            self._has_refused |= not reading
            raise
        finally:
            if self.in_transaction:
                self.run("ROLLBACK")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """A part of a transaction that can fail by itself."""
        self.run("SAVEPOINT part")
        try:
            yield
        except Exception:
            if self.in_transaction:
                self.run("ROLLBACK TO part")
                self.run("RELEASE part")
            raise
        self.run("RELEASE part")

    def try_writing(self) -> None:
        """Commits a write that leaves nothing behind. Raises `Unavailable` if it cannot."""
        # A disk that was too full for a move may still take a few bytes.
        body = os.urandom(_LARGE_WRITE if self._has_refused else _SMALL_WRITE)
        name = f"trial {body[:8].hex()}"
        with self.transaction():
            self.run("INSERT INTO server_keys VALUES (?, ?)", name, body)
            self.run("DELETE FROM server_keys WHERE name = ?", name)
        self._has_refused = False

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def before_upgrade(self, migration: int) -> None:
        """Called with the schema locked, before this migration changes a database in use."""

    def lock_schema(self) -> None:  # noqa: B027
        """Keep other servers from migrating at the same time."""

    def announce(self, table_ids: Sequence[str]) -> None:  # noqa: B027
        """Hint to other servers that these tables have changed."""

    async def hints(self) -> AsyncIterator[list[str]]:
        """The ids that servers announce. Any may be lost, so polling must back this up."""
        nothing: tuple[list[str], ...] = ()
        for ids in nothing:
            yield ids

    def migrate(self, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
        self._has_pieces = "pieces" in tables_made_by(migrations)
        if self.schema() == len(migrations):
            return  # Nothing is written, so a full or read-only database still opens.
        with self.transaction():
            self.lock_schema()
            self.run("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
            done = self.schema()
            if done > len(migrations):
                raise Unavailable(
                    "The database is from a newer Tableside. Upgrade to open it."
                    if done > len(MIGRATIONS)
                    else "The target has a newer schema. Copy into a new file or a new database."
                )
            if 0 < done < len(migrations):
                self.before_upgrade(done + 1)
            for number, statements in enumerate(migrations[done:], done + 1):
                for statement in statements:
                    self.run(statement.format(bytes=self.bytes_type))
                self.run("INSERT INTO migrations VALUES (?)", number)

    def schema(self) -> int:
        """How many migrations it has had."""
        if not self.run(self.find_migrations):
            return 0
        return int(self.run("SELECT count(*) FROM migrations")[0][0])

    def append(self, appends: Sequence[Append]) -> list[bool]:
        """Commit many tables' entries at once. False marks one that lost a race."""
        try:
            with self.transaction():
                self.insert(appends)
                self.announce([append.table_id for append in appends])
        except self.clash:
            # Races are rare, so the common case pays for no savepoints.
            return [False] if len(appends) == 1 else [self.append([a])[0] for a in appends]
        return [True] * len(appends)

    def insert(self, appends: Sequence[Append]) -> None:
        for append in appends:
            if append.game:
                self.run("INSERT INTO tables VALUES (?, ?)", append.table_id, append.game)
        # Each statement is a round trip, or a wait for Python's lock, so rows go in together.
        rows = (
            (a.table_id, row.seq, row.move_id, self._without_pieces(a.table_id, row.body))
            for a in appends
            for row in a.rows
        )
        while some := list(islice(rows, ROWS_AT_ONCE)):
            places = ", ".join(["(?, ?, ?, ?)"] * len(some))
            self.run(f"INSERT INTO entries VALUES {places}", *chain.from_iterable(some))
        for append in appends:
            if append.snapshot:
                self.keep_snapshot(append.table_id, *append.snapshot)
            if append.due is not None:
                self.run("DELETE FROM deadlines WHERE table_id = ?", append.table_id)
            if append.due:
                self.run("INSERT INTO deadlines VALUES (?, ?)", append.table_id, append.due)
            for blob in append.blobs:
                self._put_blob(append.table_id, blob)

    def _without_pieces(self, table_id: str, body: bytes) -> bytes:
        rest, found = pieces.split(body) if self._has_pieces else (body, {})
        for digest, piece in found.items():
            sql = "INSERT INTO pieces VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
            self.run(sql, table_id, digest, piece)
        return rest

    def _piece(self, table_id: str, digest: str) -> bytes:
        """One that is missing leaves its entry unreadable, and so the table says it is damaged."""
        sql = "SELECT body FROM pieces WHERE table_id = ? AND digest = ?"
        return next((row[0] for row in self.run(sql, table_id, digest)), b"")

    def _put_blob(self, table_id: str, blob: Blob) -> None:
        place = (table_id, blob.bucket, blob.number)
        self.run("DELETE FROM kept WHERE table_id = ? AND shelf = ? AND number = ?", *place)
        if blob.body:
            sql = "INSERT INTO kept VALUES (?, ?, ?, ?, ?, ?)"
            self.run(sql, *place, blob.readers, blob.owner, blob.body)

    def keep_snapshot(self, table_id: str, stamp: str, body: bytes) -> None:
        self.run(
            "INSERT INTO snapshots SELECT id, ?, ? FROM tables WHERE id = ? ON CONFLICT (table_id)"
            " DO UPDATE SET stamp = excluded.stamp, body = excluded.body",
            stamp, body, table_id,
        )  # fmt: skip

    def snapshot(self, table_id: str, stamp: str) -> bytes | None:
        sql = "SELECT body FROM snapshots WHERE table_id = ? AND stamp = ?"
        try:
            return next((row[0] for row in self.run(sql, table_id, stamp)), None)
        except Corrupt:
            return None  # It is only a cache.

    def due(self, table_id: str) -> int:
        rows = self.run("SELECT due FROM deadlines WHERE table_id = ?", table_id)
        return next((row[0] for row in rows), 0)

    def overdue(self, now: int) -> list[tuple[str, int]]:
        """Some of the tables whose time has come, and when it came, the earliest first."""
        sql = "SELECT table_id, due FROM deadlines WHERE due <= ? ORDER BY due"
        return self.run(f"{sql} LIMIT {ROWS_AT_ONCE}", now)

    def replace_due(self, table_id: str, was: int, due: int) -> None:
        """Does nothing if an entry has changed it meanwhile."""
        unchanged = "WHERE table_id = ? AND due = ?"
        if due:
            self.run(f"UPDATE deadlines SET due = ? {unchanged}", due, table_id, was)
        else:
            self.run(f"DELETE FROM deadlines {unchanged}", table_id, was)

    def game_of(self, table_id: str) -> str | None:
        rows = self.run("SELECT game FROM tables WHERE id = ?", table_id)
        return next((row[0] for row in rows), None)

    def table_ids(self) -> list[str]:
        return [row[0] for row in self.run("SELECT id FROM tables ORDER BY id")]

    def page(self, table_id: str, after: int, most: int = PAGE) -> list[Row]:
        """Up to `most` entries, and fewer if large, so that a long log is never in memory all at once."""
        sql = "SELECT seq, move_id, body FROM entries WHERE table_id = ? AND seq > ? ORDER BY seq"
        if not (found := self.run(f"{sql} LIMIT {most}", table_id, after)):
            return []
        rows, size, piece = [], 0, cache(partial(self._piece, table_id))
        for seq, move_id, body in found:
            rows.append(row := Row(seq, move_id, pieces.joined(body, piece)))
            if (size := size + len(row.body)) >= PAGE_BYTES:
                break
        return rows

    def rows(self, table_id: str, after: int = 0) -> Iterator[Row]:
        while page := self.page(table_id, after):
            yield from page
            after = page[-1].seq

    def seq_of(self, table_id: str, move_id: str) -> int | None:
        sql = "SELECT seq FROM entries WHERE table_id = ? AND move_id = ?"
        return next((row[0] for row in self.run(sql, table_id, move_id)), None)

    def heads(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The last sequence number of each of these tables that still exists."""
        heads: dict[str, int] = {}
        for start in range(0, len(table_ids), PAGE):
            some = table_ids[start : start + PAGE]
            heads |= self.run(
                "SELECT id, (SELECT max(seq) FROM entries WHERE table_id = id) FROM tables"
                f" WHERE id IN ({', '.join('?' * len(some))})",
                *some,
            )
        return heads

    def ids_starting(self, digits: str) -> list[str]:
        rows = self.run("SELECT id FROM tables WHERE id BETWEEN ? AND ?", digits, f"{digits}g")
        return [row[0] for row in rows]

    def delete(self, table_id: str, successors: Sequence[Append] = ()) -> None:
        """Browsers that had stored a seat at the table get one at each of its successors."""
        with self.transaction():
            for new in successors if self.game_of(table_id) else ():
                self.insert([new])
                sql = "INSERT INTO chests SELECT chest, ?, sealed FROM chests WHERE table_id = ?"
                self.run(sql, new.table_id, table_id)
            self.run("DELETE FROM tables WHERE id = ?", table_id)
            self.announce([table_id])
