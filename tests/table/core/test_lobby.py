"""Opening a long table that has no snapshot, as after an upgrade."""

import asyncio

import pytest

from tableside.store.database import Append, Row
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import snapshots, telling
from tableside.table.core.applying import apply_stored
from tableside.table.core.entries import encode
from tableside.table.core.history import NoTable
from tableside.table.core.lobby import Lobby
from tableside.table.core.runtime import Runtime
from tests.support.sitting import Sitting

ID = "a" * 12


@pytest.fixture(scope="module")
def entries():
    sitting = Sitting.of_people("deeds", 2)
    for _ in range(2 * snapshots.EVERY):
        sitting.request("Ann", "narrate", text="Meanwhile")
    return sitting.entries


@pytest.fixture
def lobby(tmp_path, entries):
    database = open_database(str(tmp_path / "tables.db"))
    database.append([Append(ID, [Row(x.seq, x.id, encode(x)) for x in entries], "deeds")])
    yield Lobby(Runtime(FEATURES, Store(database)))
    database.close()


@pytest.fixture
def applied(monkeypatch, entries):
    seqs = []

    def counted(table, entry):
        seqs.append(entry.seq)
        return apply_stored(table, entry)

    monkeypatch.setattr(telling, "apply_stored", counted)
    return seqs


def test_eight_clients_share_one_load_though_the_first_goes_away(lobby, entries, applied):
    async def arrive():
        first, *others = (asyncio.create_task(lobby.room(ID)) for _ in range(8))
        await asyncio.sleep(0)
        first.cancel()
        return await asyncio.gather(*others)

    (room,) = set(asyncio.run(arrive()))
    assert applied == [entry.seq for entry in entries]
    assert lobby.store.database.snapshot(ID, snapshots.stamp(room.table.game))


@pytest.mark.parametrize("pragma", ["query_only = ON", "max_page_count = 1"])
def test_a_read_only_or_full_database_is_still_read(lobby, entries, pragma):
    lobby.store.database.run(f"PRAGMA {pragma}")
    table = asyncio.run(lobby.room(ID)).table
    assert table.version == len(entries)
    assert not lobby.store.database.snapshot(ID, snapshots.stamp(table.game))


def test_a_load_that_failed_is_tried_afresh(lobby, entries):
    other = "b" * 12
    with pytest.raises(NoTable):
        asyncio.run(lobby.room(other))
    rows = [Row(x.seq, x.id, encode(x)) for x in entries]
    lobby.store.database.append([Append(other, rows, "deeds")])
    assert asyncio.run(lobby.room(other)).table.version == len(entries)
