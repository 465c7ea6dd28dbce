"""A browser's older seats, sealed with a key that only it has. Their SQL table is `chests`."""

from collections.abc import Iterable, Mapping

from tableside.store.database import Database


def sealed_in(database: Database, browser: str, table_id: str = "") -> dict[str, bytes]:
    """By table: all of them, or the one that is named."""
    sql = "SELECT table_id, sealed FROM chests WHERE chest = ?"
    if table_id:
        return dict(database.run(f"{sql} AND table_id = ?", browser, table_id))
    return dict(database.run(sql, browser))


def put(database: Database, browser: str, sealed: Mapping[str, bytes]) -> None:
    with database.transaction():
        for table_id, body in sealed.items():
            database.run(
                "INSERT INTO chests SELECT ?, id, ? FROM tables WHERE id = ?"
                " ON CONFLICT (chest, table_id) DO UPDATE SET sealed = excluded.sealed",
                browser, body, table_id,
            )  # fmt: skip


def remove(database: Database, browser: str, table_ids: Iterable[str]) -> None:
    for table_id in table_ids:
        database.run("DELETE FROM chests WHERE chest = ? AND table_id = ?", browser, table_id)
