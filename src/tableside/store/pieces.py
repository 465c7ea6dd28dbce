"""The large parts of entries, such as adventures, which a table stores only once."""

import hashlib
import re
from collections.abc import Callable, Iterator

import msgspec

SMALLEST = 4096
# What is left is still JSON. No entry is written with a bare tab, so nobody can forge this.
_MARK = b'{"piece":\t'
_PLACE = re.compile(re.escape(_MARK) + rb'"([0-9a-f]{64})"}')


class _Entry(msgspec.Struct):
    game: list[dict[str, msgspec.Raw]] = []


def split(body: bytes) -> tuple[bytes, dict[str, bytes]]:
    """A body with a digest in place of each large field of its events, and those fields."""
    pieces = {hashlib.sha256(piece).hexdigest(): piece for piece in _large_fields(body)}
    for digest, piece in pieces.items():
        body = body.replace(piece, b'%b"%b"}' % (_MARK, digest.encode()))
    return body, pieces


def joined(body: bytes, piece: Callable[[str], bytes]) -> bytes:
    if not isinstance(body, bytes) or _MARK not in body:  # In SQLite, damage can be of any type.
        return body
    return _PLACE.sub(lambda place: piece(place[1].decode()), body)


def _large_fields(body: bytes) -> Iterator[bytes]:
    if len(body) < SMALLEST:
        return
    try:
        events = msgspec.json.decode(body, type=_Entry).game
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return  # A backup copies a damaged entry as it is.
    yield from (bytes(raw) for event in events for raw in event.values() if len(raw) >= SMALLEST)
