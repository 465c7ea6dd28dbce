"""What a table's files cost, and what happens when a table or its disk is full."""

import asyncio
import gc
import threading
import weakref
from contextlib import closing, suppress

import pytest

from tableside.kit import Chance, Refusal, files
from tableside.store.copying import copy
from tableside.store.database import Unavailable
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import capacity, documents, history, snapshots, tokens
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.state import empty_table, plot_of
from tableside.table.core.timekeeper import Timekeeper
from tableside.table.features.adventures.feature import StartAdventure
from tableside.table.features.archives import exporting, importing
from tableside.table.features.characters.feature import BringFile
from tableside.table.features.chat.feature import Narrate, Say
from tableside.table.features.deadlines.feature import SetDeadline
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.packs.feature import LoadPack
from tableside.table.features.preparation.feature import Prepare
from tableside.table.features.proof.feature import NewLink
from tableside.table.features.take_backs.feature import TakeBack
from tests.store.served import served
from tests.support import clock as clocks
from tests.support.large import long_adventure

clock = clocks.clock
pytestmark = pytest.mark.filterwarnings("ignore::litestar.exceptions.LitestarDeprecationWarning")
LONG = long_adventure()


class Host:
    """Someone with a table of their own."""

    def __init__(self, database, runner, game="deeds", **wish):
        self.run, self.lobby = runner.run, Lobby(Runtime(FEATURES, Store(database), Chance(0)))
        self.room, self.token = self.run(open_table(self.lobby, NewTable(game, "Ann", **wish)))
        self.id = self.room.table.id

    def send(self, request=None, move=None):
        self.run(self.room.send(self.token, Message(tokens.new_token(), move, request)))

    def reopen(self):
        self.lobby.rooms.clear()
        self.room = self.run(self.lobby.room(self.id))


@pytest.fixture
def runner():
    with asyncio.Runner() as running:
        yield running


def stored(database):
    sums = (f"SELECT coalesce(sum(length(body)), 0) FROM {name}" for name in ("entries", "pieces"))
    return sum(database.run(sql)[0][0] for sql in sums)


def test_an_adventure_that_is_loaded_again_is_stored_and_held_once(database, runner, tmp_path):
    host = Host(database, runner)
    for _ in range(10):
        host.send(StartAdventure(text=LONG))
    live = host.room.table
    assert stored(database) < 1.2 * len(LONG)
    _, snapshot = snapshots.pack(live)
    assert len(snapshot) < 2.2 * len(LONG)  # Once in the steps, and once in the state.
    host.reopen()
    unpacked, _ = snapshots.unpack(empty_table(live.id, live.game, FEATURES), snapshot)
    for table in (live, host.room.table, history.load(database, host.id, FEATURES), unpacked):
        assert (table.steps, len(documents.held_by(table))) == (live.steps, 1)

    with closing(open_database(str(tmp_path / "copy.db"))) as backup:
        copy(database, backup)
        assert list(backup.rows(host.id)) == list(database.rows(host.id))
        assert stored(backup) == stored(database)
    arrived = importing.unpack(b"".join(exporting.export(database, live, 1)), FEATURES)
    assert arrived.table.state == live.state
    assert len(arrived.append.snapshot[1]) < 2.2 * len(LONG)
    database.delete(host.id)
    assert stored(database) == 0


def test_a_page_of_large_entries_is_short_and_the_rest_still_follow(database, runner, monkeypatch):
    for module in ("database", "store"):
        monkeypatch.setattr(f"tableside.store.{module}.PAGE_BYTES", len(LONG))
    host = Host(database, runner)
    for _ in range(6):
        host.send(StartAdventure(text=LONG))
    was = host.room
    assert len(database.page(host.id, 0)) < 4
    host.reopen()
    assert (host.room.table.version, host.room.size) == (was.table.version, was.size)


def test_only_so_many_different_files_are_held(database, runner, monkeypatch):
    monkeypatch.setattr(capacity, "MOST_HELD", 2.5 * len(LONG))
    host = Host(database, runner)
    for name in ("One", "Two"):
        host.send(StartAdventure(text=long_adventure(name)))
    with pytest.raises(Refusal, match="different files"):
        host.send(StartAdventure(text=long_adventure("Three")))
    host.send(StartAdventure(text=long_adventure("One")))
    host.send(TakeBack())
    assert plot_of(host.room.table.state).title == "Two"


