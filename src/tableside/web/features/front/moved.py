"""A deleted table's links and cookies lead to the solo tables that its guests' characters went to."""

from contextlib import suppress
from typing import Any

from litestar import Response

from tableside.table.core import tokens
from tableside.table.core.entries import Damaged
from tableside.table.core.history import NoTable
from tableside.table.features.founding.deleting import successors
from tableside.web.auth.cookies import drop_cookie
from tableside.web.auth.credentials import COOKIE, remember, seat_cookies
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.mount import redirect
from tableside.web.core.site import site_of


async def moved_to(request: AnyRequest, table_id: str, token: str) -> str:
    """The table that knows this token in place of a deleted one, if any."""
    lobby = site_of(request).lobby
    for each in await lobby.store.call(successors, lobby.store.database, table_id):
        with suppress(NoTable, Damaged):
            if tokens.key_with((await lobby.room(each)).table, tokens.hashed(token)):
                return each
    return ""


async def following_moves(request: AnyRequest, table_id: str = "") -> Response[Any] | None:
    """Swaps the browser's cookies for any deleted tables, and goes to this one's successor."""
    for old, token in seat_cookies(request).items():
        if table_id in ("", old) and (new := await moved_to(request, old, token)):
            response = redirect(f"/t/{new}" if table_id else "/")
            drop_cookie(response, COOKIE + old)
            return remember(response, request, new, token)
    return None
