import asyncio

import pytest

from tableside.kit.refusal import Refusal
from tableside.table.features.narrator import prompt
from tableside.table.features.narrator.answers import LONGEST_TEXT, Failed, text_in
from tableside.table.features.narrator.client import KEY_VARIABLE, Client, Setup, check
from tests.support.model import Model, completion, error, refusing_max_tokens, thinking


def told(url, times=1):
    async def ask():
        client = Client(Setup(url, "m"))
        try:
            return {await client.complete([]) for _ in range(times)}
        finally:
            await client.close()

    return asyncio.run(ask())


@pytest.mark.parametrize(
    "manner", [refusing_max_tokens, thinking("reasoning"), thinking("reasoning_content")]
)
def test_what_a_server_needs_is_learnt_with_one_more_call(manner):
    with Model() as model:
        model.manner = manner
        assert told(f"{model.url}/chat/completions/", 2) == {"Rain hammers the roof."}
        assert len(model.calls) == 3


@pytest.mark.parametrize(
    ("status", "body", "why"),
    [
        (404, error("model 'm' not found"), "404: “model 'm' not found”"),
        (400, b'{"error": "exceeds the available context size"}', "context size"),
        (200, error("no provider"), "no provider"),
        (500, error("bad header Bearer hush"), "Bearer …"),
        (200, completion(None, finish_reason="length"), "whole answer thinking"),
    ],
)
def test_a_failure_is_explained_without_the_key(monkeypatch, status, body, why):
    monkeypatch.setenv(KEY_VARIABLE, "hush")
    with Model() as model:
        model.status, model.body = status, body
        with pytest.raises(Failed, match=why):
            told(model.url)


def test_an_answer_may_come_in_parts():
    parts = [{"type": "thinking", "thinking": []}, *({"type": "text", "text": t} for t in "Go")]
    assert text_in(completion(parts)) == "Go"


@pytest.mark.parametrize("letter", "aж雨")
def test_a_budget_is_the_same_size_in_any_script(letter):
    assert 3400 < len("".join(prompt._within([letter * 2000] * 3, 3500)).encode()) <= 3500


@pytest.mark.parametrize(
    "content",
    ["<think>a\nb</think>Go on.", "a</think>\nGo\n\non.", "Go on.<THINKING>a", "Go\x1b on."],
)
def test_an_answer_is_one_paragraph_with_no_reasoning(content):
    assert text_in(completion(content)) == "Go on."


def test_a_long_answer_ends_on_a_sentence():
    assert text_in(completion("It falls. And th", finish_reason="length")) == "It falls."
    assert text_in(completion("It falls. " + "a" * 5000)) == "It falls."
    assert text_in(completion("他说：「走！」雨还在", finish_reason="length")) == "他说：「走！」"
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
