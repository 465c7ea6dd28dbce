"""A command typed in the wrong place is carried out or refused, and never read out."""

import pytest

from tableside.kit import Malformed
from tableside.table.core import tokens
from tableside.table.core.views import story_since
from tests.support.sitting import Sitting

WHISPERS = ["/whisper Bo a secret", "/w Bo a secret", " /W bo: a secret", "/ whisper Bo a secret"]
WHISPERS += ["//w Bo a secret", "／w Bo a secret", "\\w Bo a secret", "/whisper\nBo a secret"]


@pytest.fixture(params=["deeds", "capes", "bastard"])
def sitting(request):
    return Sitting.of_people(request.param, 3)


@pytest.mark.parametrize("box", ["say", "narrate"])
@pytest.mark.parametrize("text", WHISPERS)
def test_a_typed_whisper_reaches_only_its_hearer(sitting, box, text):
    sitting.request("Ann", box, text=text)
    assert sitting.view("Bo").story[-1].chat == "a secret"
    assert "secret" not in repr(story_since(sitting.table, 0))


@pytest.mark.parametrize(
    "text",
    [*WHISPERS, "/roll 2d6", "/wisper Bo hi", "I run.\n/w Bo cover me", "I duck. /w Bo hide"],
)
def test_a_command_beside_a_move_is_refused_with_the_move(sitting, text):
    name, before = sitting.due()[0], sitting.table
    with pytest.raises(Malformed, match="nothing was sent"):
        sitting.move(name, narration=text)
    assert sitting.table is before


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "narrate", "text": "/wisper Bo a secret"},
        {"type": "narrate", "text": "I run.\n/w Bo a secret"},
        {"type": "say", "text": "/w Nobody a secret"},
        {"type": "edit_words", "seq": 1, "text": "/w Bo a secret"},
        {"type": "whisper", "to": "Cy", "text": "/w Bo a secret"},
        {"type": "ask_oracle", "question": "/w Bo a secret"},
        {"type": "leave_out", "subject": "/w Bo a secret"},
    ],
    ids=str,
)
def test_a_slip_in_any_other_box_is_refused(sitting, request_):
    with pytest.raises(Malformed):
        sitting.send("Ann", request=request_)


@pytest.mark.parametrize(("typed", "meant"), [("wisper Bo hi", "whisper"), ("twsit", "twist")])
def test_a_mistyped_command_of_the_table_is_suggested(sitting, typed, meant):
    with pytest.raises(Malformed, match=f"did you mean “/{meant}”"):
        sitting.request("Ann", "say", text=f"/{typed}")


def test_a_slash_inside_words_is_only_words(sitting):
    for text in ("Fight and/or flee", "/2 of us are left", "Tea w/ milk", "Tea /w milk"):
        sitting.request("Ann", "narrate", text=text)
        assert sitting.view("Bo").story[-1].narration == text


def test_a_private_link_is_never_published():
    sitting = Sitting.of_people("deeds", 2)
    text = (
        f"Join us: https://example.org{tokens.private_path(sitting.table.id, tokens.new_token())}"
    )
    for kind in ("say", "narrate"):
        with pytest.raises(Malformed, match="private link"):
            sitting.request("Ann", kind, text=text)
    with pytest.raises(Malformed, match="private link"):
        sitting.move("Ann", narration=text)
    with pytest.raises(Malformed, match="private link"):
        sitting.request("Ann", "leave_out", subject=text)
    with pytest.raises(Malformed, match="private link"):
        sitting.request("Ann", "say", text=f"/ask {text}")
    sitting.request("Ann", "say", text=f"/w Bo {text}")


def test_an_invitation_opens_with_its_sentences_punctuation():
    table = Sitting("deeds").table
    tokens.check_invitation(table, f"{table.invitation}). ")
    with pytest.raises(tokens.Stranger):
        tokens.check_invitation(table, f"{table.invitation}x")
