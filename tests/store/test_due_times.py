"""Deadlines at tables that no server has open."""

import asyncio
from contextlib import closing

import pytest

from tableside.kit import Chance
from tableside.store.copying import copy
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.timekeeper import RETRY_SECONDS, Timekeeper
from tableside.table.features.deadlines.feature import SetDeadline
from tableside.table.features.deadlines.state import Clocks
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.safety.feature import Pause
from tests.support.clock import clock  # noqa: F401


@pytest.fixture
def time(request):
    return request.getfixturevalue("clock")


def found(database, *requests):
    async def run():
        room, token = await open_table(
            Lobby(Runtime(FEATURES, Store(database), Chance(0))), NewTable("deeds", "Ann", bots=2)
        )
        for number, request in enumerate(requests):
            await room.send(token, Message(str(number), request=request))
        return room.table.id

    return asyncio.run(run())


def tick(*databases):
    """One tick of a newly started server on each. Returns the tables that they opened."""

    async def run():
        lobbies = [Lobby(Runtime(FEATURES, Store(database), Chance(0))) for database in databases]
        await asyncio.gather(*(Timekeeper(each.store, each.room).tick() for each in lobbies))
        return {table_id for each in lobbies for table_id in each.rooms}

    return asyncio.run(run())


def missed(database, table_id):
    return sum(b"time_ran_out" in row.body for row in database.rows(table_id))


def test_two_servers_open_only_the_overdue_table_and_move_once(database, rival, time):
    due = found(database, SetDeadline(5))
    found(database)
    found(database, SetDeadline(6))
    found(database, SetDeadline(5), Pause())
    time.now += 299
    assert not tick(database, rival)
    time.now += 1
    assert tick(database, rival) == {due}
    assert missed(database, due) == 1
    assert Clocks.of(history.load(database, due, FEATURES)).resting
    assert not database.overdue(time.now)


def test_a_backup_keeps_its_deadlines(database, tmp_path, time):
    due = found(database, SetDeadline(5))
    with closing(open_database(str(tmp_path / "copy.db"))) as backup:
        copy(database, backup)
        time.now += 300
        tick(backup)
        assert missed(backup, due) == 1


def test_a_damaged_table_steps_aside_and_a_deleted_one_is_forgotten(database, time):
    damaged, sound = (found(database, SetDeadline(minutes)) for minutes in (1, 2))
    database.run("UPDATE entries SET body = ? WHERE table_id = ?", b"{", damaged)
    time.now += 120
    assert tick(database) == {sound}
    assert database.due(damaged) == time.now + RETRY_SECONDS
    database.delete(damaged)
    assert not database.due(damaged)