def test_what_is_refused_leaves_memory_without_the_collector(database, runner):
    class File:
        def decide(self, table, chance):
            raise Refusal("No.")

    async def send(file):
        with suppress(Refusal):
            await host.room.commit("refused", file.decide, slow=True)

    host, file = Host(database, runner), File()
    is_held = weakref.ref(file)
    gc.disable()
    try:
        runner.run(send(file))
        del file
        assert not is_held()
    finally:
        gc.enable()


def test_a_full_table_is_still_read_exported_and_come_back_to(database, runner, monkeypatch):
    monkeypatch.setattr(snapshots, "EVERY", 2)
    monkeypatch.setattr(capacity, "LARGEST_LOG", 1.5 * len(LONG))
    host = Host(database, runner, bots=2)
    for _ in range(2):
        host.send(StartAdventure(text=LONG))
    host.reopen()
    for request in (Say("Hello"), Narrate("Meanwhile"), StartAdventure(text=LONG)):
        with pytest.raises(Refusal, match="This table is full"):
            host.send(request)
    monkeypatch.setattr(capacity, "ROOM_TO_FINISH", 0)
    with pytest.raises(Refusal, match="This table is full"):
        host.send(move={"type": "roll_hero"})
    host.run(host.room.admit(Arrival(host.room.table.invitation, "Bo", "watcher")))
    host.send(NewLink(2))
    monkeypatch.setattr(capacity, "ROOM_TO_FINISH", len(LONG))
    host.send(move={"type": "roll_hero"})

    arrived = importing.unpack(b"".join(exporting.export(database, host.room.table, 1)), FEATURES)
    database.append([arrived.append])
    moved = host.run(host.lobby.room(arrived.table.id))
    assert moved.size == sum(len(row.body) for row in arrived.append.rows)


FILE = 'game = "bastard"\n' + "# A comment.\n" * 50
SENT = {
    "an adventure": {"request": StartAdventure(text=FILE)},
    "a pack": {"request": LoadPack(FILE)},
    "a character": {"request": BringFile(FILE)},
    "a prepared heist": {"request": Prepare(text=FILE)},
}


@pytest.fixture
def parsers(monkeypatch):
    """The threads that files are parsed on."""
    threads, parsed = set(), files._parsed

    def watched(text):
        if text == FILE:
            threads.add(threading.current_thread().name.partition("_")[0])
        return parsed(text)

    monkeypatch.setattr(files, "_parsed", watched)
    return threads


@pytest.mark.parametrize("what", [*SENT, "a heist", "a new table's pack"])
def test_no_file_is_read_on_the_loop_or_the_databases_thread(what, tmp_path, runner, parsers):
    with closing(open_database(str(tmp_path / "tables.db"))) as database:
        host = Host(database, runner, "bastard", role="gm", bots=2)
        with pytest.raises(Refusal):
            if what in SENT:
                host.send(**SENT[what])
            elif what == "a heist":
                host.send(move={"type": "load_heist", "text": FILE})
            else:
                Host(database, runner, "bastard", packs=(FILE,))
    assert parsers == {"asyncio"}


def refuse(appends):
    raise Unavailable("The database failed: database or disk is full.")


def test_a_table_with_an_overdue_deadline_is_read_on_a_full_disk(tmp_path, clock, monkeypatch):
    with served(database := open_database(str(tmp_path / "tables.db"))) as server:
        ann = server.table("deeds", bots=2, adventure="low-water")
        ann.request("set_deadline", minutes=5)
        server.http.get(ann.url)
        version = ann.view()["version"]
        with monkeypatch.context() as full:
            full.setattr(database, "append", refuse)
            clock.now += 600
            assert ann.view()["version"] == version
            assert ann.id in server.http.get("/").text
            assert server.http.get(f"/t/{ann.id}").status_code == 200
        assert ann.view()["version"] > version


def test_an_overdue_move_is_made_unasked_once_there_is_room(database, runner, clock, monkeypatch):
    host = Host(database, runner, bots=2, adventure="low-water")
    host.send(SetDeadline(5))
    version, keeper = host.room.table.version, Timekeeper(host.lobby.store, host.lobby.room)
    clock.now += 600
    with monkeypatch.context() as full:
        full.setattr(database, "append", refuse)
        runner.run(keeper.tick())
    assert host.room.table.version == version
    runner.run(keeper.tick())
    assert host.room.table.version > version
