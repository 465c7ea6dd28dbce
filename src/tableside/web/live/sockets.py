"""Sockets: moves come in, and each viewer's view goes out.

A socket queues nothing. Its writer sends whatever has changed since its last send, so a stalled
phone costs no memory and holds up nobody else.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from msgspec.structs import replace

from tableside.kit.panels import once_a_board
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed
from tableside.table.log.history import NoTable
from tableside.table.mishaps import log_once
from tableside.table.people import tokens
from tableside.table.requests import Message
from tableside.table.runtime.room import Room
from tableside.table.state import AnyTable
from tableside.table.views import seat_view
from tableside.web.credentials import bearer, check_screen_code, cookie_token
from tableside.web.errors import EXPECTED, explain, explain_to_player, status_of
from tableside.web.inputs import fields_of, from_json, message_from, number_in
from tableside.web.limits import MOST_SOCKETS_AT_A_TABLE, TooMuch
from tableside.web.live.drawn import drawn_at
from tableside.web.live.screens import Screen
from tableside.web.site import site_of

AnySocket = WebSocket[Any, Any, Any]
_UNSHOWN = (
    "The table could not be shown as it is now. Nothing is lost: "
    "type a move in the chat (see /help), or take the last one back."
)
_encode = msgspec.json.Encoder(enc_hook=str).encode


class Submission(Record):
    """A browser's form, as it would be posted."""

    id: str
    form: str


@once_a_board
def _board_json(board: object) -> msgspec.Raw:
    return msgspec.Raw(_encode(board))


class Feed:
    """Keeps one socket up to date."""

    def __init__(
        self,
        socket: AnySocket,
        room: Room,
        check: Callable[[AnyTable], int | None],
        update: Callable[[AnyTable], object],
        *,
        shows_company: bool = False,
    ) -> None:
        """`check` says who is at the other end, or raises if they have no place here any more."""
        self._socket, self._room, self._check, self._update = socket, room, check, update
        self.person = check(room.table)
        self._shows_company, self._company = shows_company, room.connected
        self.stale = asyncio.Event()
        self._sending = asyncio.Lock()
        self._sent: AnyTable | None = None
        self._trouble: dict[str, object] = {}

    async def send(self, answer: object = None) -> None:
        async with self._sending:
            table = self._room.table
            if self._room.closed:
                raise NoTable
            self._check(table)
            if text := self._frame(table, {"answer": answer} if answer else {}):
                await self._socket.send({"type": "websocket.send", "text": text, "bytes": None})

    def _frame(self, table: AnyTable, rest: dict[str, object]) -> str:
        company = self._room.connected if self._shows_company else self._company
        if table is not self._sent or company is not self._company:
            self._sent, self._company, self._trouble = table, company, {}
            try:
                return _encode({"update": self._update(table), **rest}).decode()
            except Exception as error:
                log_once(f"Table {table.id} could not be shown", error)
                self._trouble = {"trouble": {"reason": _UNSHOWN}}
        return _encode(message).decode() if (message := self._trouble | rest) else ""

    async def follow(self) -> None:
        try:
            while True:
                await self.send()
                await self.stale.wait()
                self.stale.clear()
        except EXPECTED as error:
            await _turn_away(self._socket, error)
        except WebSocketDisconnect:
            pass


async def _turn_away(socket: AnySocket, error: Exception) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send_text(_encode({"closed": explain(error)}).decode())
        await socket.close(4000 + status_of(error))


async def _serve(
    socket: AnySocket,
    room: Room,
    feed: Feed,
    token: str,
    parse: Callable[[Any], Message],
    refuse: Callable[[Exception], dict[str, Any]],
) -> None:
    site = site_of(socket)
    if site.sockets >= site.settings.most_sockets:
        raise TooMuch(f"This server takes {site.settings.most_sockets} connections at most.")
    if len(room.listeners) >= MOST_SOCKETS_AT_A_TABLE:
        raise TooMuch(f"A table takes {MOST_SOCKETS_AT_A_TABLE} connections at most.")
    site.sockets += 1
    follower = asyncio.create_task(feed.follow())
    leave = room.attend(feed.person, feed.stale.set)
    try:
        while (event := await socket.receive())["type"] == "websocket.receive":
            answer: dict[str, Any] = {"id": None}
            try:
                raw = from_json(event.get("text") or event.get("bytes") or "", dict[str, Any])
                answer["id"] = raw.get("id")
                if raw:  # An empty message only asks whether the line is alive.
                    answer |= msgspec.to_builtins(await site.send(room, token, parse(raw)))
            except EXPECTED as error:
                answer |= refuse(error)
            except Exception:
                # Unanswered, the message would be sent again on every reconnection.
                logging.getLogger(__name__).exception("A message failed")
                answer["reason"] = "Something went wrong on the server."
            await feed.send(answer)
    except WebSocketDisconnect:
        pass
    finally:
        site.sockets -= 1
        leave()
        follower.cancel()


def _from_browser(raw: object) -> Message:
    try:
        submission = msgspec.convert(raw, Submission)
    except msgspec.ValidationError as error:
        raise Malformed(f"That is not a form: {error}") from None
    return message_from(fields_of(submission.form) | {"_id": submission.id})


@websocket("/t/{table_id:str}/live")
async def browser_socket(socket: AnySocket, table_id: str) -> None:
    await socket.accept()
    try:
        site, query = site_of(socket), socket.query_params
        site.check_origin(socket)
        room = await site.lobby.room(table_id)
        code = query.get("screen")
        token = "" if code else cookie_token(socket, table_id)
        key = tokens.hashed(token)

        def check(table: AnyTable) -> int | None:
            if not code:
                return tokens.person_with(table, key)
            check_screen_code(table, code)
            return None

        screen = Screen(drawn_at(room), check(room.table), number_in(query.get("seat")))
        in_steps = "steps" in query

        def update(table: AnyTable) -> object:
            return (
                screen.update_in_steps(room) if in_steps else screen.update(table, room.connected)
            )

        feed = Feed(socket, room, check, update, shows_company=True)
        await _serve(socket, room, feed, token, _from_browser, explain_to_player)
    except EXPECTED as error:
        await _turn_away(socket, error)


@websocket("/api/tables/{table_id:str}/live")
async def api_socket(socket: AnySocket, table_id: str) -> None:
    await socket.accept()
    try:
        room, token = await site_of(socket).lobby.room(table_id), bearer(socket)
        key, seat, since = tokens.hashed(token), number_in(socket.query_params.get("seat")), 0
        person = tokens.person_with(room.table, key)

        def update(table: AnyTable) -> object:
            nonlocal since
            view, since = seat_view(table, person, seat, since), table.version
            return replace(view, view=replace(view.view, board=_board_json(view.view.board)))

        feed = Feed(socket, room, lambda table: tokens.person_with(table, key), update)
        await _serve(socket, room, feed, token, lambda raw: read(Message, raw), explain)
    except EXPECTED as error:
        await _turn_away(socket, error)


ROUTES = [browser_socket, api_socket]
