"""A whole log in memory, and the table after each of its entries."""

from collections.abc import Iterable, Iterator, Sequence

from tableside.games import find_game
from tableside.kit import Record
from tableside.store.buckets import Buckets
from tableside.store.database import Blob, Database
from tableside.table.core import history
from tableside.table.core.entries import decode
from tableside.table.core.feature import Features
from tableside.table.core.state import AnyTable, Passage, empty_table
from tableside.table.core.telling import follow
from tableside.table.core.views import story_since
from tableside.table.features.edits.rewording import Reworded, latest_rewordings


class Log(Record):
    """A table as it is stored."""

    table_id: str
    game_key: str
    features: Features
    bodies: list[bytes]
    blobs: Sequence[Blob] = ()


def read_log(database: Database, table_id: str, features: Features) -> Log:
    game_key = history.load(database, table_id, features).game_key
    with database.transaction(reading=True):
        whole = [row.body for row in database.rows(table_id)]
        blobs = list(Buckets(database, table_id))
    return Log(table_id, game_key, features, whole, blobs)


def log_of(database: Database, table: AnyTable) -> Log:
    """Its entries so far, with nothing that is kept beside them."""
    bodies = list(history.bodies(database, table.id, 0, table.version))
    return Log(table.id, table.game_key, table.features, bodies)


def moments(log: Log) -> Iterator[AnyTable]:
    """The table after each entry, with everyone's words as they stand at the end of the log."""
    table = empty_table(log.table_id, find_game(log.game_key), log.features)
    latest = latest_rewordings(decode(table, body) for body in log.bodies if b'"reworded"' in body)
    for body in log.bodies:
        entry = decode(table, body)
        table = follow(table, [entry])
        for seq in (entry.seq, *(x.of for x in entry.table if isinstance(x, Reworded))):
            if seq in latest:
                table = latest[seq].revise(table, entry.seq)
        yield table


def told(tables: Iterable[AnyTable], reader: int | None = None) -> list[Passage]:
    """Every passage that `reader` may read, from a table's moments."""
    return [passage for t in tables for passage in story_since(t, t.version - 1, reader)]
