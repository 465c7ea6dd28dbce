import asyncio
import sys
from threading import Event

import pytest

from tableside.store.database import Unavailable
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.store.upkeep import Health
from tests.store.served import served
from tests.support.killing import survive_kills
from tests.support.server import Server
from tests.web.visitors import say

pytestmark = pytest.mark.filterwarnings("ignore::litestar.exceptions.LitestarDeprecationWarning")


def test_no_acknowledged_move_is_lost_or_doubled_when_the_server_is_killed(location):
    with Server(location, "--move-rate", "0") as server:
        assert survive_kills(server, kills=2, tables=3) >= 6


def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(tmp_path):
    with served(open_database(str(tmp_path / "tables.db"))) as server:
        ann = server.table("deeds", bots=2)
        before, speech = ann.view(), {"id": "1", "request": say("李" * 2000)}
        server.run("PRAGMA max_page_count = 1")  # SQLite takes this to mean no more than it has.
        refused = ann.post(**speech)
        assert (refused.status_code, "database is full" in refused.json()["reason"]) == (503, True)
        assert (ann.view(), server.health) == (before, 503)
        server.run("PRAGMA max_page_count = 10000")
        assert server.health == 200
        assert ann.post(**speech).json() == {"version": before["version"] + 1}
        ann.move()


def test_a_read_only_database_opens_and_is_read_with_no_snapshot(location, monkeypatch):
    with served(open_database(location)) as server:
        ann = server.table("deeds", bots=2)
        for _ in range(3):
            ann.request("say", text="Hello")
        before = ann.view()
        server.http.get(ann.url)
        cookies = server.http.cookies
    monkeypatch.setattr("tableside.table.core.snapshots.EVERY", 1)  # Loading would now store one.
    database = open_database(location)
    database.run("DELETE FROM snapshots")
    database.run(
        "SET default_transaction_read_only = on" if "://" in location else "PRAGMA query_only = ON"
    )
    database.migrate()
    with served(database) as server:
        ann.server, server.http.cookies = server, cookies
        assert ann.id in server.http.get("/").text
        assert (ann.view(), server.health) == (before, 503)


def test_health_gives_up_on_a_frozen_database_and_piles_no_work_on_it(tmp_path, monkeypatch):
    database, thaw, trials = open_database(str(tmp_path / "tables.db")), Event(), []
    monkeypatch.setattr(database, "try_writing", lambda: trials.append(thaw.wait(30)))
    monkeypatch.setattr("tableside.store.upkeep.PATIENCE_SECONDS", 0.01)

    async def ask():
        store = Store(database)
        health = Health(store)
        for _ in range(3):
            with pytest.raises(Unavailable, match="has not answered"):
                await health.check()
        monkeypatch.undo()
        thaw.set()
        await health.check()
        await store.close()

    asyncio.run(ask())
    assert trials == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_new_database(tmp_path):
    database = open_database(str(tmp_path / "tables.db"))
    assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("tables.db*")} == {0o600}
    database.close()


def test_commits_reach_the_drive_on_macos_too(tmp_path):
    database = open_database(str(tmp_path / "tables.db"))
    assert database.run("PRAGMA fullfsync") == [(1,)]
    database.close()
