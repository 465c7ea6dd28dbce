"""Opens the tables whose deadlines have passed. Opening one makes the moves that are overdue."""

import asyncio
from collections.abc import Awaitable, Callable

from tableside.store.database import Unavailable
from tableside.table.core.clock import now
from tableside.table.core.faults import log_once
from tableside.table.core.room import Room
from tableside.table.core.runtime import Storage

TICK_SECONDS = 1.0
RETRY_SECONDS = 60


class Timekeeper:
    def __init__(self, store: Storage, open_room: Callable[[str], Awaitable[Room]]) -> None:
        self._store, self._open_room = store, open_room

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await self.tick()
            except Unavailable:
                continue  # The lobby's polling reports it.
            except Exception as error:
                log_once("Deadlines could not be checked, and will be tried again", error)

    async def tick(self) -> None:
        store, database = self._store, self._store.database
        for table_id, was in await store.call(database.overdue, now()):
            try:
                room = await self._open_room(table_id)
                if room.is_held_up:
                    return  # Its time stays overdue, so it moves as soon as there is room.
                due = room.table.wakes_at
            except Unavailable:
                raise
            except Exception as error:
                log_once(f"Table {table_id} could not be opened for its deadline", error)
                due = was
            # A table that could not move steps aside, so that it holds up no other.
            if 0 < due <= was:
                due = now() + RETRY_SECONDS
            await store.call(database.replace_due, table_id, was, due)
