"""What a table is given by whatever runs it: a server, the terminal or a browser."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import Any, ParamSpec, Protocol, TypeVar

from tableside.kit import Chance
from tableside.store.database import Append, Database, Row
from tableside.table.core.entries import AnyEntry
from tableside.table.core.feature import Features
from tableside.table.core.state import AnyTable

P = ParamSpec("P")
T = TypeVar("T")


class Storage(Protocol):
    """A database for the event loop. `tableside.store.store.Store` gives it a thread."""

    database: Database

    async def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...

    def append(self, append: Append) -> Awaitable[bool]: ...

    def pages(self, table_id: str, after: int = 0) -> AsyncIterator[list[Row]]: ...

    def for_other_threads(self) -> Database: ...


class Service:
    """Something that a runtime offers to features. It hears of each commit that is made here."""

    def committed(self, table: AnyTable, entries: Sequence[AnyEntry]) -> None:
        pass


class Runtime:
    def __init__(
        self,
        features: Features,
        store: Storage,
        chance: Chance | None = None,
        aside: Callable[..., Awaitable[Any]] = asyncio.to_thread,
    ) -> None:
        """`aside` runs slow work. Each table gets secure chance, unless one is given for all."""
        self.features, self.store, self.chance, self.aside = features, store, chance, aside
        self.services: list[Service] = []


async def at_once(method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return method(*args, **kwargs)


class InlineStore:
    """For a runtime with no threads, whose `aside` is `at_once`."""

    def __init__(self, database: Database) -> None:
        self.database = database

    async def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return method(*args, **kwargs)

    async def append(self, append: Append) -> bool:
        return self.database.append([append])[0]

    async def pages(self, table_id: str, after: int = 0) -> AsyncIterator[list[Row]]:
        while page := self.database.page(table_id, after):
            yield page
            after = page[-1].seq

    def for_other_threads(self) -> Database:
        return self.database
