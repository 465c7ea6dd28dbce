"""Copy every table from one database to another, as of one moment."""

from tableside.store.database import Append, Database, Unavailable
from tableside.store.shelves import Shelves

_BESIDE_THE_LOG = ("server_keys", "alerts", "outbox", "alert_watches", "alert_requests")


def copy(source: Database, target: Database) -> int:
    """Play can go on at the source meanwhile. Returns how many tables were copied."""
    if target.table_ids():
        raise Unavailable(
            "The target already has tables. Copy into a new file, or an empty database."
        )
    with source.transaction(reading=True), target.transaction():
        table_ids = source.table_ids()
        for table_id in table_ids:
            game, due = source.game_of(table_id) or "", source.due(table_id)
            kept = Shelves(source, table_id)
            target.insert([Append(table_id, source.rows(table_id), game, due=due, kept=kept)])
        target.run("DELETE FROM server_keys")  # Push subscriptions work only with the source's.
        for name in _BESIDE_THE_LOG:
            for row in source.run(f"SELECT * FROM {name}"):
                target.run(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)
    return len(table_ids)
