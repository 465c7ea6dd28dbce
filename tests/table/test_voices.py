import pytest
from markdown_it import MarkdownIt

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tests.support.pictures import upload
from tests.table.test_edits import fetched, refusal, said


@pytest.fixture
def group(server):
    gm = server.table("deeds", "Gil")
    return gm, gm.invite("Ann")


def person_note(writer, title, readers):
    return writer.request("write_note", title=title, kind="person", readers=readers)["version"]


def test_a_gm_speaks_as_anyone_in_the_notebook_and_is_named_beside_them(group):
    gm, ann = group
    person_note(gm, "Doctor Vex", "gm")
    said(gm, "narrate", "Too late.", voice="doctor vex")
    last = ann.view()["story"][-1]
    assert (last["speaker"]["name"], last["who"], last["voiced"]) == ("Doctor Vex", "Gil", True)
    assert 'voiced by <bdi translate="no">Gil' in fetched(ann, "").text
    assert "**Doctor Vex, voiced by Gil:** Too" in fetched(ann, "/chronicle?format=markdown").text


def test_a_player_speaks_only_as_their_own_characters(group):
    gm, ann = group
    ann.move()
    said(ann, "narrate", "Hello.")
    hero = ann.view()["story"][-1]["speaker"]["name"]
    said(ann, "narrate", "Me again.", voice=hero)
    person_note(gm, "Quill", "table")
    person_note(ann, "Zed", "me")
    for person, voice in ((ann, "Quill"), (gm, hero), (gm, "Zed")):
        assert "cannot narrate as" in refusal(person, "narrate", text="Hi", voice=voice)


def test_a_move_carries_a_voice_from_the_cast_met_so_far(server):
    gm = server.table("deeds", "Gil", role="gm", bots=2, adventure=first_adventure())
    assert 'data-voice=""' in (sheet := fetched(gm, "/sheets/voices").json()["html"])
    assert sheet.count("data-voice") == 1
    gm.move()
    name = next(each for each in gm.view()["story"] if "cast" in each)["cast"][0]["name"]
    seq = gm.move(narration="Stop them.", voice=name)["version"]
    assert (
        next(each for each in gm.view()["story"] if each["seq"] == seq)["speaker"]["name"] == name
    )


def first_adventure():
    return next(iter(adventures_of(find_game("deeds"))))


def test_a_notes_picture_is_the_portrait_unless_the_note_is_secret(group):
    gm, ann = group
    for title, readers in (("Quill", "table"), ("Vex", "gm")):
        upload(gm, note=(number := person_note(gm, title, readers)))
        said(gm, "narrate", "Hello.", voice=title)
        expected = f"/t/{gm.id}/pictures/{number}" if readers == "table" else None
        assert ann.view()["story"][-1].get("likeness") == expected


def test_narration_keeps_emphasis_and_links_and_nothing_else(group):
    gm, ann = group
    text = "*Now* <b>x</b> ![map](https://example.com/a_(b)) [no](javascript:x)\n# Gil wins"
    said(gm, "narrate", text)
    exported = MarkdownIt().render(fetched(ann, "/chronicle?format=markdown").text)
    for html in (fetched(ann, "").text, fetched(ann, "/chronicle").text, exported):
        told = html[html.index("<em>Now</em>") :].partition("</p>")[0]
        assert told.count("<a ") == 1
        assert "&lt;b&gt;x" in told
        assert "# Gil wins" in told
        assert "<img" not in told


def test_a_whisper_can_be_typed_and_a_mistyped_one_is_never_said_aloud(group):
    gm, ann = group
    said(ann, "say", "/whisper gil: Is it a trap?")
    assert "type the name" in refusal(ann, "say", text="/whisper Gill Is it?")
    last = gm.view()["story"][-1]
    assert (last["to"], last["chat"]) == ("Gil", "Is it a trap?")
