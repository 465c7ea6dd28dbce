"""What `shell/worker.js` calls. Nothing leaves here until all that it depends on is stored."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from tableside.web.published.cookies import Jar
from tableside.web.published.hosting import Host
from tableside.web.published.saving import SavedSQLite

_COOKIES = -1
"""The number under which they are stored, beside the database's blocks."""


class Worker:
    def __init__(
        self,
        root: str,
        featured: str,
        stored: Mapping[int, Any],
        store: Callable[[dict[int, bytes]], Awaitable[None]],
        post: Callable[[dict[str, Any]], None],
    ) -> None:
        blocks = {number: bytes(block) for number, block in stored.items()}
        self._cookies = blocks.pop(_COOKIES, b"")
        self._database, self._jar = SavedSQLite(blocks), Jar(self._cookies)
        self._database.migrate()
        texts = [path.read_text("utf-8") for path in sorted(Path(featured).glob("*.toml"))]
        self._host = Host(self._database, self._jar, root, texts)
        self._store, self._post = store, post
        self._storing, self._running = asyncio.Lock(), AsyncExitStack()
        self._sockets: dict[str, asyncio.Queue[object]] = {}

    async def start(self) -> None:
        await self._running.enter_async_context(self._host.app.lifespan())

    async def _say(self, **message: object) -> None:
        async with self._storing:
            blocks = self._database.unsaved()
            if (cookies := self._jar.saved) != self._cookies:
                blocks[_COOKIES] = self._cookies = cookies
            if blocks:
                await self._store(blocks)  # If it cannot, it never returns.
        self._post(message)

    async def request(
        self, asker: str, method: str, url: str, headers: Sequence[Sequence[str]], body: Any
    ) -> None:
        answer = await self._host.answer(method, url, headers, bytes(body))
        await self._say(to=asker, status=answer.status, headers=answer.headers, body=answer.body)

    async def open_socket(self, socket: str, url: str) -> None:
        async def send(event: Any) -> None:
            is_open = event["type"] == "websocket.accept"
            await self._say(
                to=socket, opened=is_open, text=event.get("text"), code=event.get("code")
            )

        self._sockets[socket] = coming = asyncio.Queue[object]()
        coming.put_nowait({"type": "websocket.connect"})
        try:
            await self._host.talk(url, coming, send)
        finally:
            del self._sockets[socket]

    def hear(self, socket: str, text: str) -> None:
        """No text closes the socket."""
        if coming := self._sockets.get(socket):
            said = {"type": "websocket.receive", "text": text}
            coming.put_nowait(said if text else {"type": "websocket.disconnect", "code": 1001})
