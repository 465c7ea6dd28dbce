"""The lab's jobs. Each has a process to itself, so none waits for another, and any can be killed."""

import asyncio
import multiprocessing
import os
import sys
import time
import traceback
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tableside.kit.refusal import Refusal
from tableside.lab.answers import Progress
from tableside.lab.simulation import start_worker
from tableside.web.core.limits import TooMuch

T = TypeVar("T")

MOST_SECONDS = 10

SECONDS_TO_BEGIN = 60
"""A new worker's imports can take a slow computer longer than the job may, so they are timed apart."""

MOST_JOBS, MOST_JOBS_EACH = 8, 3

GRACE = 1.0
"""How long a job that is told to stop has, to hand in the runs so far."""

_TICK, _BETWEEN_REPORTS = 0.02, 0.2


def _serve(pipe: Any) -> None:
    start_worker()
    if sys.platform != "win32":
        os.nice(5)  # The tables come first.
    reported = 0.0

    def progress(done: int, wanted: int) -> None:
        nonlocal reported
        if done and pipe.poll():
            raise KeyboardInterrupt
        if not done or time.monotonic() > reported + _BETWEEN_REPORTS:
            reported = time.monotonic()
            pipe.send(("progress", (done, wanted)))

    with suppress(EOFError, OSError):
        while True:
            if (work := pipe.recv()) is None:
                continue  # It told the last job to stop.
            pipe.send(("begun", None))
            try:
                pipe.send(("done", work(progress)))
            except Refusal as refusal:
                pipe.send(("failed", refusal))
            except Exception:
                pipe.send(("failed", RuntimeError(traceback.format_exc())))


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()


class Job(Generic[T]):
    def __init__(self, work: Callable[[Progress], T], seconds: float = MOST_SECONDS) -> None:
        self.work, self.seconds = work, seconds
        self.deadline = time.monotonic() + SECONDS_TO_BEGIN
        self.is_stopped = False

    def begin(self) -> None:
        if not self.is_stopped:
            self.deadline = time.monotonic() + self.seconds

    def stop(self) -> None:
        """Ask for the runs so far. To abandon a job, cancel the task that awaits it."""
        self.is_stopped = True
        self.deadline = min(self.deadline, time.monotonic() + GRACE)


async def _unheard(done: int, wanted: int) -> None:
    pass


class Jobs:
    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, str] = {}

    async def do(
        self, asker: str, job: Job[T], tell: Callable[[int, int], Awaitable[None]] = _unheard
    ) -> T:
        if Counter(self._busy.values())[asker] >= MOST_JOBS_EACH:
            raise TooMuch(f"The lab works on {MOST_JOBS_EACH} of your questions at a time.")
        if len(self._busy) >= MOST_JOBS:
            raise TooMuch(f"The lab works on {MOST_JOBS} questions at a time. Try again shortly.")
        self._idle = [each for each in self._idle if each.process.is_alive()]
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy[worker] = asker
        try:
            kind, value = await _follow(worker, job, tell)
            if not self._idle:
                self._idle.append(worker)  # A warm one saves the next job its imports.
        except (EOFError, OSError):
            raise TooMuch("The worker stopped before it finished. Try again.") from None
        finally:
            del self._busy[worker]
            if worker not in self._idle:
                worker.process.kill()
        if kind == "failed":
            raise value
        return value  # type: ignore[no-any-return]

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.process.kill()


async def _follow(
    worker: _Worker, job: Job[Any], tell: Callable[[int, int], Awaitable[None]]
) -> tuple[str, Any]:
    await asyncio.to_thread(worker.pipe.send, job.work)
    is_told = False
    while True:
        while worker.pipe.poll():
            kind, value = worker.pipe.recv()
            if kind == "begun":
                job.begin()
            elif kind == "progress":
                await tell(*value)
            else:
                return kind, value
        if (left := job.deadline - time.monotonic()) <= 0:
            raise Refusal(
                "Stopped, before there was an answer."
                if job.is_stopped
                else f"There was no answer within the page's limit of {job.seconds:g} seconds. "
                "The command line has no limit."
            )
        if left <= GRACE and not is_told:
            is_told = True
            worker.pipe.send(None)
        await asyncio.sleep(_TICK)
