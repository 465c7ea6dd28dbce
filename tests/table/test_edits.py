import pytest

from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.telling import STORY_KEPT
from tableside.table.core.views import seat_view
from tableside.table.features.archives import importing
from tableside.table.features.past import logs
from tests.support.archives import packed

PAGES = ("", "/replay", "/chronicle", "/sheets/away/1")


@pytest.fixture
def group(server):
    gm = server.table("deeds", "Gil")
    return gm, gm.invite("Ann"), gm.invite("Bo")


def fetched(person, path):
    cookie = {"Cookie": f"seat_{person.id}={person.token}"}
    response = person.server.http.get(f"/t/{person.id}{path}", headers=cookie)
    assert response.status_code == 200, response.text
    return response


def searched(person, words):
    headers = {"Cookie": f"seat_{person.id}={person.token}", "Origin": person.server.url}
    path = f"/t/{person.id}/notebook/search"
    return person.server.http.post(path, data={"words": words}, headers=headers).json()["html"]


def everything(person):
    return str(person.view()) + "".join(fetched(person, path).text for path in PAGES)


def said(person, type, text, **more):
    return person.request(type, text=text, **more)["version"]


def refusal(person, type, **fields):
    response = person.post(request={"type": type, **fields})
    assert response.status_code in (400, 409)
    return response.json()["reason"]


def stored(server, person):
    database = open_database(str(server.db))
    try:
        return logs.read_log(database, person.id, FEATURES)
    finally:
        database.close()


@pytest.mark.parametrize("to", [3, "3", "bo", " Bo "])
def test_a_whisper_reaches_its_two_people_and_leaves_no_passage_for_others(group, to):
    gm, ann, bo = group
    before = gm.view()["story"]
    said(ann, "whisper", " Marzipan", to=to)
    for person in (ann, bo):
        last = person.view()["story"][-1]
        assert (last["who"], last["to"], last["chat"]) == ("Ann", "Bo", "Marzipan")
        assert "Marzipan" in fetched(person, "").text
    assert gm.view()["story"] == before
    assert "Marzipan" not in everything(gm)


def test_a_whisper_needs_words_and_someone_else(group):
    _, ann, _ = group
    assert "no person" in refusal(ann, "whisper", to="Zed", text="Hi")
    assert "no person" in refusal(ann, "whisper", to=9, text="Hi")
    assert "someone else" in refusal(ann, "whisper", to="Ann", text="Hi")
    assert "Type something" in refusal(ann, "whisper", to="Bo", text=" ")


def test_the_hosts_export_has_only_their_own_whispers_and_the_operators_has_all(server, group):
    gm, ann, _ = group
    said(ann, "whisper", "Nougat", to="Gil")
    said(ann, "edit_words", "Fudge", seq=said(ann, "whisper", "Marzipan", to="Bo"))
    content = fetched(gm, "/archive").content
    assert content.count(b"whispered") == 1
    assert not any(word in content for word in (b"Marzipan", b"Fudge", b"reworded"))
    assert seat_view(importing.unpack(content, FEATURES).table, 1).story[-1].chat == "Nougat"
    whole = importing.unpack(packed(stored(server, gm)), FEATURES).table
    assert seat_view(whole, 3).story[-1].chat == "Fudge"


@pytest.mark.parametrize(("type", "field"), [("narrate", "narration"), ("say", "chat")])
def test_an_edit_is_marked_and_its_first_wording_is_shown_nowhere(group, type, field):
    gm, ann, _ = group
    seq = said(ann, type, "Marzipan")
    said(ann, "edit_words", "Nougat", seq=seq)
    said(ann, "edit_words", "Fudge", seq=seq)
    last = gm.view()["story"][-1]
    assert (last["seq"], last[field], last["changed"]) == (seq, "Fudge", "edited")
    seen = everything(gm) + fetched(gm, f"/replay?at={seq}").text + fetched(gm, "/archive").text
    assert "Marzipan" not in seen
    assert "Nougat" not in seen


def test_words_are_edited_however_old_and_the_chronicle_has_the_latest(server, group):
    gm, ann, _ = group
    seq = said(ann, "narrate", "Marzipan")
    for _ in range(STORY_KEPT):
        said(gm, "say", "Hm")
    said(ann, "edit_words", "Fudge", seq=seq)
    assert "Fudge" in fetched(gm, "/chronicle").text
    assert history.story(logs.told(logs.moments(stored(server, gm))))[-1].narration == "Fudge"


def test_only_the_writer_edits_and_what_the_host_removes_stays_removed(group):
    gm, ann, bo = group
    seq = said(ann, "narrate", "Marzipan")
    assert "only your own" in refusal(gm, "edit_words", seq=seq, text="Mine")
    assert "writer or the host" in refusal(bo, "withdraw_words", seq=seq)
    assert "most is 2,000" in refusal(ann, "edit_words", seq=seq, text="x" * 2001)
    gm.request("withdraw_words", seq=seq)
    assert bo.view()["story"][-1]["changed"] == "removed"
    assert "withdrawn" in refusal(ann, "edit_words", seq=seq, text="Marzipan")
    content = fetched(gm, "/archive").content
    assert "Marzipan" not in everything(ann) + content.decode()
    assert not importing.unpack(content, FEATURES).table.story[-1].narration


def test_the_host_cannot_find_a_whisper_by_trying_to_remove_it(group):
    gm, ann, bo = group
    seq = said(ann, "whisper", "Marzipan", to="Bo")
    assert len({refusal(gm, "withdraw_words", seq=at) for at in (seq, 2, 0, 999)}) == 1
    assert "Only its writer" in refusal(bo, "withdraw_words", seq=seq)
    ann.request("withdraw_words", seq=seq)
    assert "Marzipan" not in everything(bo)


def test_a_take_back_leaves_whispers_and_edits_alone(server):
    ann = server.table("deeds", bots=2)
    bo = ann.invite("Bo", "watcher")
    seq = said(ann, "narrate", "Marzipan")
    ann.move()
    said(ann, "edit_words", "Fudge", seq=seq)
    said(ann, "whisper", "Nougat", to="Bo")
    ann.request("take_back")
    words = {each.get("narration") or each.get("chat") for each in bo.view()["story"]}
    assert words >= {"Fudge", "Nougat"}


def test_a_handout_is_edited_and_withdrawn_apart_from_its_note(group):
    gm, ann, _ = group
    number = gm.request("write_note", title="Letter", text="Marzipan", readers="gm")["version"]
    seq = gm.request("reveal_note", number=number)["version"]
    said(gm, "edit_words", "Fudge", seq=seq)
    assert ann.view()["story"][-1]["handout"]["text"] == "Fudge"
    assert "Fudge" in fetched(gm, f"/sheets/words/{seq}").text
    assert "Fudge" in fetched(ann, "/chronicle").text
    gm.request("withdraw_words", seq=seq)
    assert not any(word in everything(ann) for word in ("Marzipan", "Fudge", "Letter"))
    assert "Marzipan" in fetched(gm, f"/sheets/notebook/note/{number}").text


def test_search_finds_the_latest_words_and_offers_their_writer_an_edit(group):
    ann = group[1]
    said(ann, "edit_words", "Fudge cake", seq=(seq := said(ann, "say", "Marzipan cake")))
    found = [searched(person, "cake") for person in group]
    assert [f"words/{seq}" in each for each in found] == [True, True, False]
    assert all("Fudge" in each and "Marzipan" not in each for each in found)
