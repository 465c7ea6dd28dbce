import uuid

import pytest

from tableside.store.buckets import Buckets
from tableside.store.copying import copy
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.features.archives import importing
from tableside.table.features.notebook.notes import notes_on
from tableside.table.features.past import logs
from tests.support.archives import packed


@pytest.fixture
def group(server):
    gm = server.table("deeds", "Gil")
    return gm, gm.invite("Ann"), gm.invite("Bo")


def notes(person):
    return person.server.http.get(f"{person.path}/notes", headers=person.headers).json()


def titles(person):
    return [note["title"] for note in notes(person)]


def write(person, title, text="", readers="table", **more):
    return person.request("write_note", title=title, text=text, readers=readers, **more)["version"]


def refusal(person, type, **fields):
    response = person.post(request={"type": type, **fields})
    assert response.status_code == 409
    return response.json()["reason"]


def test_each_person_reads_only_the_notes_meant_for_them(group):
    gm, ann, bo = group
    write(ann, "Docks")
    write(ann, "My brother", readers="gm")
    write(ann, "I took it", readers="me")
    write(gm, "The mole", readers="gm")
    assert titles(gm) == ["Docks", "My brother", "The mole"]
    assert titles(ann) == ["Docks", "My brother", "I took it"]
    assert titles(bo) == ["Docks"]


def test_a_secret_note_is_refused_as_if_it_were_not_there(group):
    gm, ann, _ = group
    secret = write(ann, "I took it", readers="me")
    for type, more in (("delete_note", {}), ("reveal_note", {}), ("write_note", {"title": "x"})):
        assert refusal(gm, type, number=secret, **more) == refusal(gm, type, number=999, **more)


def test_two_people_who_edit_one_note_both_keep_their_words(group):
    _, ann, bo = group
    number = write(ann, "Docks", "Wet.\nDark.")
    write(ann, "Docks", "Wet, always.\nDark.", number=number, edition=number)
    write(bo, "Docks", "Wet.\nDark.\nOwned by Vane.", number=number, edition=number)
    assert notes(ann)[0]["text"] == "Wet, always.\nWet.\nDark.\nOwned by Vane."


def test_a_note_sent_twice_is_written_once(group):
    message = {"id": uuid.uuid4().hex, "request": {"type": "write_note", "title": "Docks"}}
    assert group[0].post(**message).json() == group[0].post(**message).json()
    assert titles(group[0]) == ["Docks"]


def test_a_revealed_note_is_open_to_the_table(group):
    gm, ann, _ = group
    gm.request("reveal_note", number=write(gm, "The letter", readers="gm"))
    assert titles(ann) == ["The letter"]


def test_a_take_back_leaves_the_notebook_alone(server):
    ann = server.table("deeds", bots=1)
    ann.move()
    write(ann, "Docks")
    ann.request("take_back")
    assert titles(ann) == ["Docks"]


def test_the_hosts_export_leaves_out_other_peoples_private_notes(server, group):
    gm, ann, _ = group
    write(ann, "Docks")
    write(ann, "I took it", readers="me")
    cookie = {"Cookie": f"seat_{gm.id}={gm.token}"}
    content = server.http.get(f"/t/{gm.id}/archive", headers=cookie).content
    blobs = importing.unpack(content, FEATURES).append.blobs
    assert [each.readers for each in blobs if each.bucket == "note"] == ["table"]


def test_every_note_survives_a_backup_and_the_operators_archive(server, group, tmp_path):
    gm, ann, _ = group
    write(ann, "Docks")
    write(ann, "I took it", readers="me")
    source, backup = open_database(str(server.db)), open_database(str(tmp_path / "backup.db"))
    copy(source, backup)
    arrived = importing.unpack(packed(logs.read_log(backup, gm.id, FEATURES)), FEATURES)
    backup.append([arrived.append])
    moved = notes_on(Buckets(backup, arrived.table.id))
    assert [note.title for note in moved] == ["Docks", "I took it"]
    source.close()
    backup.close()
