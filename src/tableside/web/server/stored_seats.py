"""Where a browser's older seats go, since browsers and proxies allow only so many cookies.

They are stored in the database, encrypted. The key is a cookie, and is stored nowhere else.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from litestar import Response

from tableside.store import stored_seats as seat_rows
from tableside.table.core.tokens import hashed
from tableside.web.auth.cookies import LONGEST_LIFE, set_cookie
from tableside.web.core.inputs import Connection
from tableside.web.core.site import site_of

_COOKIE = "chest_"

_MOST_KEYS = 8


def _keys(connection: Connection) -> list[str]:
    """Each has a cookie of its own, or two tabs that made one at once would lose one's seats."""
    keys = (key for name, key in connection.cookies.items() if name.startswith(_COOKIE))
    return [key for key in keys if re.fullmatch(r"[A-Za-z0-9_-]{43}", key)][:_MOST_KEYS]


def _with_key(response: Response[Any], connection: Connection, key: str) -> None:
    set_cookie(response, connection, _COOKIE + hashed(key)[:8], key, seconds=LONGEST_LIFE)


def renew_keys(response: Response[Any], connection: Connection) -> None:
    for key in _keys(connection):
        _with_key(response, connection, key)


async def stowed(connection: Connection, table_id: str = "") -> dict[str, str]:
    """Tokens by table: all of them, or the one that is named."""
    store, found = site_of(connection).lobby.store, {}
    for key in sorted(_keys(connection), reverse=True):
        sealed = await store.call(seat_rows.sealed_in, store.database, hashed(key), table_id)
        lock = Fernet(key + "=")
        for each, body in sealed.items():
            with suppress(InvalidToken):
                found[each] = lock.decrypt(body).decode()
    return found


async def stow(response: Response[Any], connection: Connection, seats: Mapping[str, str]) -> None:
    store = site_of(connection).lobby.store
    key = min(_keys(connection), default="") or Fernet.generate_key().decode().rstrip("=")
    lock = Fernet(key + "=")
    sealed = {table_id: lock.encrypt(token.encode()) for table_id, token in seats.items()}
    await store.call(seat_rows.put, store.database, hashed(key), sealed)
    _with_key(response, connection, key)


async def discard(connection: Connection, table_ids: Collection[str]) -> None:
    store = site_of(connection).lobby.store
    for key in _keys(connection):
        await store.call(seat_rows.remove, store.database, hashed(key), table_ids)
