"""The tables that this process has open."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from tableside.kit import Chance
from tableside.kit.game import AnyGame
from tableside.store.database import Append, Unavailable
from tableside.table.core import bots, history, snapshots, tokens
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import Damaged
from tableside.table.core.room import Room
from tableside.table.core.runtime import Runtime
from tableside.table.core.state import AnyTable, empty_table
from tableside.table.core.timekeeper import Timekeeper

POLL_SECONDS = 1.0
LINGER_SECONDS = 5.0
log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.store = runtime, runtime.store
        self.rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def found(
        self, game: AnyGame, decide: Callable[[AnyTable, Chance], Draft], *, slow: bool = False
    ) -> tuple[Room, str]:
        """Make a table from its first entry. Returns it, and the host's token."""
        room = Room(self.runtime, empty_table(tokens.new_table_id(), game, self.runtime.features))
        receipt = await room.commit("#1", decide, slow=slow)
        self.rooms[room.table.id] = room
        log.info("Table %s opened for %s", room.table.id, room.table.game_key)
        return room, receipt.token

    async def room(self, table_id: str, *, fresh: bool = True) -> Room:
        """An open table. Only a reader needs it `fresh`: a writer finds out as it commits."""
        room = self.rooms.get(table_id)
        if not room:
            is_late = table_id in self._loading
            # Shielded, so that someone who gives up does not stop it for the others.
            room = await asyncio.shield(self._loading.get(table_id) or self._start_load(table_id))
            if is_late and fresh:  # The log may have been read before this reader asked.
                await room.refresh()
        elif fresh:
            await room.refresh()
        room.used_at = time.monotonic()
        return room

    async def delete(self, table_id: str, successors: Sequence[Append] = ()) -> None:
        await self.store.call(self.store.database.delete, table_id, successors)
        self._close(table_id)
        log.info("Table %s deleted", table_id)

    def _start_load(self, table_id: str) -> asyncio.Task[Room]:
        def finish(task: asyncio.Task[Room]) -> None:
            del self._loading[table_id]
            if not task.cancelled():
                task.exception()  # Whoever still waits is told. There may be nobody.

        task = self._loading[table_id] = asyncio.create_task(self._load(table_id))
        task.add_done_callback(finish)
        return task

    async def _load(self, table_id: str) -> Room:
        store, database = self.store, self.store.database
        cached, size = await store.call(
            history.starting_point, database, table_id, self.runtime.features
        )
        counted = await self._size_up_to(cached) if size is None else size
        room = Room(self.runtime, cached, counted)
        await room.refresh()
        behind = history.begun(room.table).version - cached.version
        if size is None or behind > 2 * snapshots.EVERY:
            snapshot = snapshots.pack(room.table, room.size)
            try:
                await store.call(database.keep_snapshot, table_id, *snapshot)
            except (Unavailable, database.clash) as error:  # Reading goes on with a full disk.
                log.warning("Table %s has no snapshot, so it opens slowly. %s", table_id, error)
        try:
            for opens in self.runtime.features.opens:
                await store.call(opens, database, room.table)
        except (Unavailable, database.clash) as error:
            log.warning("Table %s keeps its old rows for now. %s", table_id, error)
        room.used_at = time.monotonic()
        return self.rooms.setdefault(table_id, room)

    async def _size_up_to(self, table: AnyTable) -> int:
        """An imported table's snapshot does not say."""
        size = 0
        async for page in self.store.pages(table.id):
            size += sum(len(row.body) for row in page if row.seq <= table.version)
        return size

    def _close(self, table_id: str) -> None:
        if room := self.rooms.pop(table_id, None):
            room.close()

    async def tend(self) -> None:
        """For ever: follow other processes' writes, keep deadlines, and forget idle tables."""
        await asyncio.gather(
            self._keep_polling(), self._take_hints(), Timekeeper(self.store, self.room).keep()
        )

    async def _keep_polling(self) -> None:
        was_down = False
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                await self.poll()
                was_down = False
            except Unavailable as error:
                if not was_down:
                    log.warning("%s", error)
                was_down = True
            except Exception:
                log.exception("Polling failed, and will be tried again")

    async def _take_hints(self) -> None:
        async for table_ids in self.store.database.hints():
            with suppress(Exception):  # The next poll meets the same fault, and logs it.
                await self.poll(table_ids)

    async def poll(self, table_ids: list[str] | None = None) -> None:
        for table_id, room in list(self.rooms.items()) if table_ids is None else ():
            if not room.busy and time.monotonic() - room.used_at > LINGER_SECONDS:
                del self.rooms[table_id]
        open_ids = [i for i in table_ids or self.rooms if i in self.rooms]
        heads = await self.store.call(self.store.database.heads, open_ids)
        for table_id in open_ids:
            if table_id not in heads:
                self._close(table_id)
            elif (found := self.rooms.get(table_id)) and (
                heads[table_id] > found.table.version
                or found.is_held_up
                or bots.waiting_bot(found.table) is not None
            ):
                try:
                    await found.refresh()
                except Damaged as error:
                    log.error("Table %s: %s", table_id, error)
                    self._close(table_id)
