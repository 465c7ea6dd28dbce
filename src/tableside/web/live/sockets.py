"""Sockets: moves come in, and each viewer's view goes out."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from tableside.kit.reading import read
from tableside.table.core import tokens
from tableside.table.core.feature import Features
from tableside.table.core.requests import Message
from tableside.table.core.state import AnyTable
from tableside.web.auth.credentials import bearer
from tableside.web.auth.origins import require_own_origin
from tableside.web.core.errors import EXPECTED, explain, explain_to_player, status_of
from tableside.web.core.site import site_of
from tableside.web.live.audiences import audience_of
from tableside.web.live.encoded import encode
from tableside.web.live.feeds import Feed, answer_to, browser_feed, browser_token, from_browser
from tableside.web.live.sheets import wanted_seat

AnySocket = WebSocket[Any, Any, Any]


def _from_program(features: Features, raw: object) -> Message:
    return read(features.message_type, raw)


class Writer:
    """Sends a feed's frames down a socket, one at a time."""

    def __init__(self, socket: AnySocket, feed: Feed) -> None:
        self._socket, self._feed = socket, feed
        self._sending = asyncio.Lock()

    async def send(self, answer: object = None) -> None:
        async with self._sending:
            if text := self._feed.frame({"answer": answer} if answer else {}):
                await self._socket.send({"type": "websocket.send", "text": text, "bytes": None})

    async def follow(self) -> None:
        try:
            while True:
                await self.send()
                await self._feed.stale.wait()
                self._feed.stale.clear()
        except EXPECTED as error:
            await _turn_away(self._socket, error)
        except WebSocketDisconnect:
            pass


async def _turn_away(socket: AnySocket, error: Exception) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send_text(encode({"closed": explain(error)}).decode())
        await socket.close(4000 + status_of(error))


async def _serve(
    socket: AnySocket,
    feed: Feed,
    token: str,
    parse: Callable[[Features, Any], Message],
    refuse: Callable[[Exception], dict[str, Any]],
) -> None:
    site, writer = site_of(socket), Writer(socket, feed)
    leave = feed.attend(site)
    follower = asyncio.create_task(writer.follow())
    try:
        while (event := await socket.receive())["type"] == "websocket.receive":
            text = event.get("text") or event.get("bytes") or ""
            await writer.send(await answer_to(text, socket, feed.room, token, parse, refuse, feed))
    except WebSocketDisconnect:
        pass
    finally:
        leave()
        follower.cancel()


@websocket("/t/{table_id:str}/live")
async def browser_socket(socket: AnySocket, table_id: FromPath[str]) -> None:
    await socket.accept()
    try:
        site = site_of(socket)
        require_own_origin(socket)
        room, token = await site.lobby.room(table_id), await browser_token(socket, table_id)
        feed = browser_feed(socket, room, token)
        with ExitStack() as attending:
            for attends in (each.attends for each in site.features.each if each.attends):
                attending.enter_context(attends(socket, room.table, token))
            await _serve(socket, feed, token, from_browser, explain_to_player)
    except EXPECTED as error:
        await _turn_away(socket, error)


@websocket("/api/tables/{table_id:str}/live")
async def api_socket(socket: AnySocket, table_id: FromPath[str]) -> None:
    await socket.accept()
    try:
        room, token = await site_of(socket).lobby.room(table_id), bearer(socket)
        key, seat, since = tokens.hashed(token), wanted_seat(socket), 0
        known, encoded = tokens.live_key(room.table, key), audience_of(socket, room).encoded

        def update(table: AnyTable) -> object:
            nonlocal since
            view = encoded.view(tokens.seen_with(table, known), known.person, seat, since)
            since = table.version
            return view

        feed = Feed(room, lambda table: tokens.person_with(table, key), update)
        await _serve(socket, feed, token, _from_program, explain)
    except EXPECTED as error:
        await _turn_away(socket, error)


ROUTES = (
    browser_socket,
    api_socket,
)
