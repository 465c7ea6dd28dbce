import asyncio
import os
import time

import pytest

from tableside.kit.refusal import Refusal
from tableside.web.core.limits import TooMuch
from tableside.web.features.lab.jobs import MOST_JOBS_EACH, Job, Jobs


def deaf(progress):
    """Like exact odds, it never looks up from its work."""
    progress(0, os.getpid())
    time.sleep(600)


def counting(progress):
    done = 0
    try:
        while True:
            progress(done := done + 1, 0)
    except KeyboardInterrupt:
        return done


def quick(progress):
    return 42


def with_jobs(story):
    jobs = Jobs()
    try:
        asyncio.run(story(jobs))
    finally:
        jobs.close()


def test_a_job_that_never_looks_up_is_killed_at_its_limit():
    async def story(jobs):
        task = asyncio.create_task(jobs.do("ann", Job(deaf, 0.3)))
        await asyncio.sleep(0)
        [worker] = jobs._busy
        with pytest.raises(Refusal, match=r"limit of 0\.3 seconds"):
            await task
        worker.process.join(30)
        assert worker.process.exitcode

    with_jobs(story)


class SlowToArrive:
    """As a job's imports are, in a new worker."""

    def __reduce__(self):
        return arrive, ()


def arrive():
    time.sleep(2.5)
    return quick


def test_a_workers_start_is_not_counted_against_its_first_job():
    async def story(jobs):
        assert await jobs.do("ann", Job(SlowToArrive(), 2)) == 42

    with_jobs(story)


def test_slow_jobs_hold_up_nobody_and_die_when_abandoned():
    async def story(jobs):
        slow = [asyncio.create_task(jobs.do("ann", Job(deaf, 600))) for _ in range(MOST_JOBS_EACH)]
        await asyncio.sleep(0)
        workers = list(jobs._busy)
        with pytest.raises(TooMuch, match="your questions"):
            await jobs.do("ann", Job(quick))
        assert await jobs.do("bo", Job(quick, 600)) == 42
        for task, worker in zip(slow, workers, strict=True):
            task.cancel()
            await asyncio.wait([task])
            worker.process.join(30)
            assert worker.process.exitcode

    with_jobs(story)


def test_a_job_near_its_limit_hands_in_its_work_and_the_next_starts_afresh(monkeypatch):
    monkeypatch.setattr("tableside.web.features.lab.jobs.GRACE", 120)

    async def story(jobs):
        job = Job(counting, 600)

        async def run_out(done, wanted):
            job.deadline = min(job.deadline, time.monotonic() + 120)

        assert await jobs.do("ann", job, run_out) > 0
        assert await jobs.do("ann", Job(quick, 600)) == 42

    with_jobs(story)
