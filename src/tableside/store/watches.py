"""For each table with alerts: how far its log has been read, and who has it in view."""

import secrets
from collections.abc import Sequence

from tableside.kit.records import Record
from tableside.store.database import Database

_SIGHTINGS_KEPT = 60


class Watch(Record):
    table_id: str
    seen: int
    """The last entry that has been looked at."""
    due: float | None
    """When to look again, even if nothing happens."""
    body: str
    turn: str
    """Changes with each write, so that only one server acts on what it read."""


class Sighting(Record):
    table_id: str
    person: int
    page: str
    said: float
    until: float


def watched(database: Database, now: float) -> dict[str, bool]:
    """Every table with alerts, and whether it needs a look."""
    head = "SELECT max(seq) FROM entries WHERE entries.table_id = alert_watches.table_id"
    sql = f"SELECT table_id, due <= ? OR seen < ({head}) FROM alert_watches"
    return {table_id: bool(is_due) for table_id, is_due in database.run(sql, now)}


def watch(database: Database, table_id: str) -> Watch | None:
    rows = database.run("SELECT * FROM alert_watches WHERE table_id = ?", table_id)
    return Watch(*rows[0]) if rows else None


def advance(database: Database, was: Watch, seen: int, due: float | None, body: str) -> bool:
    """False if another server got there first."""
    turn = secrets.token_hex(8)
    database.run(
        "UPDATE alert_watches SET seen = ?, due = ?, body = ?, turn = ?"
        " WHERE table_id = ? AND turn = ?",
        seen, due, body, turn, was.table_id, was.turn,
    )  # fmt: skip
    return bool((now := watch(database, was.table_id)) and now.turn == turn)


def end(database: Database, was: Watch) -> None:
    sql = "DELETE FROM alert_watches WHERE table_id = ? AND turn = ?"
    database.run(sql, was.table_id, was.turn)


def sightings(database: Database, table_id: str) -> list[Sighting]:
    rows = database.run("SELECT * FROM sightings WHERE table_id = ?", table_id)
    return [Sighting(*row) for row in rows]


def keep_sightings(database: Database, news: Sequence[Sighting], now: float) -> None:
    with database.transaction():
        for each in news:
            database.run(
                "INSERT INTO sightings SELECT table_id, ?, ?, ?, ? FROM alert_watches"
                " WHERE table_id = ? ON CONFLICT (table_id, person, page) DO UPDATE"
                " SET said = excluded.said, until = excluded.until"
                " WHERE excluded.said >= sightings.said",
                each.person, each.page, each.said, each.until, each.table_id,
            )  # fmt: skip
    database.run("DELETE FROM sightings WHERE until > 0 AND until < ?", now - _SIGHTINGS_KEPT)
