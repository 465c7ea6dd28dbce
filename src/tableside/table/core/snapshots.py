"""A cache of tables, which can be thrown away at any time."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

import tableside
from tableside.kit import Record
from tableside.kit.game import AnyGame, State
from tableside.table.core import documents
from tableside.table.core.state import AnyTable, Event, Passage, Table

EVERY = 100


class _Packed(Record, Generic[State, Event]):
    """An event that several steps share, such as the loading of an adventure, is packed once."""

    table: Table[State, Event]
    events: list[Event]
    places: list[list[int]]
    """Where each step's events are in `events`."""
    slices: dict[str, msgspec.Raw]
    size: int | None


@cache
def stamp(game: AnyGame) -> str:
    """Names the code that built a table. Any change to it means reading the log again."""
    root, digest = Path(tableside.__file__).parent, hashlib.sha256()
    for package in (root / "kit", root / "table", game.folder):
        for source in sorted(package.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _decoder(game: AnyGame) -> msgspec.msgpack.Decoder[_Packed[Any, Any]]:
    return msgspec.msgpack.Decoder(_Packed[game.state_type, game.event_type])  # type: ignore[name-defined]


def pack(table: AnyTable, size: int | None = None) -> tuple[str, bytes]:
    """`size` is the bytes of the table's log, if they have been counted."""
    known = documents.Known()
    steps = [list(map(known.first, step.events)) for step in table.steps]
    events = {id(event): event for step in steps for event in step}
    place_of = {key: at for at, key in enumerate(events)}
    places = [[place_of[id(event)] for event in step] for step in steps]
    emptied = tuple(replace(step, events=()) for step in table.steps)
    bare = replace(table, features=None, slices={}, stuck=None, steps=emptied)
    slices = {
        kind.__name__: msgspec.Raw(msgspec.msgpack.encode(each))
        for kind, each in table.slices.items()
    }
    packed = _Packed(bare, list(events.values()), places, slices, size)
    return stamp(table.game), msgspec.msgpack.encode(packed)


def unpack(empty: AnyTable, body: bytes | None) -> tuple[AnyTable, int | None] | None:
    """The table and the size of its log, unless the snapshot cannot be read."""
    game, features = empty.game, empty.features

    def typed(passages: tuple[Passage, ...]) -> tuple[Passage, ...]:
        parts = tuple[features.part_type, ...]  # type: ignore[name-defined]
        return tuple(
            replace(p, parts=msgspec.convert(p.parts, parts)) if p.parts else p for p in passages
        )

    try:
        packed = _decoder(game).decode(body or b"")
        table, slices = packed.table, {}
        steps = tuple(
            replace(step, events=tuple(packed.events[at] for at in places))
            for step, places in zip(table.steps, packed.places, strict=True)
        )
        for name, raw in packed.slices.items():
            kind: Any = features.slices[name]
            exact = kind[game.event_type] if Generic in kind.__mro__ else kind
            slices[kind] = msgspec.msgpack.decode(raw, type=exact)
        story, asides = typed(table.story), typed(table.asides)
    except (msgspec.DecodeError, ValueError, LookupError):
        return None
    whole = replace(
        table, features=features, slices=slices, steps=steps, story=story, asides=asides
    )
    return whole, packed.size
