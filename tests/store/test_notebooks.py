"""Notes, pictures and plans outlast a kill, a backup and an archive, and format 1's tables take them."""

import asyncio
import shutil
from contextlib import closing

from tableside.store.buckets import Buckets
from tableside.store.copying import copy
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import deciding
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Message
from tableside.table.core.runtime import Runtime
from tableside.table.features.archives import importing
from tableside.table.features.notebook.notes import notes_on
from tableside.table.features.notebook.writing import WriteNote
from tableside.table.features.past import logs
from tableside.table.features.pictures import encoding
from tableside.table.features.pictures.feature import AddPicture, Placing
from tableside.table.features.pictures.gallery import Pictured
from tests.format1.release import GAMES, KEPT, unpacked
from tests.support.archives import packed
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
    buckets = Buckets(database, gm.id)
    assert [each.text for each in notes_on(buckets)] == ["X marks it"]
    assert [each.body for each in buckets.on("picture")] == before
    with closing(open_database(str(tmp_path / "backup.db"))) as backup:
        copy(database, backup)
        assert list(Buckets(backup, gm.id)) == list(buckets)
    arrived = importing.unpack(packed(logs.read_log(database, gm.id, FEATURES)), FEATURES)
    database.append([arrived.append])
    assert list(Buckets(database, arrived.table.id)) == list(buckets)
    assert Pictured.of(arrived.table.story[-1]).picture == f"/t/{arrived.table.id}/pictures/{scene}"


async def add_a_pictured_note(database, table_id):
    store = Store(database)
    room = await Lobby(Runtime(FEATURES, store)).room(table_id)
    host, message = room.table.roster.host, Message("note", request=WriteNote("Map"))
    written = await room.commit(
        "note", lambda table, chance: deciding.decide(table, host, message, chance, database)
    )
    placing, picture = Placing("picture", written.version), encoding.as_webp(photo())
    message = Message("picture", request=AddPicture(placing, picture))
    await room.commit(
        "picture", lambda table, chance: deciding.decide(table, host, message, chance, database)
    )
    return picture


def test_the_first_releases_database_and_archives_take_a_notebook(database, tmp_path):
    with closing(open_database(str(shutil.copy(KEPT / "tables.db", tmp_path / "old.db")))) as old:
        copy(old, database)
    for key in GAMES:
        database.append([importing.unpack(unpacked(f"{key}.tableside"), FEATURES).append])
    assert len(database.table_ids()) == 2 * len(GAMES)
    for table_id in database.table_ids():
        picture = asyncio.run(add_a_pictured_note(database, table_id))
        note, stored = importing.unpack(
            packed(logs.read_log(database, table_id, FEATURES)), FEATURES
        ).append.blobs
        assert (b'"Map"' in note.body, stored.body) == (True, picture)
