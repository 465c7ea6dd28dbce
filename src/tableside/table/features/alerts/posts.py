"""What an alert says, and how ntfy wants it."""

import base64
import time
from collections.abc import Awaitable, Callable

from tableside.kit import Record
from tableside.kit.text import span
from tableside.store.alerts import Alert

NTFY_BYTES = 4096  # ntfy turns a longer message into an attachment.


class Notice(Record):
    title: str
    text: str
    link: str = ""
    """The table's page, which shows a browser that has no place there how to get back in."""
    due: int = 0
    """When the deadline passes, in seconds since 1970."""
    mentions: tuple[str, ...] = ()
    """Discord's ids for those whom it is for."""
    has_moved: bool = False
    """The link is at another address than the one that a browser subscribed at."""


class Post(Record):
    headers: dict[str, str]
    body: bytes


Pusher = Callable[[Alert, Notice], Awaitable[Post]]
"""Encrypts and signs a notice for a push subscription. It sends nothing."""


def for_ntfy(notice: Notice) -> Post:
    title = notice.title
    if not (title.isascii() and title.isprintable()) or "=?" in title:
        title = f"=?UTF-8?B?{base64.b64encode(title.encode()).decode()}?="  # RFC 2047
    minutes = int(notice.due - time.time()) // 60
    due = f" Due in {span(minutes)}." if minutes > 0 else " Due now." if notice.due else ""
    body = (notice.text + due).encode()
    if len(body) >= NTFY_BYTES:
        body = (body[: NTFY_BYTES - 4].decode(errors="ignore") + "…").encode()
    return Post(
        {"Content-Type": "text/plain; charset=utf-8", "Title": title, "Click": notice.link}, body
    )
