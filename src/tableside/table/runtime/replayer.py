"""The indexes of the tables that were last replayed on this server."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from tableside.store.store import Store
from tableside.table.log import history, replays
from tableside.table.state import AnyTable, empty_table

MOST_BYTES = 64 * 1024 * 1024
MOST_TABLES = 50


class Replayer:
    def __init__(self, store: Store, do: Callable[..., Awaitable[Any]]) -> None:
        """`do` runs a function away from the event loop."""
        self._store, self._do = store, do
        self._indexes: dict[str, tuple[replays.Index, asyncio.Lock]] = {}

    async def replay(self, table: AnyTable, at: int | None) -> tuple[replays.Plan, replays.Replay]:
        index = await self._index(table)
        plan, rewordings = index.plan(at), dict(index.rewordings)
        spans = [
            (index.checkpoints[start], await self._bodies(table, start, last))
            for start, last in plan.spans.items()
        ]
        return plan, await self._do(replays.replay, plan, spans, rewordings)

    async def _index(self, table: AnyTable) -> replays.Index:
        """Only the entries that it has not yet seen are folded."""
        known = self._indexes.pop(table.id, None)
        index, lock = self._indexes[table.id] = known or (
            replays.Index(empty_table(table.id, table.game)),
            asyncio.Lock(),
        )
        async with lock:
            while (done := index.version) < table.version:
                last = min(table.version, done - done % replays.EVERY + replays.EVERY)
                bodies = await self._bodies(table, done, last)
                index.add(await self._do(replays.survey, index.head, bodies))
        while len(self._indexes) > 1 and (
            len(self._indexes) > MOST_TABLES
            or sum(each.size for each, _ in self._indexes.values()) > MOST_BYTES
        ):
            del self._indexes[next(iter(self._indexes))]
        return index

    async def _bodies(self, table: AnyTable, after: int, last: int) -> list[bytes]:
        bodies = history.bodies(self._store.database, table.id, after, last)
        return await self._store.call(lambda: list(bodies))
