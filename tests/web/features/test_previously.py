import pytest

from tableside.kit import Line
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core.state import Passage
from tableside.table.features.archives import importing
from tableside.table.features.past import logs
from tableside.table.features.past.summaries import Summary, _outcomes, as_of_now
from tableside.table.features.previously.feature import Edit
from tests.support.archives import packed


def read(person):
    return person.server.http.get(f"{person.path}/previously", headers=person.headers).json()


@pytest.fixture
def group(server):
    gm = server.table("deeds", "Gil")
    ann = gm.invite("Ann")
    ann.request("narrate", text="Rain on the docks.")
    return gm, ann


def test_the_gm_starts_a_session_and_edits_what_everyone_reads(group):
    gm, ann = group
    assert read(ann)["session"] == 0
    assert ann.post(request={"type": "start_session"}).json()["reason"].startswith("Only Gil")
    gm.request("start_session")
    own = read(ann)
    edit = {"type": "edit_previously", "session": own["session"], "text": "We lost.\n\nBadly."}
    assert own["session"] and ann.post(request=edit).status_code == 409
    gm.request(**edit)
    assert read(ann) == read(gm) == own | {"text": edit["text"], "edited": True}
    gm.request(**edit | {"text": ""})
    assert read(ann) == own


def test_only_the_tables_open_threads_are_listed_even_for_the_gm(group):
    gm, ann = group
    for readers in ("table", "gm", "me"):
        gm.request("write_note", title=f"For {readers}", kind="thread", readers=readers)
    gm.request("write_note", title="The docks", kind="place")
    (thread,) = read(gm)["threads"]
    assert thread["title"] == "For table" and read(ann) == read(gm)
    ann.request("close_thread", number=thread["number"])
    assert read(gm)["threads"] == []
    ann.request("close_thread", number=thread["number"], closed=False)
    assert read(gm)["threads"] == [thread]


def test_an_edit_survives_an_archive(group, server):
    gm, _ = group
    gm.request("start_session")
    session = read(gm)["session"]
    gm.request("edit_previously", session=session, text="We lost.")
    database = open_database(str(server.db))
    arrived = importing.unpack(packed(logs.read_log(database, gm.id, FEATURES)), FEATURES)
    database.close()
    assert list(arrived.append.blobs) == [Edit(session, "We lost.").blob()]


def test_a_lead_is_recalled_only_until_it_is_followed(server):
    ann = server.table("capes", bots=1, adventure="lost-property")
    for _ in range(600):
        if any(move["type"] == "follow" for move in ann.view()["moves"]):
            break
        ann.move()
    ann.request("start_session")
    assert "Where next?" in read(ann)["text"]
    ann.move(next(move for move in ann.view()["moves"] if move["type"] == "follow"))
    assert "Where next?" not in read(ann)["text"]


def test_a_scene_just_opened_is_not_given_the_words_of_the_one_before():
    yard = Passage(1, 0, lines=(Line("The yard", "scene"), Line("An imp circles.", "story")))
    hall = Passage(2, 0, lines=(Line("The hall", "scene"),))
    assert list(_outcomes([], [yard])) == ["We left off here: The yard. An imp circles."]
    assert list(_outcomes([], [yard, hall])) == ["We left off here: The hall."]


def test_we_left_off_in_a_scene_only_until_play_has_gone_past_it():
    text = "We left off here: The yard. An imp circles."
    yard = Passage(1, 0, lines=(Line("The yard", "scene"), Line("An imp circles.", "story")))
    hall = Passage(2, 0, lines=(Line("The hall", "scene"),))
    yard_again = Passage(2, 0, lines=yard.lines)
    last = Summary(1, text, left_off=1)
    assert as_of_now(last, [yard]) == as_of_now(last, []) == text
    for later in hall, yard_again:
        assert as_of_now(last, [yard, later]) == "The yard. An imp circles."
