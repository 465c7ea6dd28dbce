"""The link that a shared server prints for whoever started it."""

from typing import Any

from litestar import Response, get
from litestar.response import Redirect

from tableside.table.core import history, tokens
from tableside.web.cookies import LONGEST_LIFE, NoCookies, set_cookie
from tableside.web.credentials import opens, remember, seats_of
from tableside.web.inputs import AnyRequest
from tableside.web.keyring import MOST_SEATS
from tableside.web.site import HOST_COOKIE, site_of


@get("/host/{key:str}")
async def host_link(request: AnyRequest, key: str) -> Response[Any]:
    site = site_of(request)
    site.count_arrival(request)
    if not site.is_host_key(key):
        raise tokens.Stranger(
            "That link is from an earlier start, or is wrong. Use the one that the server printed."
        )
    response = Redirect("/host", status_code=303)
    return set_cookie(response, request, HOST_COOKIE, key, seconds=LONGEST_LIFE)


@get("/host")
async def gather_seats(request: AnyRequest) -> Response[Any]:
    """The browser and the keyring each gain the seats that only the other had."""
    site = site_of(request)
    if not (site.keyring and site.is_host(request)):
        if not request.cookies:
            raise NoCookies
        raise tokens.Stranger("Open the link that the server printed for you.")
    held, kept, store = await seats_of(request), dict(site.keyring.seats), site.lobby.store
    played = await store.call(history.last_played, store.database, list(kept | held))
    response: Response[Any] = Redirect("/", status_code=303)
    for table_id in sorted(played, key=played.__getitem__)[-MOST_SEATS:]:
        token = held.get(table_id) or kept[table_id]
        if token != kept.get(table_id, token) and not await opens(request, table_id, token):
            token = kept[table_id]
        remember(response, request, table_id, token)
    return response


ROUTES = [host_link, gather_seats]
