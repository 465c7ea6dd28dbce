"""The application with no server: one person, one thread, and requests from a message channel."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import unquote, urlsplit

from msgspec.structs import replace

from tableside.kit import Record
from tableside.store.database import Blob, Database
from tableside.table.compose import FEATURES
from tableside.table.core.feature import composed
from tableside.table.core.runtime import InlineStore, Runtime, at_once
from tableside.table.features.pictures import feature as pictures
from tableside.table.features.pictures.files import is_as_stored
from tableside.web.app import build_app
from tableside.web.compose import NAMES, web_features
from tableside.web.core.headers import with_headers
from tableside.web.core.settings import Settings
from tableside.web.core.site import Site
from tableside.web.features.published.feature import Showcase
from tableside.web.published.cookies import Jar

NEED_A_SERVER = (
    *("whispers", "hosting", "proof", "joining", "returning", "paper", "deadlines", "pictures"),
    *("away", "narrator", "alerts", "installing", "sharing", "lab", "api"),
)
Headers = list[tuple[str, str]]


class Answer(Record):
    status: int
    headers: Headers
    body: bytes


def _carried(picture: Blob) -> Blob:
    """With no Pillow, an archive's pictures are kept for its next server, and never decoded."""
    if not is_as_stored(picture.body):
        raise ValueError
    return picture


_PICTURES = replace(
    pictures.FEATURE, buckets=tuple((name, _carried) for name, _ in pictures.FEATURE.buckets)
)


class Host:
    def __init__(self, database: Database, jar: Jar, root: str, featured: Sequence[str]) -> None:
        """`root` is the path that the pages are under, and `featured` has adventures' files."""
        features = web_features((*(n for n in NAMES if n not in NEED_A_SERVER), "published"))
        each = tuple(_PICTURES if one is pictures.FEATURE else one for one in FEATURES.each)
        settings = Settings("", move_rate=0, table_rate=0, lab_rate=0)

        @asynccontextmanager
        async def open_site() -> AsyncIterator[Site]:
            runtime = Runtime(composed(each), InlineStore(database), aside=at_once)
            site = Site(settings, runtime, features, at_once)
            site.services[Showcase] = Showcase(featured)
            yield site

        self.app, self._jar, self._root = build_app(features, open_site), jar, root
        self._call: Any = with_headers(self.app)

    def _scope(self, kind: str, url: str, headers: Iterable[Sequence[str]]) -> dict[str, Any]:
        parts = urlsplit(url)
        sent = [*headers, ("host", parts.netloc), ("cookie", self._jar.header(parts.path))]
        return {
            "type": kind,
            "asgi": {"version": "3.0"},
            "scheme": parts.scheme,
            "root_path": self._root,
            "path": self._root + unquote(parts.path.removeprefix(self._root)),
            "raw_path": parts.path.encode(),
            "query_string": parts.query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in sent],
            "client": ("127.0.0.1", 0),
            "server": (parts.hostname, parts.port),
            "subprotocols": [],
        }

    async def answer(
        self, method: str, url: str, headers: Iterable[Sequence[str]] = (), body: bytes = b""
    ) -> Answer:
        sent: list[Any] = []
        coming: asyncio.Queue[object] = asyncio.Queue()
        coming.put_nowait({"type": "http.request", "body": body})

        async def send(message: Any) -> None:
            sent.append(message)
            if "body" in message and not message.get("more_body"):
                coming.put_nowait({"type": "http.disconnect"})  # A stream waits for this.

        await self._call(self._scope("http", url, headers) | {"method": method}, coming.get, send)
        told = [(name.decode(), value.decode("latin-1")) for name, value in sent[0]["headers"]]
        self._jar.take(value for name, value in told if name == "set-cookie")
        shown = [(name, _framed(value)) for name, value in told if name != "set-cookie"]
        return Answer(sent[0]["status"], shown, b"".join(m.get("body", b"") for m in sent[1:]))

    async def talk(
        self, url: str, coming: "asyncio.Queue[object]", send: Callable[[Any], Awaitable[None]]
    ) -> None:
        """Serves a socket, in ASGI's messages, until either end closes it."""
        await self._call(self._scope("websocket", url, ()), coming.get, send)


def _framed(header: str) -> str:
    """The site's own page frames these, and a host such as itch.io frames that."""
    return re.sub(r"frame-ancestors 'none'(; )?", "", header)
