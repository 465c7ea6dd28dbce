"""What a running server does for its database, apart from play."""

import asyncio
import logging
import time
from pathlib import Path

from tableside.store import backups
from tableside.store.database import Database, Unavailable
from tableside.store.opening import default_location
from tableside.store.sqlite import SQLite
from tableside.store.store import Store

PATIENCE_SECONDS = 3.0
_BETWEEN_TRIALS_SECONDS = 0.25
_BETWEEN_LOOKS_SECONDS = 60 * 60

log = logging.getLogger(__name__)


class Health:
    """Whether a move could be stored now. However many ask, one trial write runs at a time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._trial: asyncio.Task[str] | None = None
        self._next_at = 0.0

    async def check(self) -> None:
        """Raises `Unavailable` if not."""
        if not self._trial or self._trial.done():
            self._trial = asyncio.create_task(self._trouble())
        done, _ = await asyncio.wait([self._trial], timeout=PATIENCE_SECONDS)
        if not done:
            raise Unavailable(f"The database has not answered in {PATIENCE_SECONDS:g} seconds.")
        if trouble := done.pop().result():
            raise Unavailable(trouble)

    async def _trouble(self) -> str:
        await asyncio.sleep(self._next_at - time.monotonic())
        try:
            await self._store.call(self._store.database.try_writing)
        except Unavailable as error:
            return str(error)
        finally:
            self._next_at = time.monotonic() + _BETWEEN_TRIALS_SECONDS
        return ""


async def back_up_daily(database: Database) -> None:
    """For ever, if it is the default database. Whoever chose another has their own plans."""
    if not (isinstance(database, SQLite) and database.path == Path(default_location())):
        return
    while True:
        try:
            await asyncio.to_thread(backups.daily, database.path, time.strftime("%Y-%m-%d"))
        except Unavailable as error:
            log.warning("%s", error)
        await asyncio.sleep(_BETWEEN_LOOKS_SECONDS)
