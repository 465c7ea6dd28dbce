"""The link that marks the browser of whoever started the server, their page, and news of the tunnel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from litestar import Response, get
from litestar.params import FromPath
from msgspec.structs import replace

from tableside.table.core import history, tokens
from tableside.web.auth.cookies import LONGEST_LIFE, NoCookies, set_cookie
from tableside.web.auth.credentials import At, opens, remember, seats_of
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, Connection
from tableside.web.core.mount import redirect
from tableside.web.core.site import HOST_COOKIE, Site, site_of
from tableside.web.core.tunnelling import Status
from tableside.web.features.sharing.keyring import MOST_SEATS, Keyring, keyring_file
from tableside.web.features.sharing.switches import after_gathering, friends, on_front, switch


@get("/host/{key:str}")
async def host_link(request: AnyRequest, key: FromPath[str]) -> Response[Any]:
    site = site_of(request)
    site.count_arrival(request)
    if not site.is_host_key(key):
        raise tokens.Stranger(
            "That link is from an earlier start, or is wrong. Use the one that the server printed."
        )
    response = redirect("/host")
    return set_cookie(response, request, HOST_COOKIE, key, seconds=LONGEST_LIFE)


@get("/host")
async def gather_seats(request: AnyRequest) -> Response[Any]:
    """The browser and the keyring each gain the seats that only the other had."""
    site = site_of(request)
    if not site.is_host(request):
        if not request.cookies:
            raise NoCookies
        raise tokens.Stranger("Open the link that the server printed for you.")
    held, kept, store = await seats_of(request), dict(site.service(Keyring).seats), site.lobby.store
    played = await store.call(history.last_played, store.database, list(kept | held))
    response: Response[Any] = redirect(after_gathering(request))
    for table_id in sorted(played, key=played.__getitem__)[-MOST_SEATS:]:
        token = held.get(table_id) or kept[table_id]
        if token != kept.get(table_id, token) and not await opens(request, table_id, token):
            token = kept[table_id]
        remember(response, request, table_id, token)
    return response


@get("/t/{table_id:str}/tunnel")
async def tunnel_status(request: AnyRequest, at: At) -> Status:
    """Only whoever runs the server hears what cloudflared said."""
    site = site_of(request)
    status = site.tunnel.status if site.tunnel else Status()
    if site.is_host(request):
        return status
    return replace(status, trouble="") if at.table.is_host(at.person) else Status()


@asynccontextmanager
async def _service(site: Site) -> AsyncIterator[Keyring]:
    def keep(connection: Connection, table_id: str, token: str) -> None:
        if site.settings.share and site.is_host(connection):
            keyring.keep(table_id, token)

    keyring = Keyring(keyring_file(site.settings.db))
    site.on_entry.append(keep)
    yield keyring


FEATURE = Feature(
    routes=(
        host_link,
        gather_seats,
        tunnel_status,
        friends,
        switch,
    ),
    controls=(
        Control(slot="notices", label="The tunnel", template="sharing/tunnel.html"),
        Control(slot="front top", label="Let friends in", template="sharing/front.html"),
    ),
    on_front=on_front,
    scripts=("tunnel.js",),
    service=_service,
)
