"""A table's whole past, read from its log: for chronicles, replays and the command line."""

from collections.abc import Iterable, Iterator

from tableside.games import BrokenGame, find_game
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal
from tableside.kit.text import quoted
from tableside.store.database import Database
from tableside.table.log import snapshots
from tableside.table.log.entries import Damaged, decode
from tableside.table.log.telling import follow
from tableside.table.people.tokens import is_table_id
from tableside.table.state import AnyTable, Passage, empty_table


class NoTable(Refusal):
    def __str__(self) -> str:
        return "There is no such table. The host may have deleted it."


class Log(Record):
    """A table as it is stored."""

    table_id: str
    game_key: str
    bodies: list[bytes]


def starting_point(database: Database, table_id: str) -> AnyTable:
    """The table as of its snapshot or, with none, before its first entry."""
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
    return snapshots.unpack(
        game, database.snapshot(table_id, snapshots.stamp(game))
    ) or empty_table(table_id, game)


def begun(table: AnyTable) -> AnyTable:
    if not table.version:
        raise Damaged("This table's log is damaged: entry 1 is missing.")
    return table


def load(database: Database, table_id: str) -> AnyTable:
    table = starting_point(database, table_id)
    return begun(
        follow(
            table, (decode(table.game, row.body) for row in database.rows(table_id, table.version))
        )
    )


def read_log(database: Database, table_id: str) -> Log:
    return Log(
        table_id, load(database, table_id).game_key, [row.body for row in database.rows(table_id)]
    )


def moments(log: Log) -> Iterator[AnyTable]:
    """The table after each entry."""
    game = find_game(log.game_key)
    table = empty_table(log.table_id, game)
    for body in log.bodies:
        yield (table := follow(table, [decode(game, body)]))


def story(tables: Iterable[AnyTable]) -> list[Passage]:
    """What stands of the story: no chat, no seating, and nothing that was taken back."""
    passages: dict[int, Passage] = {}
    for table in tables:
        if table.story and (passage := table.story[-1]).seq == table.version:
            for seq in passage.undoes:
                passages.pop(seq, None)
            if passage.narration or any(line.tone != "table" for line in passage.lines):
                passages[passage.seq] = passage
    return list(passages.values())


class Replay(Record):
    table: AnyTable
    scenes: list[tuple[int, str]]
    """Where each starts, and its title."""
    steps: list[Passage]
    """The passages of this moment's scene."""


def replay(log: Log, at: int | None) -> Replay:
    """The table at entry `at`: by default, at the start of its last scene."""
    passages = story(moments(log))
    scenes = [(p.seq, line.text) for p in passages for line in p.lines if line.tone == "scene"]
    starts = [seq for seq, _ in scenes]
    at = max(1, min(len(log.bodies), max(starts, default=1) if at is None else at))
    first = max((seq for seq in starts if seq <= at), default=0)
    end = min((seq for seq in starts if seq > at), default=len(log.bodies) + 1)
    table = next(table for table in moments(log) if table.version == at)
    return Replay(table, scenes, [passage for passage in passages if first <= passage.seq < end])
