"""Many runs, over any number of workers, with one result for one seed."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from math import inf

from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal
from tableside.lab.breakdowns import Row, rows_of
from tableside.lab.runs import Experiment, run_many
from tableside.lab.tallies import Estimate, Tally

__all__ = ["Estimate", "Results", "check_runs", "process_pool", "simulate", "workers_for"]

MOST_RUNS = 10_000_000
MOST_WORKERS = 61  # What Windows allows a process pool.
BATCH = 25


class Results(Record):
    runs: int
    finished: int
    moves: int
    measures: dict[str, Estimate]
    breakdowns: dict[str, tuple[Row, ...]] = {}


def check_runs(runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise Malformed(f"runs: must be from 1 to {MOST_RUNS:,}")


def simulate(
    plans: list[Experiment],
    runs: int,
    executor: Executor | None = None,
    ahead: int = 64,
    on_progress: Callable[[int], None] = lambda done: None,
    seconds: float | None = None,
) -> list[Results]:
    """Run each plan on the same seeds. Ctrl-C, or `seconds`, stops it and keeps the runs so far."""
    deadline = time.monotonic() + (seconds or inf)
    check_runs(runs)
    tallies = [Tally() for _ in plans]
    with suppress(KeyboardInterrupt):
        for batch in _batches(
            plans, runs, executor, ahead, 1 if seconds else max(1, BATCH // len(plans))
        ):
            for tally, more in zip(tallies, batch, strict=True):
                tally.add(more)
            on_progress(tallies[0].runs)
            if time.monotonic() > deadline:
                break
    return [_results(plan, tally) for plan, tally in zip(plans, tallies, strict=True)]


def _run_batch(plans: list[Experiment], numbers: range) -> list[Tally]:
    return [run_many(plan, numbers) for plan in plans]


def _batches(
    plans: list[Experiment], runs: int, executor: Executor | None, ahead: int, size: int
) -> Iterator[list[Tally]]:
    """Only `ahead` batches are ever outstanding, so memory does not grow with the runs."""
    pending: deque[Future[list[Tally]]] = deque()
    try:
        for start in range(0, runs, size):
            numbers = range(start, min(runs, start + size))
            if not executor:
                yield _run_batch(plans, numbers)
                continue
            pending.append(executor.submit(_run_batch, plans, numbers))
            if len(pending) >= ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _results(plan: Experiment, tally: Tally) -> Results:
    measures = {
        name: tally.rate(name) if name.endswith("_rate") else tally.mean(name)
        for name in plan.measures
        if tally.finished
    }
    return Results(tally.runs, tally.finished, tally.moves, measures, rows_of(plan, tally))


def start_worker() -> None:
    # Ctrl-C is for the parent, which keeps the results.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def process_pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), start_worker)


@contextmanager
def workers_for(
    runs: int, workers: int | None = None, scheduler: str = ""
) -> Iterator[tuple[Executor | None, int]]:
    """An executor, if one is worth starting, and how many batches to keep it fed with."""
    if scheduler:
        try:
            from distributed import Client
        except ImportError:
            raise Refusal(
                "--scheduler needs Dask: pip install '.[cluster]' in the project."
            ) from None
        with Client(scheduler, timeout=10) as client:  # type: ignore[no-untyped-call]
            yield client.get_executor(pure=False), 4 * max(1, sum(client.nthreads().values()))
        return
    workers = min(workers or os.cpu_count() or 1, MOST_WORKERS, runs // (2 * BATCH))
    if workers < 2:
        yield None, 1
        return
    with process_pool(workers) as pool:
        yield pool, 4 * workers
