"""What a table keeps beside its log, such as notes and pictures, and who may read each."""

from collections.abc import Iterator
from typing import Any

from tableside.kit.records import Record
from tableside.store.database import Blob, Database

_COLUMNS = "shelf, number, readers, owner, body"


class Reader(Record):
    person: int
    """0 for someone who reads only what everyone does."""


def addressed_to(person: int) -> str:
    """The `readers` of a row that this person reads, as well as its owner."""
    return f"gm:{person}"


def readers_of(blob: Blob) -> set[int]:
    """The people who can read a private row: one whose `readers` are not "table"."""
    addressee = blob.readers.removeprefix("gm:")
    return {blob.owner or 0, int(addressee) if addressee.isdecimal() else 0} - {0}


class Buckets:
    """One table's buckets, holding only what `reader` may read. The operator's has no reader."""

    def __init__(self, database: Database, table_id: str, reader: Reader | None = None) -> None:
        self._database, self._table_id = database, table_id
        self._where = "table_id = ?"
        self._values: tuple[object, ...] = (table_id,)
        if reader:
            self._where += " AND (readers IN ('table', ?) OR owner = ?)"
            self._values += (addressed_to(reader.person), reader.person or -1)

    def whole(self) -> "Buckets":
        """With everyone's things, for keeping them in order. Nothing in it is for showing."""
        return Buckets(self._database, self._table_id)

    def one(self, bucket: str, number: int) -> Blob | None:
        found = self._select(_COLUMNS, "AND shelf = ? AND number = ?", bucket, number)
        return Blob(*found[0]) if found else None

    def on(self, bucket: str) -> list[Blob]:
        return [
            Blob(*row) for row in self._select(_COLUMNS, "AND shelf = ? ORDER BY number", bucket)
        ]

    def labels(self, bucket: str) -> list[Blob]:
        """What is in a bucket, without the bodies."""
        rows = self._select(
            "shelf, number, readers, owner", "AND shelf = ? ORDER BY number", bucket
        )
        return [Blob(*row) for row in rows]

    def size_of(self, bucket: str) -> tuple[int, int]:
        """How many things are in a bucket, and how many bytes."""
        totals = "count(*), coalesce(sum(length(body)), 0)"
        things, size = self._select(totals, "AND shelf = ?", bucket)[0]
        return things, size

    def __iter__(self) -> Iterator[Blob]:
        """One at a time, as pictures are large."""
        for bucket, number in self._select("shelf, number", "ORDER BY shelf, number"):
            if blob := self.one(bucket, number):
                yield blob

    def _select(self, columns: str, more: str, *values: object) -> list[Any]:
        sql = f"SELECT {columns} FROM kept WHERE {self._where} {more}"
        return self._database.run(sql, *self._values, *values)
