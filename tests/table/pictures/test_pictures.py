import re
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from msgspec.structs import replace

from tableside.kit.refusal import Malformed, Refusal
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.tokens import screen_code
from tableside.table.features.archives import importing
from tableside.table.features.notebook.quotas import MOST_PICTURES
from tableside.table.features.past import logs
from tests.support.archives import packed
from tests.support.pictures import fetch, photo, post, upload
from tests.table.notebook.desk import ANN, GIL, WES, Desk


@pytest.fixture
def group(server):
    gm = server.table("deeds", "Gil")
    return gm, gm.invite("Ann"), gm.invite("Bo")


def pictured_note(person, readers):
    number = person.request("write_note", title="Map", readers=readers)["version"]
    upload(person, note=number)
    return number


def seen_by(group, number):
    return [fetch(person, number).status_code == 200 for person in group]


def page(person, path):
    cookie = {"cookie": f"seat_{person.id}={person.token}"}
    return person.server.http.get(f"/t/{person.id}/{path}", headers=cookie)


def first_look(person):
    return re.search('"portrait=([^"]*)"', page(person, "sheets/pictures").json()["html"])[1]


def stored(person):
    with closing(open_database(str(person.server.db))) as database:
        return [blob.number for blob in Buckets(database, person.id).on("picture")]


def test_a_picture_follows_its_note_through_edits_reveals_and_deletion(group):
    gm, ann, _ = group
    number = pictured_note(ann, "me")
    assert seen_by(group, number) == [False, True, False]
    ann.request("write_note", title="Map", readers="gm", number=number, edition=number)
    assert seen_by(group, number) == [True, True, False]
    gm.request("reveal_note", number=number)
    assert seen_by(group, number) == [True, True, True]
    ann.request("delete_note", number=number)
    assert stored(gm) == []


def test_a_secret_picture_is_answered_as_a_missing_one(group):
    gm, ann, _ = group
    number = pictured_note(ann, "me")

    def answers(number):
        removal = gm.post(request={"type": "remove_picture", "number": number})
        return [
            (each.status_code, each.content, {**each.headers, "date": ""})
            for each in (fetch(gm, number), post(gm, note=number), removal)
        ]

    assert answers(number) == answers(number + 50)
    assert [answer[0] for answer in answers(number)] == [404, 409, 409]


def test_the_shared_screen_sees_only_the_tables_pictures_and_a_stranger_none(group, server):
    gm, ann, _ = group
    secret, scene = pictured_note(gm, "gm"), upload(ann, caption="The docks")
    with closing(open_database(str(server.db))) as database:
        code = screen_code(history.load(database, gm.id, FEATURES))
    with httpx.Client(base_url=f"{server.url}/t/{gm.id}", trust_env=False) as screen:
        assert screen.get(f"/pictures/{scene}").status_code == 403
        assert "The docks" in screen.get(f"/screen/{code}").text
        assert screen.get(f"/pictures/{scene}").headers["content-type"] == "image/webp"
        assert screen.get(f"/pictures/{secret}").status_code == 404


def test_a_picture_sent_twice_is_added_once(group):
    _, ann, _ = group
    assert [upload(ann, id="once"), upload(ann, id="once")] == stored(ann) * 2


def test_only_the_uploader_or_the_host_removes_a_picture(group):
    gm, ann, bo = group
    numbers = upload(ann), upload(ann), pictured_note(ann, "table")
    for remover, number in zip((ann, gm, gm), numbers, strict=True):
        refused = bo.post(request={"type": "remove_picture", "number": number})
        assert "whoever added" in refused.json()["reason"]
        remover.request("remove_picture", number=number)
    assert stored(gm) == []
    assert f'pictures/{numbers[0]}"]) {{ display: none' in fetch(bo, "gallery.css").text


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_a_photo_stands_in_for_a_portrait_in_every_game(server, game):
    ann = server.table(game, bots=2)
    for _ in range(3):
        ann.move()
    look = first_look(ann)
    upload(ann, portrait=look)
    second = upload(ann, portrait=look)
    assert stored(ann) == [second]
    assert f'{look}"] {{ content: url("/t/{ann.id}/pictures/{second}")' in (
        fetch(ann, "gallery.css").text
    )
    watcher = ann.invite("Wes", role="watcher")
    assert "whom you play" in post(watcher, portrait=look).json()["reason"]
    assert "Take a seat" in post(watcher).json()["reason"]


