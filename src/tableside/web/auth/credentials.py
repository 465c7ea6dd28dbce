"""Who is asking: a bearer token for programs, and a cookie for each table for browsers."""

from contextlib import suppress
from typing import Any

from litestar import Response
from litestar.di import NamedDependency
from litestar.params import FromPath, SkipValidation

from tableside.kit.records import Record
from tableside.store.database import Unavailable
from tableside.table.core import tokens
from tableside.table.core.entries import Damaged
from tableside.table.core.history import NoTable, last_played
from tableside.table.core.room import Room
from tableside.table.core.state import AnyTable, Key
from tableside.web.auth.cookies import LONGEST_LIFE, drop_cookie, set_cookie
from tableside.web.core.inputs import AnyRequest, Connection, is_api
from tableside.web.core.mount import redirect
from tableside.web.core.site import asking_table, site_of

COOKIE = "seat_"

SCREEN_COOKIE = "screen"

_MOST_SEATS_TRIED = 20

MOST_SEAT_COOKIES = 60

_STOWED_AT_ONCE = 15  # Each adds a header to the answer, and nginx has 4 KiB for them all.


class Visit(Record):
    room: Room
    token: str
    key: Key

    @property
    def person(self) -> int:
        return self.key.person

    @property
    def table(self) -> AnyTable:
        return tokens.seen_with(self.room.table, self.key)


def bearer(connection: Connection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise tokens.Stranger("Send your token, as “Authorization: Bearer TOKEN”.")
    return token.strip()


async def cookie_token(connection: Connection, table_id: str) -> str:
    if token := connection.cookies.get(COOKIE + table_id):
        return token
    if tokens.is_table_id(table_id) and (stored := await _stored_seats(connection, table_id)):
        return stored[table_id]
    raise tokens.Stranger(
        "This browser has no place at that table. Open an invitation, or your private link. "
        "If you just did, allow cookies for this site: one is needed to remember your seat."
    )


async def visit(connection: Connection, table_id: str, token: str | None = None) -> Visit:
    asking_table.set(table_id)
    room = await site_of(connection).lobby.room(table_id)
    token = token or await cookie_token(connection, table_id)
    return Visit(room, token, tokens.live_key(room.table, tokens.hashed(token)))


async def provide_visit(request: AnyRequest, table_id: FromPath[str]) -> Visit:
    return await visit(request, table_id, bearer(request) if is_api(request) else None)


At = NamedDependency[SkipValidation[Visit]]
"""A handler that takes `at: At` is for people at the table, and is told who is asking."""


async def _stored_seats(connection: Connection, table_id: str = "") -> dict[str, str]:
    seat_store = site_of(connection).seat_store
    return await seat_store.stowed(connection, table_id) if seat_store else {}


def seat_cookies(connection: Connection) -> dict[str, str]:
    """Tokens by table, as the browser has them. Any of them may be out of date."""
    cookies = connection.cookies.items()
    return {name.removeprefix(COOKIE): v for name, v in cookies if v and name.startswith(COOKIE)}


async def seats_of(connection: Connection) -> dict[str, str]:
    """The same, with the seats that are stored for it."""
    return await _stored_seats(connection) | seat_cookies(connection)


async def stowing_old_seats(
    response: Response[Any], connection: Connection, in_use: str = ""
) -> Response[Any]:
    """Past a number of cookies, those of the tables played longest ago are stored."""
    if not (seat_store := site_of(connection).seat_store):
        return response
    seat_store.renew_keys(response, connection)
    held, store = seat_cookies(connection), site_of(connection).lobby.store
    if (excess := len(held) - MOST_SEAT_COOKIES) <= 0:
        return response
    with suppress(Unavailable):  # They stay as cookies, until the database can take them.
        # Cookies ignore ports, so one for an unknown table may be another server's, and stays.
        played = await store.call(last_played, store.database, held.keys() - {in_use})
        known = sorted((each for each in held if each in played), key=played.__getitem__)
        if old := {each: held[each] for each in known[: min(excess, _STOWED_AT_ONCE)]}:
            await seat_store.stow(response, connection, old)
        for table_id in old:
            drop_cookie(response, COOKIE + table_id)
    return response


async def opens(connection: Connection, table_id: str, token: str) -> bool:
    try:
        await visit(connection, table_id, token)
    except (tokens.Stranger, NoTable, Damaged):
        return False
    return True


async def has_a_seat(connection: Connection) -> bool:
    for table_id, token in list((await seats_of(connection)).items())[-_MOST_SEATS_TRIED:]:
        if await opens(connection, table_id, token):
            return True
    return False


async def check_lab_user(connection: Connection) -> None:
    """A shared server is somebody's own computer, so strangers may not set it to work."""
    site = site_of(connection)
    if site.settings.share and not (site.is_host(connection) or await has_a_seat(connection)):
        raise tokens.Stranger("On this server, the lab is for people at a table. Join one first.")


def check_screen_code(table: AnyTable, code: str) -> None:
    if not tokens.same(code, tokens.screen_code(table)):
        raise tokens.Stranger("That shared-screen link is wrong, or has been renewed.")


def remember(
    response: Response[Any], connection: Connection, table_id: str, token: str
) -> Response[Any]:
    for hear in site_of(connection).on_entry:
        hear(connection, table_id, token)
    return set_cookie(response, connection, COOKIE + table_id, token, seconds=LONGEST_LIFE)


def enter(connection: Connection, table_id: str, token: str) -> Response[Any]:
    return remember(redirect(f"/t/{table_id}"), connection, table_id, token)
