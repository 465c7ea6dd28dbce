"""A whole table as one file: a header line, its entries, its notebook, and a checksum line."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

import msgspec
from msgspec.structs import replace

from tableside.kit import Malformed
from tableside.store.database import Blob
from tableside.table.core.entries import AnyEntry, Blank, encode

FORMAT = 3
"""Format 2 adds the lines of a notebook. Format 3 adds sealed ones, and does not count them."""
_LONGEST_LINE = 64 * 1024 * 1024
"""Far more than any entry or picture. It keeps a file with no line ends out of memory."""


class Header(msgspec.Struct, frozen=True, omit_defaults=True):
    tableside_archive: int
    game: str = ""
    entries: int = 0
    blobs: int = msgspec.field(default=0, name="kept")
    redacted: bool = False
    """Whether another GM's secrets are left out of the log."""


def with_checksum(
    header: Header, entries: Iterable[AnyEntry], blobs: Iterable[Blob]
) -> Iterator[bytes]:
    digest = hashlib.sha256(first := encode(header))
    yield first + b"\n"
    for line in map(encode, chain(map(without_keys, entries), blobs)):
        digest.update(b"\n" + line)
        yield line + b"\n"
    yield encode({"sha256": digest.hexdigest()}) + b"\n"


def lines_of(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    if file.read(3) != b"\xef\xbb\xbf":
        file.seek(0)
    while line := file.readline(_LONGEST_LINE + 1):
        if len(line) > _LONGEST_LINE:
            raise Malformed(f"No line of a Tableside archive is over {_LONGEST_LINE >> 20} MiB.")
        if line.strip():
            yield line.rstrip(b"\r\n")


def verified(file: IO[bytes]) -> Header:
    """The header, with the true count of entries, of a file that is whole and unchanged."""
    lines = lines_of(file)
    if not (last := next(lines, b"")):
        raise Malformed("That file is empty. Export the archive again.")
    try:
        header = msgspec.json.decode(last, type=Header)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Malformed("That is not a Tableside archive.") from None
    if header.tableside_archive > FORMAT:
        raise Malformed("That archive is from a newer Tableside. Upgrade to import it.")
    digest, count, blobs = hashlib.sha256(), 1, max(0, header.blobs)
    for line in lines:
        digest.update(b"\n" + last if count > 1 else last)
        last, count = line, count + 1
    if count < max(0, header.entries) + blobs + 2 or not last.endswith(b"}"):
        raise Malformed("That archive is cut short. Export it again.")
    if last != encode({"sha256": digest.hexdigest()}):
        raise Malformed("That archive has been changed since it was exported.")
    if header.tableside_archive >= 3:
        blobs = count - max(0, header.entries) - 2
    return replace(header, entries=count - blobs - 2, blobs=blobs)


def without_keys(entry: AnyEntry) -> AnyEntry:
    events = tuple(filter(None, (event.exported() for event in entry.table)))
    return replace(entry, id=f"#{entry.seq}", table=events or (Blank(),) * bool(entry.table))
