"""Sealed rows as anyone can see them. Carrying them on needs no cipher."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated

import msgspec

from tableside.kit import Record
from tableside.store.database import Blob

LOCKS, SEALED = "lock", "sealed"


class Lock(Record):
    salt: Annotated[str, msgspec.Meta(max_length=64)]
    keys: Annotated[tuple[bytes, ...], msgspec.Meta(max_length=64)]
    public: Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]


read_lock = msgspec.json.Decoder(Lock).decode


class Carrier:
    """It passes on what an earlier move sealed, and seals nothing."""

    def __init__(self) -> None:
        self._numbers = count()

    def carried(self, blob: Blob) -> Blob:
        return self.numbered(blob)

    def packed(self, blob: Blob) -> Iterator[Blob]:
        yield blob

    def rest(self) -> Iterator[Blob]:
        yield from ()

    def numbered(self, blob: Blob) -> Blob:
        return Blob(blob.bucket, next(self._numbers), "me", blob.owner, blob.body)
