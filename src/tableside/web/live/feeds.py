"""One viewer's line to a table, whether a socket or plain requests carry it.

A feed queues nothing. Each frame has whatever has changed since the last, so a stalled phone
costs no memory and holds up nobody else.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import msgspec

from tableside.kit.records import Record
from tableside.kit.refusal import Malformed
from tableside.table.core import tokens
from tableside.table.core.faults import log_once
from tableside.table.core.feature import Features
from tableside.table.core.history import NoTable
from tableside.table.core.requests import Message
from tableside.table.core.room import Room
from tableside.table.core.state import AnyTable
from tableside.web.auth.credentials import check_screen_code, cookie_token
from tableside.web.core.errors import EXPECTED
from tableside.web.core.inputs import Connection, fields_of, from_json, message_from
from tableside.web.core.limits import MOST_SOCKETS_AT_A_TABLE, TooMuch
from tableside.web.core.site import Site, site_of
from tableside.web.live.audiences import audience_of
from tableside.web.live.encoded import encode
from tableside.web.live.screens import Screen
from tableside.web.live.sheets import wanted_seat

_UNSHOWN = (
    "The table could not be shown as it is now. Nothing is lost: "
    "type a move in the chat (see /help), or take the last one back."
)


class Submission(Record):
    """A browser's form, as it would be posted."""

    id: str
    form: str


class Feed:
    """Keeps one viewer up to date."""

    def __init__(
        self,
        room: Room,
        check: Callable[[AnyTable], int | None],
        update: Callable[[AnyTable], object],
        *,
        screen: Screen | None = None,
    ) -> None:
        """`check` says who is at the other end, or raises if they have no place here any more."""
        self.room, self._check, self._update = room, check, update
        self.person = check(room.table)
        self._screen, self._company = screen, room.connected
        self.stale = asyncio.Event()
        self._sent: AnyTable | None = None
        self._trouble: dict[str, object] = {}

    @property
    def is_new(self) -> bool:
        return self._sent is None

    @property
    def has_news(self) -> bool:
        room = self.room
        new_company = self._screen is not None and room.connected is not self._company
        return room.table is not self._sent or new_company or room.closed

    def open(self, parts: object) -> None:
        """The browser now shows these parts of its page."""
        if not (self._screen and isinstance(parts, str)):
            raise Malformed("Only a page has parts to open.")
        self._screen.open(parts)
        self._sent = None

    def frame(self, rest: dict[str, object]) -> str:
        """What has changed, along with `rest`. Empty if there is nothing to say."""
        table = self.room.table
        if self.room.closed:
            raise NoTable
        self._check(table)
        if self.has_news:
            self._sent, self._company, self._trouble = table, self.room.connected, {}
            try:
                return encode({"update": self._update(table), **rest}).decode()
            except Exception as error:
                log_once(f"Table {table.id} could not be shown", error)
                self._trouble = {"trouble": {"reason": _UNSHOWN}}
        return encode(message).decode() if (message := self._trouble | rest) else ""

    def attend(self, site: Site) -> Callable[[], None]:
        """Count as a connection, and as company. Returns the way to leave."""
        if site.sockets >= site.settings.most_sockets:
            raise TooMuch(f"This server takes {site.settings.most_sockets} connections at most.")
        if len(self.room.listeners) >= MOST_SOCKETS_AT_A_TABLE:
            raise TooMuch(f"A table takes {MOST_SOCKETS_AT_A_TABLE} connections at most.")
        site.sockets += 1
        leave_room = self.room.attend(self.person, self.stale.set)

        def leave() -> None:
            site.sockets -= 1
            leave_room()

        return leave


async def browser_token(connection: Connection, table_id: str) -> str:
    """The shared screen has none."""
    return "" if connection.query_params.get("screen") else await cookie_token(connection, table_id)


def browser_feed(connection: Connection, room: Room, token: str) -> Feed:
    query, key = connection.query_params, tokens.hashed(token)
    code, in_steps = query.get("screen"), "steps" in query

    def check(table: AnyTable) -> int | None:
        if not code:
            return tokens.person_with(table, key)
        check_screen_code(table, code)
        return None

    # A key never gains proof: proving gives a new one.
    proven = bool(code) or tokens.live_key(room.table, key).standing == "proven"
    screen = Screen(
        audience_of(connection, room).drawn, check(room.table), wanted_seat(connection), proven
    )

    screen.open(query.get("open", ""))

    def update(table: AnyTable) -> object:
        return screen.update_in_steps(room) if in_steps else screen.update(table, room.connected)

    return Feed(room, check, update, screen=screen)


def from_browser(features: Features, raw: object) -> Message:
    try:
        submission = msgspec.convert(raw, Submission)
    except msgspec.ValidationError as error:
        raise Malformed(f"That is not a form: {error}") from None
    return message_from(features, fields_of(submission.form) | {"_id": submission.id})


async def answer_to(
    text: str | bytes,
    connection: Connection,
    room: Room,
    token: str,
    parse: Callable[[Features, Any], Message],
    refuse: Callable[[Exception], dict[str, Any]],
    feed: Feed | None = None,
) -> dict[str, Any]:
    answer: dict[str, Any] = {"id": None}
    try:
        raw = from_json(text, dict[str, Any])
        answer["id"] = raw.get("id")
        if feed and list(raw) == ["open"]:
            feed.open(raw["open"])
        elif raw:  # An empty message only asks whether the line is alive.
            message = parse(room.table.features, raw)
            receipt = await site_of(connection).send(connection, room, token, message)
            answer |= msgspec.to_builtins(receipt)
    except EXPECTED as error:
        answer |= refuse(error)
    except Exception:
        # Unanswered, the message would be sent again on every reconnection.
        logging.getLogger(__name__).exception("A message failed")
        answer["reason"] = "Something went wrong on the server."
    return answer
