"""Web Push: a notice, encrypted for one browser and signed by this server. `webpush` does both."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import msgspec

from tableside.kit import Refusal
from tableside.store.alerts import Alert
from tableside.table.features.alerts.posts import Notice, Post

if TYPE_CHECKING:
    from webpush import WebPush
_HOUR = 60 * 60
KEPT_FOR = 24 * _HOUR
"""How long a push service holds an alert for a phone that is off."""
MOST_BYTES = 3993  # What encrypts to the 4,096 that every push service must take.
_PRIVATE_ENDINGS = {"localhost", "local", "internal", "lan", "home", "arpa", "test", "invalid"}


class Push:
    """`webpush` is slow to import, so that waits for its first use, off the event loop."""

    def __init__(self, server_key: Callable[[str, Callable[[], bytes]], Awaitable[bytes]]) -> None:
        self._server_key = server_key
        self._sender: WebPush | None = None

    async def public_key(self) -> str:
        """What a browser subscribes with."""
        vapid = (await self._ready()).vapid
        return str(vapid.get_application_server_key(vapid.public_key))

    async def __call__(self, alert: Alert, notice: Notice) -> Post:
        return await asyncio.to_thread(_sealed, await self._ready(), alert, notice)

    async def _ready(self) -> "WebPush":
        if not self._sender:
            fresh = await asyncio.to_thread(_new_keys)
            keys = await self._server_key("vapid", lambda: fresh)
            self._sender = _sender(keys)
        return self._sender


def fingerprint(alert: Alert) -> str:
    """Lets a browser pick out its own subscription. An endpoint is far too long to guess."""
    return hashlib.sha256(alert.url.encode()).hexdigest() if alert.kind == "push" else ""


def contact(link: str) -> str:
    """Apple refuses a contact at localhost, a bare address or a private name."""
    host = urlsplit(link).hostname or ""
    name, _, ending = host.rpartition(".")
    is_public = name and ending.isalpha() and ending not in _PRIVATE_ENDINGS
    return f"tableside@{host if is_public else 'example.com'}"


def _new_keys() -> bytes:
    from webpush.vapid import VAPID

    private, public, _ = VAPID.generate_keys()
    return msgspec.json.encode([private.decode(), public.decode()])


def _sender(keys: bytes) -> "WebPush":
    from webpush import WebPush

    private, public = msgspec.json.decode(keys)
    return WebPush(private.encode(), public.encode())


def _sealed(sender: "WebPush", alert: Alert, notice: Notice) -> Post:
    from webpush.types import WebPushSubscription

    subscription = {"endpoint": alert.url, "keys": {"p256dh": alert.p256dh, "auth": alert.auth}}
    who, service = contact(notice.link), urlsplit(alert.url)
    try:
        message = sender.get(
            _content(notice), WebPushSubscription.model_validate(subscription), who
        )
    except ValueError:
        raise Refusal("That browser's keys are not valid. Turn its alerts on again.") from None
    hour = int(time.time() // _HOUR)
    headers = {
        "Authorization": _signature(sender, service.scheme, service.netloc, who, hour),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_FOR),
        "Urgency": "high",
        # A phone that was off gets only this table's latest alert.
        "Topic": alert.id,
    }
    return Post(headers, message.encrypted)


@lru_cache(maxsize=64)
def _signature(sender: "WebPush", scheme: str, host: str, who: str, hour: int) -> str:
    """Apple asks for no more than one new token an hour."""
    # Given a whole address, the library would leave its port out of the audience.
    origin: Any = SimpleNamespace(scheme=scheme, host=host)
    return str(sender.vapid.get_authorization_header(origin, who, 12 * _HOUR))


def _content(notice: Notice) -> bytes:
    """As the service worker reads it. A path leads back to wherever that browser subscribed."""
    fields = {"title": notice.title, "body": notice.text, "path": urlsplit(notice.link).path}
    # A phone may get it hours later, so it words the time itself.
    more = {"due": notice.due or None, "url": notice.link if notice.has_moved else None}
    given = {name: value for name, value in more.items() if value}
    while len(content := msgspec.json.encode(fields | given)) > MOST_BYTES:
        longer = max("title", "body", key=lambda name: len(fields[name]))
        fields[longer] = fields[longer][: len(fields[longer]) * 9 // 10] + "…"
    return content
