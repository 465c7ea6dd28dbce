"""PostgreSQL, which several servers can share."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tableside.store.database import Database, Unavailable

_CHANNEL = "tableside"
_SCHEMA_LOCK = 0x7AB1E
# A database that has gone quiet must become an error, not a wait.
_PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 10}


class Postgres(Database):
    bytes_type = "BYTEA"
    clash = psycopg.IntegrityError
    begin_writing = "BEGIN"
    begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: str) -> None:
        try:
            self._settings: dict[str, Any] = _PATIENCE | conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's message would repeat the password.
            raise Unavailable("That PostgreSQL URL is malformed.") from None
        self._connection: psycopg.Connection[Any] | None = None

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
            self._connection = self._connection or psycopg.connect(
                autocommit=True, **self._settings
            )
            cursor = self._connection.execute(sql.replace("?", "%s").encode(), values or None)
            return cursor.fetchall() if cursor.description else []
        except psycopg.IntegrityError:
            raise
        except psycopg.Error as error:
            if self._connection and self._connection.closed:
                self._connection = None
                if may_retry:
                    return self.run(sql, *values)
            raise Unavailable(
                f"The database failed: {str(error).splitlines()[0].rstrip('.')}."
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
                listener = psycopg.connect(autocommit=True, **self._settings)
                listener.execute(b"LISTEN " + _CHANNEL.encode())
            return list({notice.payload for notice in listener.notifies(timeout=0.5, stop_after=1)})

        try:
            while True:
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
