"""Heavy work, in processes of its own, so that no table waits for it."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from tableside.lab.simulation import process_pool
from tableside.web.core.limits import TooMuch
from tableside.web.core.site import asking_table

P = ParamSpec("P")

T = TypeVar("T")

MOST_JOBS_EACH, MOST_JOBS = 8, 64

# One core is left for the tables. There are always two, so that no table's job has them all.
PROCESSES = max(2, min(4, (os.cpu_count() or 1) - 1))


class _Line:
    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.jobs = 0


class Workers:
    """A table has one job with the processes at a time. Its next goes behind other tables'."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lines: dict[str, _Line] = {}

    async def do(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        table_id = asking_table.get()
        line = self._join(table_id)
        try:
            async with line.turn:
                self._pool = self._pool or process_pool(PROCESSES)
                running = asyncio.wrap_future(self._pool.submit(job, *args, **kwargs))
                try:
                    return await asyncio.shield(running)
                except asyncio.CancelledError:
                    await asyncio.wait([running])  # Giving up frees no process, and so no turn.
                    raise
        except BrokenExecutor:
            self._pool = None
            raise TooMuch("The worker stopped before it finished. Try again.") from None
        finally:
            line.jobs -= 1
            if not line.jobs:
                del self._lines[table_id]

    def _join(self, table_id: str) -> _Line:
        line = self._lines.get(table_id) or _Line()
        if line.jobs >= MOST_JOBS_EACH:
            raise TooMuch(f"A table has {MOST_JOBS_EACH} heavy jobs at a time. Try again shortly.")
        if sum(each.jobs for each in self._lines.values()) >= MOST_JOBS:
            raise TooMuch(f"The server has {MOST_JOBS} heavy jobs at a time. Try again shortly.")
        line.jobs += 1
        self._lines[table_id] = line
        return line

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
