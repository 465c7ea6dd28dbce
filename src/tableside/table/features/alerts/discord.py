"""An alert as Discord wants it, and what Discord's refusals mean."""

import re
from contextlib import suppress
from importlib.metadata import version
from urllib.parse import urlsplit

import msgspec

from tableside.kit import require
from tableside.table.features.alerts.posts import Notice, Post

MOST_CHARACTERS, LONGEST_THREAD_NAME = 2000, 100
NO_CHANNEL, BLOCKED_BY_CLOUDFLARE, NEEDS_A_THREAD = 10003, 40333, 220001
_NO_PREVIEWS = 1 << 2
# Marks that act anywhere (a colon makes links and emoji), and those that act at a line's start.
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]]|:(?=\S)|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
_VERSION = version("tableside")


class Answer(msgspec.Struct):
    code: int | None = None
    """Of an error. One with none is not from Discord itself, but from Cloudflare in front of it."""
    channel_id: str = ""


def answer_in(body: bytes) -> Answer:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(body, type=Answer)
    return Answer()


def user_id(typed: str) -> str:
    """As Copy User ID gives it, or as a mention is written."""
    digits = typed.strip().removeprefix("<").removeprefix("@").removeprefix("!").removesuffix(">")
    require(
        re.fullmatch("[1-9][0-9]{16,19}", digits) and int(digits) < 2**64,
        "A Discord user ID is a number of 17 to 20 digits, and not your name. "
        "Turn on Developer Mode in Discord's settings, open your profile, and choose Copy User ID.",
    )
    return digits


def written(notice: Notice, *, starts_thread: bool = False) -> Post:
    called = "".join(f" <@{each}>" for each in notice.mentions)
    # Discord shows these times in each reader's own zone, and keeps them up to date.
    due = f"\nDue <t:{notice.due}:R>, <t:{notice.due}:f>." if notice.due else ""
    head, foot = f"**{_as_text(notice.title)}**{called}\n", f"{due}\n<{notice.link}>"
    text = _within(_as_text(notice.text), MOST_CHARACTERS - _length(head + foot))
    message = {
        "content": head + text + foot,
        "allowed_mentions": {"parse": []} | ({"users": list(notice.mentions)} if called else {}),
        "flags": _NO_PREVIEWS,
    }
    if starts_thread:
        message["thread_name"] = _within(notice.title, LONGEST_THREAD_NAME)
    site = urlsplit(notice.link)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": f"DiscordBot ({site.scheme}://{site.netloc}, {_VERSION}) Tableside",
    }
    return Post(headers, msgspec.json.encode(message))


def _within(text: str, room: int) -> str:
    if _length(text) <= room:
        return text
    text = text.encode("utf-16-le")[: 2 * room - 2].decode("utf-16-le", errors="ignore")
    return text.rstrip("\\") + "…"


def _as_text(words: str) -> str:
    # Mentions are off as well. The invisible space stops one from even looking like a mention.
    return _MARKDOWN.sub(r"\\\g<0>", words).replace("@", "@\u200b")


def _length(text: str) -> int:
    """An emoji may be counted twice."""
    return len(text.encode("utf-16-le")) // 2
