"""A table's whole past, read from its log: for chronicles, archives and the command line."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from tableside.games import BrokenGame, find_game
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal
from tableside.kit.text import quoted
from tableside.store.database import Corrupt, Database, Kept
from tableside.store.shelves import Shelves
from tableside.table.log import documents, snapshots
from tableside.table.log.entries import Damaged, Reworded, decode
from tableside.table.log.telling import follow
from tableside.table.log.words import latest_rewordings, with_rewording
from tableside.table.people.tokens import is_table_id
from tableside.table.state import AnyTable, Passage, empty_table
from tableside.table.views import story_since

_AT_ONCE = 50
"""Entries that are read together. One can hold a whole heist or adventure."""


class NoTable(Refusal):
    def __str__(self) -> str:
        return "There is no such table. The host may have deleted it."


class Log(Record):
    """A table as it is stored."""

    table_id: str
    game_key: str
    bodies: list[bytes]
    kept: Sequence[Kept] = ()


def starting_point(database: Database, table_id: str) -> tuple[AnyTable, int | None]:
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
    return snapshots.unpack_with_size(game, body) or (empty_table(table_id, game), 0)


class _Dated(Record, forbid_unknown_fields=False):
    at: Annotated[int, msgspec.Meta(ge=0, le=2**34)] = 0


def last_played(database: Database, table_ids: Iterable[str]) -> dict[str, int]:
    """When each of these tables that exists had its last entry. No log is folded."""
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


def load(database: Database, table_id: str) -> AnyTable:
    table, _ = starting_point(database, table_id)
    rest = bodies(database, table_id, table.version, database.heads([table_id]).get(table_id) or 0)
    return begun(follow(table, documents.shared(table, (decode(table.game, b) for b in rest))))


def read_log(database: Database, table_id: str) -> Log:
    game_key = load(database, table_id).game_key
    with database.transaction(reading=True):
        whole = [row.body for row in database.rows(table_id)]
        kept = list(Shelves(database, table_id))
    return Log(table_id, game_key, whole, kept)


def moments(log: Log) -> Iterator[AnyTable]:
    """The table after each entry, with everyone's words as they stand at the end of the log."""
    game = find_game(log.game_key)
    latest = latest_rewordings(decode(game, body) for body in log.bodies if b'"reworded"' in body)
    table = empty_table(log.table_id, game)
    for body in log.bodies:
        entry = decode(game, body)
        table = follow(table, [entry])
        for seq in (entry.seq, *(x.of for x in entry.table if isinstance(x, Reworded))):
            if seq in latest:
                table = with_rewording(table, entry.seq, latest[seq])
        yield table


def told(tables: Iterable[AnyTable], reader: int | None = None) -> list[Passage]:
    """Every passage that `reader` may read, from a table's moments."""
    return [passage for t in tables for passage in story_since(t, t.version - 1, reader)]


def story(passages: Iterable[Passage]) -> list[Passage]:
    """What stands of the story: no chat, no seating, and nothing that was taken back."""
    standing: dict[int, Passage] = {}
    for passage in passages:
        for seq in passage.undoes:
            standing.pop(seq, None)
        lines = tuple(line for line in passage.lines if line.tone != "table")
        if passage.picture or passage.narration or passage.handout or passage.prose or lines:
            standing[passage.seq] = replace(passage, lines=lines)
    return list(standing.values())
