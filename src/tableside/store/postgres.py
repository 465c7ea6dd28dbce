"""PostgreSQL, which several servers can share."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tableside.store.database import Append, Corrupt, Database, Unavailable
from tableside.store.postgres_backups import copy_to_schema

_CHANNEL = "tableside"
_SCHEMA_LOCK = 0x7AB1E
# A database that has gone quiet must become an error, not a wait.
_PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
# A server that freezes, or drops off the network, mid-commit holds locks that others wait for.
LONGEST_STALL_MS = 10_000

log = logging.getLogger(__name__)


class Postgres(Database):
    bytes_type = "BYTEA"
    clash = psycopg.IntegrityError
    find_migrations = "SELECT 1 WHERE to_regclass('migrations') IS NOT NULL"

    def __init__(self, url: str) -> None:
        try:
            self._settings: dict[str, Any] = _PATIENCE | conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's message would repeat the password.
            raise Unavailable("That PostgreSQL URL is malformed.") from None
        self._settings["client_encoding"] = "UTF8"
        # Set for each transaction, since a pooler may give each to a different session.
        limit = f"SET LOCAL idle_in_transaction_session_timeout = {LONGEST_STALL_MS}"
        self.begin_writing = f"BEGIN; {limit}"
        self.begin_reading = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {limit}"
        self._is_pooled = False
        self._connection: psycopg.Connection[Any] | None = None

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._settings)
        # A pooler such as PgBouncer greets us with a process id of its own making.
        session = connection.execute("SELECT pg_backend_pid()").fetchone()
        self._is_pooled = session != (connection.info.backend_pid,)
        if self._is_pooled:
            connection.prepare_threshold = None  # The next session would not know the statement.
        return connection

    @property
    def in_transaction(self) -> bool:
        status = psycopg.pq.TransactionStatus
        return bool(
            self._connection
            and self._connection.info.transaction_status in (status.INTRANS, status.INERROR)
        )

    def run(self, sql: str, *values: object) -> list[Any]:
        # Between transactions, a connection that has died is replaced without anyone noticing.
        may_retry = bool(self._connection) and not self.in_transaction
        try:
            self._connection = self._connection or self._connect()
            cursor = self._connection.execute(sql.replace("?", "%s").encode(), values or None)
            return cursor.fetchall() if cursor.description else []
        except psycopg.IntegrityError:
            raise
        except psycopg.Error as error:
            if self._connection and self._connection.closed:
                self._connection = None
                if may_retry:
                    return self.run(sql, *values)
            if isinstance(error, psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted):
                raise Corrupt from error
            cause = str(error).partition("\n")[0].rstrip(".")
            raise Unavailable(f"The database failed: {cause}.") from error

    def append(self, appends: Sequence[Append]) -> list[bool]:
        # Every server takes its tables in the same order, so two groups cannot deadlock.
        order = sorted(range(len(appends)), key=lambda at: appends[at].table_id)
        landed = dict(zip(order, super().append([appends[at] for at in order]), strict=True))
        return [landed[at] for at in range(len(appends))]

    def before_upgrade(self, migration: int) -> None:
        try:
            if made := copy_to_schema(self, migration):
                log.warning("Upgrading the database. It is kept as it was in the schema %s", made)
        except Unavailable as error:
            raise Unavailable(
                "The database needs an upgrade, and is unchanged. No backup could be made in it,"
                f" which takes room, and the privilege CREATE on the database. {error}"
            ) from error

    def lock_schema(self) -> None:
        self.run("SELECT pg_advisory_xact_lock(?)", _SCHEMA_LOCK)

    def announce(self, table_ids: Sequence[str]) -> None:
        self.run("SELECT pg_notify(?, id) FROM unnest(?::text[]) AS id", _CHANNEL, list(table_ids))

    async def hints(self) -> AsyncIterator[list[str]]:
        listener: psycopg.Connection[Any] | None = None

        def wait() -> list[str]:
            nonlocal listener
            if not listener or listener.closed:
                listener = self._connect()
                listener.execute(b"LISTEN " + _CHANNEL.encode())
            return list({notice.payload for notice in listener.notifies(timeout=0.5, stop_after=1)})

        try:
            # Behind a pooler, LISTEN would stay with a session that others are then given.
            while not self._is_pooled:
                try:
                    if changed := await asyncio.to_thread(wait):
                        yield changed
                except psycopg.Error:
                    await asyncio.sleep(1)  # Polling covers the gap.
        finally:
            with suppress(psycopg.Error):
                if listener:
                    await asyncio.to_thread(listener.close)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
