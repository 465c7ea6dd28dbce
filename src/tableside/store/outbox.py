"""Alerts on their way. A server claims an address, so its letters go once each, and in order."""

import secrets

from tableside.kit.records import Record
from tableside.store.database import Database


class Letter(Record):
    id: str
    alert_id: str
    about: str
    """Letters about one wait are withdrawn together when it ends."""
    body: str
    written: float
    tries: int = 0


def put(database: Database, letter: Letter) -> None:
    database.run(
        "INSERT INTO outbox SELECT ?, id, ?, ?, ?, 0 FROM alerts WHERE id = ? AND gone = 0",
        letter.id, letter.about, letter.body, letter.written, letter.alert_id,
    )  # fmt: skip


def withdraw(database: Database, table_id: str, about: str) -> None:
    sql = "DELETE FROM outbox WHERE about = ? AND alert_id IN"
    database.run(f"{sql} (SELECT id FROM alerts WHERE table_id = ?)", about, table_id)


def ready(database: Database, now: float) -> list[str]:
    """The addresses that have a letter waiting, and are neither claimed nor resting."""
    sql = "SELECT id FROM alerts WHERE id IN (SELECT alert_id FROM outbox)"
    rows = database.run(f"{sql} AND claimed_until <= ? AND rests_until <= ?", now, now)
    return [row[0] for row in rows]


def claim(database: Database, alert_id: str, now: float, until: float) -> Letter | None:
    """An address's oldest letter, unless another server has it. A dead server's claim runs out."""
    mark = secrets.token_hex(8)
    database.run(
        "UPDATE alerts SET claim = ?, claimed_until = ? WHERE id = ? AND claimed_until <= ?"
        " AND rests_until <= ? AND id IN (SELECT alert_id FROM outbox)",
        mark, until, alert_id, now, now,
    )  # fmt: skip
    rows = database.run(
        "SELECT outbox.* FROM outbox JOIN alerts ON alerts.id = alert_id"
        " WHERE alert_id = ? AND claim = ? ORDER BY written, outbox.id LIMIT 1",
        alert_id, mark,
    )  # fmt: skip
    if not rows:
        database.run(
            "UPDATE alerts SET claimed_until = 0 WHERE id = ? AND claim = ?", alert_id, mark
        )
    return Letter(*rows[0]) if rows else None


def finish(database: Database, letter: Letter) -> None:
    database.run("DELETE FROM outbox WHERE id = ?", letter.id)
    put_off(database, letter, 0)


def put_off(database: Database, letter: Letter, until: float, *, tried: bool = False) -> None:
    if tried:
        database.run("UPDATE outbox SET tries = tries + 1 WHERE id = ?", letter.id)
    database.run("UPDATE alerts SET claimed_until = ? WHERE id = ?", until, letter.alert_id)


def rest(database: Database, alert_id: str, until: float) -> None:
    """A service's wish to be left alone holds for everyone who uses that address."""
    sql = "UPDATE alerts SET rests_until = ? WHERE url = (SELECT url FROM alerts WHERE id = ?)"
    database.run(sql, until, alert_id)


def rests_until(database: Database, alert_id: str) -> float:
    rows = database.run("SELECT rests_until FROM alerts WHERE id = ?", alert_id)
    return float(rows[0][0]) if rows else 0
