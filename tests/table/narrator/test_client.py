import pytest

from tableside.kit.refusal import Refusal
from tableside.table.features.narrator.client import LONGEST_TEXT, Setup, check, text_in
from tests.support.model import completion


@pytest.mark.parametrize(
    "content",
    ["<think>a\nb</think>Go on.", "a</think>\nGo\n\non.", "Go on.<THINKING>a", "Go\x1b on."],
)
def test_an_answer_is_one_paragraph_with_no_reasoning(content):
    assert text_in(completion(content)) == "Go on."


def test_a_long_answer_ends_on_a_sentence():
    assert text_in(completion("It falls. And th", finish_reason="length")) == "It falls."
    assert text_in(completion("It falls. " + "a" * 5000)) == "It falls."
    assert len(text_in(completion("a" * 5000))) == LONGEST_TEXT


def test_an_address_is_shown_without_its_credentials():
    assert Setup("http://me:hush@127.0.0.1:9/v1/", "m").name == "m at http://127.0.0.1:9/v1"


@pytest.mark.parametrize(
    "url", ["", "hush", "ftp://localhost/hush", "http://localhost?key=hush", "http://me:hush/x@y"]
)
def test_a_bad_address_is_refused_without_being_shown(url):
    with pytest.raises(Refusal, match="--narrator") as refusal:
        check(Setup(url, "m"))
    assert "hush" not in str(refusal.value)
