"""A notebook that 82d8b85 made opens whole, and each thing goes to the person it was for."""

import json
import lzma
from contextlib import closing
from pathlib import Path

import pytest

from tableside.store.buckets import Buckets
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.requests import buckets_of
from tableside.table.features.archives import importing
from tableside.table.features.notebook import notes
from tableside.table.features.past import logs
from tableside.table.features.pictures import gallery
from tableside.table.features.preparation import prepared
from tableside.table.features.upgrades.feature import upgrade
from tests.support.archives import packed
from tests.support.pictures import fetch
from tests.support.server import Client, Server

KEPT = Path(__file__).parent
MADE = json.loads((KEPT / "notebook.json").read_text())
TITLES = {
    "Hal": ["Map", "Slip"],
    "Ann": ["Ann to Gil", "Map", "Slip"],
    "Gil": ["Gil's plot", "Ann to Gil", "Map", "Slip"],
    "Bo": ["Dee's plot", "Map", "Slip", "Bo's plot"],
}


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "old.db").write_bytes(
        lzma.decompress((KEPT / "notebook.db.xz").read_bytes())
    )
    return path


def client(server, name):
    return Client(server, {"id": MADE["table"], "token": MADE["tokens"][name], "url": ""})


@pytest.mark.parametrize("imported", [False, True])
def test_each_old_thing_goes_to_the_gm_of_its_time(old, imported):
    with closing(open_database(str(old))) as database:
        table = history.load(database, MADE["table"], FEATURES)
        if imported:
            arrived = importing.unpack(
                packed(logs.read_log(database, table.id, FEATURES)), FEATURES
            )
            database.append([arrived.append])
            table = arrived.table
        buckets = {p.name: buckets_of(database, table, p.id) for p in table.roster.people}
        assert [note.title for note in notes.notes_on(buckets["Bo"])] == ["Map", "Slip"]
        assert prepared.prepared_on(buckets["Bo"]) == []
        upgrade(database, table)
        assert {n: [x.title for x in notes.notes_on(s)] for n, s in buckets.items()} == TITLES
        assert [name for name in buckets if prepared.prepared_on(buckets[name])] == ["Gil"]
        assert [len(each.on(notes.PICTURES)) for each in buckets.values()] == [2, 2, 3, 2]
        assert len(buckets["Hal"].on(gallery.HANDOUTS)) == 1
        once, database.rows = list(Buckets(database, table.id)), None
        upgrade(database, table)
        assert list(Buckets(database, table.id)) == once


def test_an_old_handout_keeps_its_picture_when_its_note_is_deleted(old):
    with Server(old) as server:
        gil, ann = client(server, "Gil"), client(server, "Ann")
        [told] = [passage for passage in ann.view()["story"] if "handout" in passage]
        picture = fetch(ann, told["handout"]["note"]).content
        gil.request("delete_note", number=told["handout"]["note"])
        assert server.http.get(told["picture"], headers=ann.headers).content == picture


def test_withdrawing_an_old_handout_closes_its_note(old):
    with Server(old) as server:
        gil, ann = client(server, "Gil"), client(server, "Ann")
        [told] = [passage for passage in ann.view()["story"] if "handout" in passage]
        gil.request("withdraw_words", seq=told["seq"])
        number = told["handout"]["note"]
        assert [fetch(each, number).status_code for each in (gil, ann)] == [200, 404]
