"""A cache of folded tables, which can be thrown away at any time."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

import tableside
from tableside.kit.game import AnyGame, State
from tableside.kit.records import Record
from tableside.table.log import documents
from tableside.table.state import AnyTable, Event, Table

EVERY = 100


class _Packed(Record, Generic[State, Event]):
    """An event that several steps share, such as the loading of an adventure, is packed once."""

    table: Table[State, Event]
    events: list[Event]
    places: list[list[int]]
    """Where each step's events are in `events`."""
    size: int | None


@cache
def stamp(game: AnyGame) -> str:
    """Names the code that folded a table. Any change to it means folding from the log again."""
    root, digest = Path(tableside.__file__).parent, hashlib.sha256()
    for package in (root / "kit", root / "table", game.folder):
        for source in sorted(package.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def pack(table: AnyTable, size: int | None = None) -> tuple[str, bytes]:
    """`size` is the bytes of the table's log, if they have been counted."""
    known = documents.Known()
    steps = [list(map(known.first, step.events)) for step in table.steps]
    events = {id(event): event for step in steps for event in step}
    place_of = {key: at for at, key in enumerate(events)}
    places = [[place_of[id(event)] for event in step] for step in steps]
    bare = replace(table, stuck=None, steps=tuple(replace(s, events=()) for s in table.steps))
    packed = _Packed(bare, list(events.values()), places, size)
    return stamp(table.game), msgspec.msgpack.encode(packed)


@cache
def _decoder(game: AnyGame) -> msgspec.msgpack.Decoder[_Packed[Any, Any]]:
    return msgspec.msgpack.Decoder(_Packed[game.state_type, game.event_type])  # type: ignore[name-defined]


def unpack(game: AnyGame, body: bytes | None) -> AnyTable | None:
    return found[0] if (found := unpack_with_size(game, body)) else None


def unpack_with_size(game: AnyGame, body: bytes | None) -> tuple[AnyTable, int | None] | None:
    try:
        packed = _decoder(game).decode(body or b"")
        steps = tuple(
            replace(step, events=tuple(packed.events[at] for at in places))
            for step, places in zip(packed.table.steps, packed.places, strict=True)
        )
    except (msgspec.DecodeError, ValueError, IndexError):
        return None
    return replace(packed.table, steps=steps), packed.size
