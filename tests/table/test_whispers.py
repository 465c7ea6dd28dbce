"""A whisper that is typed in the wrong place, or the wrong way, is never read out."""

import pytest

from tableside.kit import Malformed
from tests.table.evening import in_round_one


def readers(sitting, words):
    return [name for name in ("Gina", "Ann", "Bo") if words in repr(sitting.view(name).story)]


@pytest.mark.parametrize("box", ["say", "narrate"])
@pytest.mark.parametrize("start", ["/w Bo", "//w Bo", "\\w bo:", "/ Whisper Bo,"])
def test_a_slip_in_the_command_still_whispers(box, start):
    sitting = in_round_one()
    sitting.request("Ann", box, text=f"{start} the zebra")
    assert readers(sitting, "zebra") == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "text", ["I leap. /w Bo zebra", "I leap.\n//w bo zebra", "//w Nobody zebra"]
)
def test_a_whisper_after_other_words_is_refused_wherever_it_is_typed(text):
    sitting = in_round_one()
    for send in (
        lambda: sitting.request("Ann", "say", text=text),
        lambda: sitting.request("Ann", "narrate", text=text),
        lambda: sitting.move("Ann", narration=text),
    ):
        with pytest.raises(Malformed, match="whisper"):
            send()
    assert readers(sitting, "zebra") == []


def test_a_slash_and_a_w_before_any_other_word_is_only_words():
    sitting = in_round_one()
    sitting.request("Ann", "say", text="Tea /w zebra milk")
    assert readers(sitting, "zebra") == ["Gina", "Ann", "Bo"]
