"""Reading what a chat-completions server answers."""

import re
from collections.abc import Iterable

import msgspec

from tableside.kit.text import tidy

LONGEST_TEXT, LONGEST_EXPLANATION = 1200, 300
_TAGS = "think|thinking|thought|reasoning"
# A model may be cut off in mid-thought, and some servers leave out the opening tag.
_THOUGHT = re.compile(rf"<({_TAGS})>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_UNOPENED = re.compile(rf"\A.*</(?:{_TAGS})>", re.DOTALL | re.IGNORECASE)
# Chinese and Japanese put no space after a sentence.
_SENTENCES = re.compile(r".*(?:[.!?…؟۔।][”’»\"']?(?= |$)|[。！？][”’」』）]*)")


class Failed(Exception):
    """Its message is for the host, and holds no key or password."""


class OutOfRoom(Exception):
    """The model spent its tokens on thinking."""


class _Part(msgspec.Struct):
    type: str = "text"
    text: str | None = None


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None
    reasoning: object = None
    reasoning_content: object = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


def explanation(body: bytes, secrets: Iterable[str]) -> str:
    """The server's own words for an error, in any of the shapes that servers give them."""
    try:
        said = msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return ""
    said = said[0] if isinstance(said, list) and said else said
    while isinstance(said, dict):
        said = said.get("error") or said.get("message") or said.get("detail")
    words = tidy(said) if isinstance(said, str) else ""
    for secret in filter(None, secrets):
        words = words.replace(secret, "…")
    return words if len(words) <= LONGEST_EXPLANATION else f"{words[:LONGEST_EXPLANATION]}…"


def failure(status: int, body: bytes, secrets: Iterable[str]) -> str:
    # The explanations of these two name the operator's account, or part of the key.
    if status in (402, 429):
        return "It is out of quota, or has had too many calls."
    if status in (401, 403):
        return "It did not accept this server's key."
    if 300 <= status < 400:
        return "It points elsewhere, and no redirect is followed."
    said = explanation(body, secrets)
    if status == 200:  # Some gateways report an error so.
        return f"It answered: “{said}”" if said and b'"choices"' not in body else ""
    if status == 404 and not said:
        return "It answered with error 404. Its address usually ends in /v1."
    return f"It answered with error {status}" + (f": “{said}”" if said else ".")


def text_in(body: bytes, *, may_have_more: bool = False) -> str:
    """One paragraph, which ends on a whole sentence if it had to be cut."""
    try:
        choice = msgspec.json.decode(body, type=_Completion).choices[0]
    except (msgspec.DecodeError, UnicodeError, RecursionError, IndexError):
        raise Failed("Its answer was not a chat completion.") from None
    message, was_cut = choice.message, choice.finish_reason == "length"
    parts = message.content if isinstance(message.content, list) else [_Part(text=message.content)]
    written = "".join(part.text or "" for part in parts if part.type == "text")
    spoken = _UNOPENED.sub("", _THOUGHT.sub(" ", written))
    text = tidy(spoken.strip()[: 4 * LONGEST_TEXT])
    has_thought = message.reasoning or message.reasoning_content or spoken != written
    if was_cut and may_have_more and (has_thought or not text):
        raise OutOfRoom
    if not text:
        raise Failed("It spent its whole answer thinking." if was_cut else "Its answer was empty.")
    if len(text) <= LONGEST_TEXT and not was_cut:
        return text
    text = text[: LONGEST_TEXT - 1]
    return whole[0] if (whole := _SENTENCES.match(text)) else f"{text}…"
