"""The workers take tables in turn."""

import asyncio
from concurrent.futures import Future

import pytest

from tableside.web.core.limits import TooMuch
from tableside.web.server import workers


class Pool:
    """Its jobs end when a test says so."""

    def __init__(self):
        self.jobs = {}

    def submit(self, job, name):
        self.jobs[name] = Future()
        return self.jobs[name]


async def settled():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_table_with_many_jobs_has_one_process_and_crowds_nobody_out(monkeypatch):
    pool, crew = Pool(), workers.Workers()
    monkeypatch.setattr(workers, "process_pool", lambda _: pool)

    async def ask(table_id, number):
        workers.asking_table.set(table_id)
        return await crew.do(str, f"{table_id}{number}")

    async def crowd():
        busy = [asyncio.create_task(ask("a", n)) for n in range(workers.MOST_JOBS_EACH)]
        other = asyncio.create_task(ask("b", 0))
        await settled()
        with pytest.raises(TooMuch):
            await ask("a", 99)
        busy[0].cancel()
        await settled()
        assert list(pool.jobs) == ["a0", "b0"]
        pool.jobs["b0"].set_result("done")
        assert await other == "done"
        for number in range(len(busy)):
            pool.jobs[f"a{number}"].set_result("")
            await settled()
        assert all(task.done() for task in busy)

    asyncio.run(crowd())
    assert workers.PROCESSES > 1