def test_a_photo_follows_a_new_name_but_not_a_new_character(server):
    gil = server.table("deeds", "Gil")
    ann = gil.invite("Ann")
    ann.move()
    upload(ann, portrait=(first := first_look(ann)))
    [hero] = [member["hero"] for member in ann.view()["view"]["board"]["members"]]
    ann.move({"type": "edit_hero", "hero": hero | {"name": "Lady Ballast"}})
    styles = fetch(ann, "gallery.css").text
    assert first != first_look(ann)
    assert first in styles
    assert first_look(ann) in styles
    assert "Portrait of <bdi>Lady Ballast" in page(ann, "sheets/pictures").json()["html"]
    ann.request("bring_file", text=(Path(__file__).parents[2] / "format1/deeds.toml").read_text())
    assert first_look(ann) not in fetch(ann, "gallery.css").text


def test_a_full_table_refuses_another_picture_but_lets_one_be_replaced(group):
    gm, ann, bo = group
    number = pictured_note(ann, "me")
    first, *_ = [upload(group[at % 3]) for at in range(MOST_PICTURES - 1)]
    assert f"holds {MOST_PICTURES} pictures" in post(bo).json()["reason"]
    upload(ann, photo(colour="blue"), note=number)
    gm.request("remove_picture", number=first)
    assert post(bo).status_code == 200


def test_a_handout_keeps_its_picture_until_it_is_withdrawn(group):
    gm, ann, bo = group
    number = pictured_note(ann, "me")
    picture = fetch(ann, number).content
    handout = ann.request("reveal_note", number=number)["version"]
    ann.request("delete_note", number=number)
    assert bo.view()["story"][-1]["picture"] == f"/t/{gm.id}/pictures/{handout}"
    assert fetch(bo, handout).content == picture
    ann.request("withdraw_words", seq=handout)
    assert seen_by(group, handout) == [False] * 3


def test_private_pictures_fill_only_half_a_table_and_give_way_once_their_owner_has_left(tmp_path):
    with closing(Desk(tmp_path)) as desk:

        def add(by, readers):
            desk.add_picture(by, note := desk.ask(by, "write_note", title="x", readers=readers))
            return note

        for _ in range(MOST_PICTURES // 2):
            add(WES, "me")
        with pytest.raises(Refusal, match="at most 60 private pictures"):
            add(WES, "me")
        shared = add(WES, "table")
        with pytest.raises(Refusal, match="at most 60 private pictures"):
            desk.ask(WES, "share_note", number=shared, readers="me")
        desk.ask(GIL, "remove", person=WES)
        for _ in range(MOST_PICTURES - 1):
            add(ANN, "table")
        with pytest.raises(Refusal, match="holds 120 pictures"):
            add(ANN, "table")


def test_a_refused_upload_names_its_cause_and_stores_nothing(group):
    _, ann, _ = group
    assert "not a picture" in post(ann, b"<svg/>").json()["reason"]
    assert "200" in post(ann, caption="x" * 201).json()["reason"]
    assert post(ann, bytes(25 * 2**20 + 1)).json() == {"reason": "The limit is 25 MiB."}
    assert stored(ann) == []


def test_the_chronicle_carries_the_pictures_that_stand_and_no_others(server):
    ann = server.table("bastard", bots=2)
    for _ in range(3):
        ann.move()
    shown = upload(ann, photo(colour="blue"), caption="The <docks>")
    ann.request("remove_picture", number=upload(ann, caption="A mistake"))
    portrait = upload(ann, photo(colour="green"), portrait=first_look(ann))
    note = pictured_note(ann, "table")
    handout = ann.request("reveal_note", number=note)["version"]
    ann.request("share_note", number=note, readers="me")
    upload(ann, photo(colour="white"), note=note)
    html = page(ann, "chronicle?format=html").text
    embedded = {b64decode(each) for each in re.findall('"data:image/webp;base64,([^"]*)"', html)}
    assert embedded == {fetch(ann, each).content for each in (shown, portrait, handout)}
    assert "The &lt;docks&gt;" in html
    assert "A mistake" not in html
    assert "/pictures/" not in html
    assert r"*A picture: The \<docks\>*" in page(ann, "chronicle?format=markdown").text


def test_an_imported_picture_is_checked_again(group):
    _, ann, _ = group
    number = upload(ann)
    with closing(open_database(str(ann.server.db))) as database:
        log = logs.read_log(database, ann.id, FEATURES)

    def imported(*bodies):
        blobs = [Blob("picture", number, "table", 2, body) for body in bodies]
        return importing.unpack(packed(replace(log, blobs=blobs)), FEATURES).append.blobs[0].body

    assert imported(log.blobs[0].body) == log.blobs[0].body
    assert b"Elm Street" not in imported(photo(form="WEBP", xmp=b"Elm Street"))
    with pytest.raises(Malformed, match="notebook is damaged"):
        imported(b"<script>")
    with pytest.raises(Malformed, match=f"more than {MOST_PICTURES} pictures"):
        imported(*[photo()] * (MOST_PICTURES + 1))
