"""A database for the event loop: one thread does all its work, and commits in groups."""

import asyncio
import queue
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

from tableside.store.database import PAGE, PAGE_BYTES, Append, Database, Row, Unavailable

_CLOSING_SECONDS = 10

P = ParamSpec("P")
T = TypeVar("T")

_Job = tuple[Append | Callable[[], object], "asyncio.Future[Any]"]
_Outcome = tuple["asyncio.Future[Any]", object, Exception | None]


class Store:
    def __init__(self, database: Database) -> None:
        self.database, self.is_closing = database, False
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        threading.Thread(target=self._work, name="store", daemon=True).start()

    async def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call one of the database's methods, on its thread."""
        result: T = await self._submit(partial(method, *args, **kwargs))
        return result

    def for_other_threads(self) -> Database:
        """The database for reading on some other thread. Only each query runs on its own."""
        return _Proxy(self)

    def append(self, append: Append) -> "asyncio.Future[bool]":
        """True once the entries are on disk; False if another process got there first."""
        return self._submit(append)

    async def pages(self, table_id: str, after: int = 0) -> AsyncIterator[list[Row]]:
        while page := await self.call(self.database.page, table_id, after):
            yield page
            if len(page) < PAGE and sum(len(row.body) for row in page) < PAGE_BYTES:
                return
            after = page[-1].seq

    async def close(self) -> None:
        self.is_closing = True
        with suppress(TimeoutError):  # A frozen database must not keep the server from stopping.
            await asyncio.wait_for(self.call(self.database.close), _CLOSING_SECONDS)
        self._jobs.put(None)

    def _submit(self, job: Append | Callable[[], object]) -> "asyncio.Future[Any]":
        done = asyncio.get_running_loop().create_future()
        self._jobs.put((job, done))
        return done

    def _work(self) -> None:
        while first := self._jobs.get():
            # Whatever arrived during the last commit shares the next one.
            jobs = [first, *filter(None, (self._jobs.get() for _ in range(self._jobs.qsize())))]
            appends = [(job, done) for job, done in jobs if isinstance(job, Append)]
            if appends:
                landed, error = _attempt(partial(self.database.append, [job for job, _ in appends]))
                _deliver(
                    [(done, landed and landed[at], error) for at, (_, done) in enumerate(appends)]
                )
            for job, done in jobs:
                if not isinstance(job, Append):
                    _deliver([(done, *_attempt(job))])


class _Proxy(Database):
    in_transaction = False

    def __init__(self, store: Store) -> None:
        self._store, self._loop = store, asyncio.get_running_loop()
        self._loop_thread = threading.get_ident()

    def run(self, sql: str, *values: object) -> list[Any]:
        if threading.get_ident() == self._loop_thread:
            raise RuntimeError("The event loop cannot wait for the database.")
        if self._store.is_closing:
            raise Unavailable("The server is stopping.")
        query = self._store.call(self._store.database.run, sql, *values)
        return asyncio.run_coroutine_threadsafe(query, self._loop).result()

    def close(self) -> None:
        """The store closes the connection."""

    def before_upgrade(self, migration: int) -> None:
        """The store's database is upgraded as it opens."""


def _attempt(job: Callable[[], T]) -> tuple[T | None, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error


def _deliver(outcomes: list[_Outcome]) -> None:
    with suppress(RuntimeError):  # The loop has closed, having given up waiting.
        outcomes[0][0].get_loop().call_soon_threadsafe(_resolve, outcomes)


def _resolve(outcomes: list[_Outcome]) -> None:
    for done, result, error in outcomes:
        if done.cancelled():
            continue
        if error:
            done.set_exception(error)
        else:
            done.set_result(result)
