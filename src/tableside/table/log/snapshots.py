"""A cache of folded tables, which can be thrown away at any time."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

import tableside
from tableside.kit.game import AnyGame
from tableside.table.state import AnyTable, Table

EVERY = 100


@cache
def stamp(game: AnyGame) -> str:
    """Names the code that folded a table. Any change to it means folding from the log again."""
    root, digest = Path(tableside.__file__).parent, hashlib.sha256()
    for package in (root / "kit", root / "table", game.folder):
        for source in sorted(package.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def pack(table: AnyTable) -> tuple[str, bytes]:
    return stamp(table.game), msgspec.msgpack.encode(replace(table, stuck=None))


@cache
def _decoder(game: AnyGame) -> msgspec.msgpack.Decoder[AnyTable]:
    return msgspec.msgpack.Decoder(Table[game.state_type, game.event_type])  # type: ignore[name-defined]


def unpack(game: AnyGame, body: bytes | None) -> AnyTable | None:
    try:
        return _decoder(game).decode(body) if body else None
    except (msgspec.DecodeError, UnicodeError):
        return None
