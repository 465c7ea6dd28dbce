"""Notes, pictures and plans outlast a kill, a backup and an archive, and format 1's tables take them."""

import asyncio
import shutil
from contextlib import closing

from tableside.store.copying import copy
from tableside.store.opening import open_database
from tableside.store.shelves import Shelves
from tableside.store.store import Store
from tableside.table import deciding
from tableside.table.log import archives, history
from tableside.table.notebook import developing, pictures
from tableside.table.notebook.notes import notes_on
from tableside.table.notebook.requests import WriteNote
from tableside.table.requests import Message
from tableside.table.runtime.lobby import Lobby
from tests.format1.release import GAMES, KEPT, unpacked
from tests.support.pictures import fetch, photo, upload
from tests.support.server import Server


def test_a_notebook_survives_a_kill_a_backup_and_an_archive(location, database, tmp_path):
    with Server(location) as server:
        gm = server.table("deeds", "Gil")
        ann = gm.invite("Ann")
        note = ann.request("write_note", title="Map", text="X marks it", readers="me")["version"]
        upload(ann, note=note)
        scene = upload(gm, photo(colour="blue"), id="once")
        gm.request("prepare", plan={"type": "scene", "goal": "Hold the dam"})
        before = [fetch(ann, number).content for number in (note, scene)]
        server.restart()
        assert [fetch(ann, number).content for number in (note, scene)] == before
        assert "Hold the dam" in server.http.get(f"{gm.path}/prepared", headers=gm.headers).text
        assert fetch(gm, note).status_code == 404
        assert upload(gm, id="once") == scene
    shelves = Shelves(database, gm.id)
    assert [each.text for each in notes_on(shelves)] == ["X marks it"]
    assert [each.body for each in shelves.on("picture")] == before
    with closing(open_database(str(tmp_path / "backup.db"))) as backup:
        copy(database, backup)
        assert list(Shelves(backup, gm.id)) == list(shelves)
    arrived = archives.unpack(archives.pack(history.read_log(database, gm.id)))
    database.append([arrived.append])
    assert list(Shelves(database, arrived.table.id)) == list(shelves)
    assert arrived.table.story[-1].picture == f"/t/{arrived.table.id}/pictures/{scene}"


async def add_a_pictured_note(database, table_id):
    store = Store(database)
    room = await Lobby(store).room(table_id)
    host, message = room.table.roster.host, Message("note", request=WriteNote("Map"))
    written = await room.commit(
        "note", lambda table, chance: deciding.decide(table, host, message, chance, database)
    )
    placing, picture = pictures.Placing("picture", written.version), developing.developed(photo())
    await room.commit(
        "picture", lambda table, _: pictures.add(table, host, placing, picture, database)
    )
    return picture


def test_the_first_releases_database_and_archives_take_a_notebook(database, tmp_path):
    with closing(open_database(str(shutil.copy(KEPT / "tables.db", tmp_path / "old.db")))) as old:
        copy(old, database)
    for key in GAMES:
        database.append([archives.unpack(unpacked(f"{key}.tableside")).append])
    assert len(database.table_ids()) == 2 * len(GAMES)
    for table_id in database.table_ids():
        picture = asyncio.run(add_a_pictured_note(database, table_id))
        note, shelved = archives.unpack(
            archives.pack(history.read_log(database, table_id))
        ).append.kept
        assert (b'"Map"' in note.body, shelved.body) == (True, picture)
