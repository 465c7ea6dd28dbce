"""Heavy work, in processes of its own, so that no table waits for it."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from tableside.lab.simulation import process_pool
from tableside.web.limits import TooMuch

P = ParamSpec("P")
T = TypeVar("T")

MOST_JOBS = 8


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0

    async def do(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if self._jobs >= MOST_JOBS:
            raise TooMuch(f"The server does {MOST_JOBS} heavy jobs at a time. Try again shortly.")
        # One core is left for the tables.
        self._pool = self._pool or process_pool(max(1, min(4, (os.cpu_count() or 1) - 1)))
        self._jobs += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(job, *args, **kwargs))
        except BrokenExecutor:
            self._pool = None
            raise TooMuch("The worker stopped before it finished. Try again.") from None
        finally:
            self._jobs -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
