"""A deleted table's links and cookies lead to the solo tables that its guests' characters went to."""

from typing import Any

from litestar import Response

from tableside.table.features.founding.deleting import successors
from tableside.web.auth.cookies import drop_cookie
from tableside.web.auth.credentials import COOKIE, opens, remember, seat_cookies
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.mount import redirect
from tableside.web.core.site import site_of


async def moved_to(request: AnyRequest, table_id: str, token: str) -> str:
    """The table that this token opens in place of a deleted one, if any."""
    store = site_of(request).lobby.store
    found = await store.call(successors, store.database, table_id)
    return next(iter([each for each in found if await opens(request, each, token)]), "")


async def following_moves(request: AnyRequest, table_id: str = "") -> Response[Any] | None:
    """Swaps the browser's cookies for any deleted tables, and goes to this one's successor."""
    for old, token in seat_cookies(request).items():
        if table_id in ("", old) and (new := await moved_to(request, old, token)):
            response = redirect(f"/t/{new}" if table_id else "/")
            drop_cookie(response, COOKIE + old)
            return remember(response, request, new, token)
    return None
