from html import escape

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tableside.kit.text import tidy
from tableside.paper.chronicle import chronicle
from tests.support.sitting import Sitting, log_of


def written(sitting, form, mechanics=True):
    return chronicle(log_of(sitting.table, sitting.entries), form, mechanics)


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_a_chronicle_tells_the_story_by_scene_without_chat_or_undone_moves(form):
    sitting = Sitting("deeds", "Ælin 李", bots=1).play(2, 0)
    sitting.move("Ælin 李", narration="A slip of the thumb")
    sitting.request("Ælin 李", "take_back")
    sitting.request("Ælin 李", "say", text="Who has the pizza?")
    sitting.move("Ælin 李", narration="I leap")
    text = written(sitting, form)
    assert text.index("Session 1") < text.index("Scene 1") < text.index("I leap")
    assert ("Ælin 李" in text, "pizza" in text, "thumb" in text) == (True, False, False)
    assert ("Progress" in text, "Progress" in written(sitting, form, mechanics=False)) == (
        True,
        False,
    )


@given(st.text(st.sampled_from([*"\\`*_[]()<>&|~$#@!-+=:.1 \nab/", "李"]), max_size=30))
@example("<script>alert(1)</script>")
@example("x\n# A heading\n1. a list\n- [link](http://example.org)\n===")
def test_what_people_typed_stays_text(words):
    if not (typed := tidy(words, lines=True)):
        return
    sitting = Sitting("deeds", bots=1)
    sitting.request("Ann", "narrate", text=words)
    last = MarkdownIt().enable(["table", "strikethrough"]).parse(written(sitting, "markdown"))[-2]
    after_name = last.children[4:]
    assert {token.type for token in after_name} <= {"text", "hardbreak"}
    assert "".join(token.content or "\n" for token in after_name) == " " + typed.replace(
        "\n\n", "\n"
    )
    assert escape(typed, quote=False) in written(sitting, "html")
