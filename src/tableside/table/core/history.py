"""A table's whole past, read from its log: for chronicles, archives and the command line."""

from collections.abc import Iterable, Iterator
from typing import Annotated

import msgspec
from msgspec.structs import replace

from tableside.games import BrokenGame, find_game
from tableside.kit import Malformed, Record, Refusal
from tableside.kit.text import quoted
from tableside.store.buckets import Buckets
from tableside.store.database import Corrupt, Database
from tableside.table.core import documents, snapshots
from tableside.table.core.entries import Damaged, decode
from tableside.table.core.feature import Features
from tableside.table.core.state import AnyTable, Passage, empty_table
from tableside.table.core.telling import follow
from tableside.table.core.tokens import is_table_id

_AT_ONCE = 50
"""Entries that are read together. One can hold a whole heist or adventure."""


class NoTable(Refusal):
    def __str__(self) -> str:
        return (
            "There is no such table. If its host deleted it, your character is on the front page."
        )


def starting_point(
    database: Database, table_id: str, features: Features
) -> tuple[AnyTable, int | None]:
    """The table as of its snapshot or, with none, before its first entry; and its log's size."""
    key = database.game_of(table_id) if is_table_id(table_id) else None
    if not key:
        raise NoTable
    try:
        game = find_game(key)
    except BrokenGame as error:
        raise Damaged(str(error)) from None
    except Malformed:
        raise Damaged(
            f"This table is for the game {quoted(key)}, which is not installed."
        ) from None
    body = database.snapshot(table_id, snapshots.stamp(game))
    empty = empty_table(table_id, game, features)
    return snapshots.unpack(empty, body) or (empty, 0)


class _Dated(Record, forbid_unknown_fields=False):
    at: Annotated[int, msgspec.Meta(ge=0, le=2**34)] = 0


def last_played(database: Database, table_ids: Iterable[str]) -> dict[str, int]:
    """When each of these tables that exists had its last entry. No log is read."""
    played = {}
    for table_id in filter(is_table_id, table_ids):
        try:
            for head in database.heads([table_id]).values():
                played[table_id] = 0
                for row in database.page(table_id, (head or 1) - 1):
                    played[table_id] = msgspec.json.decode(row.body, type=_Dated).at
        except (Corrupt, msgspec.DecodeError, UnicodeError, RecursionError):
            played[table_id] = 0  # Loading says why.
    return played


def begun(table: AnyTable) -> AnyTable:
    if not table.version:
        raise Damaged("This table's log is damaged: entry 1 is missing.")
    return table


def bodies(database: Database, table_id: str, after: int, last: int) -> Iterator[bytes]:
    """The entries after `after`, up to `last`, with only a few in memory."""
    while after < last:
        rows = database.page(table_id, after, min(_AT_ONCE, last - after))
        if not rows:
            raise NoTable
        for row in rows:
            if row.seq != (after := after + 1):
                raise Damaged(f"This table's log is damaged: entry {after} is missing.")
            yield row.body


def load(database: Database, table_id: str, features: Features) -> AnyTable:
    table, _ = starting_point(database, table_id, features)
    rest = bodies(database, table_id, table.version, database.heads([table_id]).get(table_id) or 0)
    return begun(follow(table, documents.shared(table, (decode(table, b) for b in rest))))


def story(passages: Iterable[Passage]) -> list[Passage]:
    """What stands of the story: no chat, no seating, and nothing that was taken back."""
    standing: dict[int, Passage] = {}
    for passage in passages:
        for seq in passage.undoes:
            standing.pop(seq, None)
        lines = tuple(line for line in passage.lines if line.tone != "table")
        if lines or passage.narration or any(part.is_story for part in passage.parts):
            standing[passage.seq] = replace(passage, lines=lines)
    return _unstruck(list(standing.values()))


def _unstruck(passages: list[Passage]) -> list[Passage]:
    """A passage whose first line is struck goes whole, but for a card, which later sums count."""
    struck, kept = set[str](), []
    for passage in reversed(passages):
        at = next((at for at, line in enumerate(passage.lines) if line.mark in struck), None)
        if at != 0:
            kept.append(replace(passage, lines=passage.lines[:at]))
        elif passage.lines[0].card:
            kept.append(replace(passage, lines=passage.lines[:1], narration="", parts=()))
        struck.update(mark for line in passage.lines for mark in line.strikes)
    return kept[::-1]


def mirrored(database: Database, table: AnyTable) -> AnyTable:
    """The table with the rows that it keeps in memory, which its log does not hold."""
    for bucket, take_in in table.features.mirrors.items():
        table = take_in(table, Buckets(database, table.id).on(bucket))
    return table
