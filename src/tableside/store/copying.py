"""Copy every table from one database to another, as of one moment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from tableside.store.buckets import Buckets
from tableside.store.database import Append, Corrupt, Database, Unavailable
from tableside.store.schema import MIGRATIONS, tables_made_by

_BESIDE_THE_LOG = ("server_keys", "alerts", "outbox", "alert_watches", "alert_requests", "chests")
_DRAFTS = ("drafts", "shared_drafts")


def copy(source: Database, target: Database, on_loss: Callable[[str], None] | None = None) -> int:
    """Play can go on at the source meanwhile. Returns how many tables were copied.

    Both have the same schema, which may be an old one.
    With `on_loss`, whatever a corrupt page hides is named to it and left out.
    """
    if target.table_ids():
        raise Unavailable(
            "The target already has tables. Copy into a new file, or an empty database."
        )

    has = tables_made_by(MIGRATIONS[: source.schema()])

    @contextmanager
    def part(name: str) -> Iterator[None]:
        try:
            with source.savepoint(), target.savepoint():
                yield
        except (Corrupt, target.clash) as error:  # Only garbled rows can break the target's keys.
            if not on_loss:
                raise Corrupt from error
            on_loss(name)

    with source.transaction(reading=True), target.transaction():
        for table_id in _table_ids(source):
            with part(f"table {table_id}"):
                game = source.game_of(table_id) or ""
                target.insert([Append(table_id, source.rows(table_id), game)])
                with part(f"the notebook and pictures of table {table_id}"):
                    blobs = Buckets(source, table_id) if "kept" in has else ()
                    target.insert([Append(table_id, (), blobs=blobs)])
                with part(f"the next deadline of table {table_id}"):
                    due = source.due(table_id) if "deadlines" in has else None
                    target.insert([Append(table_id, (), due=due)])
        if "server_keys" in has:  # Push subscriptions work only with the source's.
            target.run("DELETE FROM server_keys")
        with part("the alerts and older seats"):
            _copy_rows(source, target, [name for name in _BESIDE_THE_LOG if name in has])
        with part("the drafts of adventures"):
            _copy_rows(source, target, [name for name in _DRAFTS if name in has])
        return len(target.table_ids())


def _copy_rows(source: Database, target: Database, names: list[str]) -> None:
    for name in names:
        for row in source.run(f"SELECT * FROM {name}"):
            # A row whose table was left out goes with it.
            with suppress(target.clash), target.savepoint():
                target.run(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)


def _table_ids(source: Database) -> list[str]:
    try:
        with source.savepoint():
            return source.table_ids()
    except Corrupt:
        raise Unavailable(
            "The database has a corrupt page in its list of tables, so none can be copied."
            " Use an earlier backup."
        ) from None
