"""A database for the event loop: one thread does all its work, and commits in groups."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from tableside.store.database import PAGE, Append, Database, Row

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call one of the database's methods, on its thread."""
        return await asyncio.wrap_future(self._thread.submit(method, *args, **kwargs))

    async def pages(self, table_id: str, after: int = 0) -> AsyncIterator[list[Row]]:
        while page := await self.call(self.database.page, table_id, after):
            yield page
            if len(page) < PAGE:
                return
            after = page[-1].seq

    async def append(self, append: Append) -> bool:
        """True once the entries are on disk; False if another process got there first."""
        landed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, landed))
        if not self._committer:
            self._committer = asyncio.create_task(self._commit())
        return await asyncio.shield(landed)

    async def _commit(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                results = await self.call(self.database.append, [append for append, _ in group])
            except Exception as error:
                for _, landed in group:
                    landed.set_exception(error)
            else:
                for (_, landed), result in zip(group, results, strict=True):
                    landed.set_result(result)
        self._committer = None

    async def close(self) -> None:
        if self._committer:
            await self._committer
        await self.call(self.database.close)
        self._thread.shutdown()
