"""Text that starts like a command is carried out or refused. It is never published."""

import re

import msgspec

from tableside.kit.refusal import Malformed
from tableside.table import requests as r

_COMMAND = re.compile(r"\s*[/／]\s*(?=[^\W\d]|\?$|$)")
_WHISPER = re.compile(r"^ *[/／\\] *w(?:hisper)?\b[:,]?\s*", re.IGNORECASE | re.MULTILINE)
_STRAY_WHISPER = (
    "That looks like a whisper, so nothing was sent. To whisper, start the chat box with "
    "/whisper NAME, or press Tell with no move."
)


def typed(text: str) -> str:
    """The command, as the rest of the table spells it, or nothing if this is only words."""
    if found := _WHISPER.match(text):
        return f"/whisper {text[found.end() :]}"
    return f"/{text[found.end() :]}" if (found := _COMMAND.match(text)) else ""


def refuse_strays(message: r.Message) -> None:
    """A command in any other place would be read out as it stands."""
    request = message.request
    refuse_as_words(request.text if isinstance(request, r.EditWords) else message.narration)
    if isinstance(request, r.Say | r.Narrate):
        if not _WHISPER.match(request.text):
            _refuse_whispers(request.text)
    elif request and not message.is_slow:
        _refuse_whispers(msgspec.to_builtins(request))
    _refuse_whispers([message.move, message.narration])


def refuse_as_words(text: str) -> None:
    if typed(text):
        _refuse_whispers(text)
        raise Malformed(
            "Those words start like a command, so nothing was sent. "
            "Send the command by itself, or take out the slash."
        )


def _refuse_whispers(fields: object) -> None:
    values = [fields]
    while values:
        match value := values.pop():
            case str() if value and _WHISPER.search(value):
                raise Malformed(_STRAY_WHISPER)
            case dict():
                values += value.values()
            case list() | tuple():
                values += value
