"""The SQL for alerts, which are kept apart from the log. Times are seconds since 1970."""

from collections.abc import Callable, Sequence

from tableside.kit.records import Record
from tableside.store.database import Database

THE_TABLE = 0
"""In place of a person, for the table's own webhook."""
_REQUESTS_KEPT = 30 * 24 * 60 * 60
_ALERT = "id, table_id, person, kind, url, p256dh, auth, origin, trouble, gone, thread"


class Alert(Record):
    """Somewhere that alerts go. The kind `mention` has a Discord user's id as its `url`."""

    id: str
    table_id: str
    person: int
    kind: str
    url: str
    p256dh: str = ""
    auth: str = ""
    origin: str = ""
    """Where its owner reached this server."""
    trouble: str = ""
    gone: int = 0
    thread: str = ""
    """The post that was started for it, if it is a Discord forum."""

    def __repr__(self) -> str:
        return f"Alert({self.id})"  # Its address is a secret.


def server_key(database: Database, name: str, make: Callable[[], bytes]) -> bytes:
    """Made once. Of two servers that make it together, both get the first one's."""
    sql = "SELECT body FROM server_keys WHERE name = ?"
    if not database.run(sql, name):
        database.run("INSERT INTO server_keys VALUES (?, ?) ON CONFLICT DO NOTHING", name, make())
    return bytes(database.run(sql, name)[0][0])


def alerts_at(database: Database, table_id: str) -> list[Alert]:
    sql = f"SELECT {_ALERT} FROM alerts WHERE table_id = ? ORDER BY person, kind, added"
    return [Alert(*row) for row in database.run(sql, table_id)]


def alert(database: Database, alert_id: str) -> Alert | None:
    rows = database.run(f"SELECT {_ALERT} FROM alerts WHERE id = ?", alert_id)
    return Alert(*rows[0]) if rows else None


def add(database: Database, new: Alert, version: int, now: float) -> None:
    """Adding the same address again keeps what is on its way there."""
    database.run(
        f"INSERT INTO alerts ({_ALERT}, added) VALUES (?, ?, ?, ?, ?, ?, ?, ?, '', 0, '', ?)"
        " ON CONFLICT (table_id, person, url) DO UPDATE SET p256dh = excluded.p256dh,"
        " auth = excluded.auth, origin = excluded.origin, trouble = '', gone = 0",
        new.id, new.table_id, new.person, new.kind, new.url, new.p256dh, new.auth, new.origin, now,
    )  # fmt: skip
    # The delay lets every server say who has this table in view.
    database.run(
        "INSERT INTO alert_watches VALUES (?, ?, ?, '', ?) ON CONFLICT (table_id)"
        " DO UPDATE SET due = excluded.due, turn = ?",
        new.table_id, version, now + 2, new.id, new.id,
    )  # fmt: skip


def remove(database: Database, alert_ids: Sequence[str]) -> None:
    for alert_id in alert_ids:
        database.run("DELETE FROM alerts WHERE id = ?", alert_id)


def set_trouble(database: Database, alert_id: str, trouble: str, *, gone: bool = False) -> None:
    database.run(
        "UPDATE alerts SET trouble = ?, gone = ? WHERE id = ?", trouble, int(gone), alert_id
    )
    if gone:
        database.run("DELETE FROM outbox WHERE alert_id = ?", alert_id)


def set_thread(database: Database, alert_id: str, thread: str) -> None:
    database.run("UPDATE alerts SET thread = ? WHERE id = ?", thread, alert_id)


def answer_to(database: Database, table_id: str, move_id: str) -> tuple[bool, str] | None:
    """Whether a request that was sent before went well, and what it was told."""
    sql = "SELECT well, words FROM alert_requests WHERE table_id = ? AND move_id = ?"
    return next(((bool(well), words) for well, words in database.run(sql, table_id, move_id)), None)


def keep_answer(
    database: Database, table_id: str, move_id: str, well: bool, words: str, now: float
) -> None:
    sql = "DELETE FROM alert_requests WHERE table_id = ? AND at < ?"
    database.run(sql, table_id, now - _REQUESTS_KEPT)
    database.run(
        "INSERT INTO alert_requests VALUES (?, ?, ?, ?, ?) ON CONFLICT (table_id, move_id)"
        " DO UPDATE SET well = excluded.well, words = excluded.words",
        table_id, move_id, int(well), words, now,
    )  # fmt: skip
