"""What an alert says, as each service wants it."""

import base64
import re
from collections.abc import Awaitable, Callable

import msgspec

from tableside.kit import Record
from tableside.store.alerts import Alert

NTFY_BYTES = 4096  # ntfy turns a longer message into an attachment.
DISCORD_CHARACTERS = 2000
_NO_PREVIEWS = 1 << 2
# Marks that act anywhere (a colon makes links and emoji), and those that act at a line's start.
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]]|:(?=\S)|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)


class Notice(Record):
    title: str
    text: str
    link: str = ""
    """The table's page, which opens only in a browser that has a place there."""


class Post(Record):
    headers: dict[str, str]
    body: bytes


Pusher = Callable[[Alert, Notice], Awaitable[Post]]
"""Encrypts and signs a notice for a push subscription. It sends nothing."""


def for_ntfy(notice: Notice) -> Post:
    title = notice.title
    if not (title.isascii() and title.isprintable()) or "=?" in title:
        title = f"=?UTF-8?B?{base64.b64encode(title.encode()).decode()}?="  # RFC 2047
    body = notice.text.encode()
    if len(body) >= NTFY_BYTES:
        body = (body[: NTFY_BYTES - 4].decode(errors="ignore") + "…").encode()
    return Post(
        {"Content-Type": "text/plain; charset=utf-8", "Title": title, "Click": notice.link}, body
    )


def for_discord(notice: Notice) -> Post:
    head, foot = f"**{_as_text(notice.title)}**\n", f"\n<{notice.link}>"
    text, room = _as_text(notice.text), DISCORD_CHARACTERS - _length(head + foot)
    if _length(text) > room:
        text = text.encode("utf-16-le")[: 2 * room - 2].decode("utf-16-le", errors="ignore")
        text = text.rstrip("\\") + "…"
    message = {
        "content": head + text + foot,
        "allowed_mentions": {"parse": []},
        "flags": _NO_PREVIEWS,
    }
    return Post({"Content-Type": "application/json"}, msgspec.json.encode(message))


def _as_text(words: str) -> str:
    # Mentions are off as well. The invisible space stops one from even looking like a mention.
    return _MARKDOWN.sub(r"\\\g<0>", words).replace("@", "@\u200b")


def _length(text: str) -> int:
    """An emoji may be counted twice."""
    return len(text.encode("utf-16-le")) // 2
