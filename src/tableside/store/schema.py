"""The database's tables, as the steps that make them."""

import re
from collections.abc import Sequence

# Each migration is a list of statements, and its number is its place here. Only ever add to it.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE tables (id TEXT PRIMARY KEY, game TEXT NOT NULL)",
        """CREATE TABLE entries (
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            move_id TEXT NOT NULL,
            body {bytes} NOT NULL,
            PRIMARY KEY (table_id, seq),
            UNIQUE (table_id, move_id))""",
        """CREATE TABLE snapshots (
            table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
            stamp TEXT NOT NULL,
            body {bytes} NOT NULL)""",
    ),
    (
        """CREATE TABLE deadlines (
            table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
            due BIGINT NOT NULL)""",
        "CREATE INDEX deadlines_by_due ON deadlines (due)",
    ),
    (
        "CREATE TABLE server_keys (name TEXT PRIMARY KEY, body {bytes} NOT NULL)",
        """CREATE TABLE alerts (
            id TEXT PRIMARY KEY,
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            person INTEGER NOT NULL,
            kind TEXT NOT NULL,
            url TEXT NOT NULL,
            p256dh TEXT NOT NULL,
            auth TEXT NOT NULL,
            origin TEXT NOT NULL,
            trouble TEXT NOT NULL,
            gone INTEGER NOT NULL,
            added DOUBLE PRECISION NOT NULL,
            claim TEXT NOT NULL DEFAULT '',
            claimed_until DOUBLE PRECISION NOT NULL DEFAULT 0,
            rests_until DOUBLE PRECISION NOT NULL DEFAULT 0,
            UNIQUE (table_id, person, url))""",
        """CREATE TABLE outbox (
            id TEXT PRIMARY KEY,
            alert_id TEXT NOT NULL REFERENCES alerts (id) ON DELETE CASCADE,
            about TEXT NOT NULL,
            body TEXT NOT NULL,
            written DOUBLE PRECISION NOT NULL,
            tries INTEGER NOT NULL)""",
        "CREATE INDEX outbox_by_alert ON outbox (alert_id)",
        """CREATE TABLE alert_watches (
            table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
            seen INTEGER NOT NULL,
            due DOUBLE PRECISION,
            body TEXT NOT NULL,
            turn TEXT NOT NULL)""",
        """CREATE TABLE alert_requests (
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            move_id TEXT NOT NULL,
            well INTEGER NOT NULL,
            words TEXT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (table_id, move_id))""",
        """CREATE TABLE sightings (
            table_id TEXT NOT NULL REFERENCES alert_watches (table_id) ON DELETE CASCADE,
            person INTEGER NOT NULL,
            page TEXT NOT NULL,
            said DOUBLE PRECISION NOT NULL,
            until DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (table_id, person, page))""",
    ),
    (
        """CREATE TABLE kept (
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            shelf TEXT NOT NULL,
            number INTEGER NOT NULL,
            readers TEXT NOT NULL,
            owner INTEGER,
            body {bytes} NOT NULL,
            PRIMARY KEY (table_id, shelf, number))""",
    ),
    (
        """CREATE TABLE chests (
            chest TEXT NOT NULL,
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            sealed {bytes} NOT NULL,
            PRIMARY KEY (chest, table_id))""",
    ),
    (
        """CREATE TABLE pieces (
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            digest TEXT NOT NULL,
            body {bytes} NOT NULL,
            PRIMARY KEY (table_id, digest))""",
    ),
    ("ALTER TABLE alerts ADD COLUMN thread TEXT NOT NULL DEFAULT ''",),
    (
        """CREATE TABLE drafts (
            id TEXT PRIMARY KEY,
            writer TEXT NOT NULL,
            game TEXT NOT NULL,
            revision INTEGER NOT NULL,
            saved DOUBLE PRECISION NOT NULL,
            cover {bytes} NOT NULL,
            body {bytes} NOT NULL)""",
        "CREATE INDEX drafts_by_writer ON drafts (writer)",
        """CREATE TABLE shared_drafts (
            draft_id TEXT PRIMARY KEY REFERENCES drafts (id) ON DELETE CASCADE,
            code TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            file TEXT NOT NULL)""",
    ),
)


def tables_made_by(migrations: Sequence[Sequence[str]]) -> set[str]:
    statements = " ".join(statement for each in migrations for statement in each)
    return set(re.findall(r"CREATE TABLE (\w+)", statements))
