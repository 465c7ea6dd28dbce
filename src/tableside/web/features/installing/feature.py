"""The installable app: its manifest, its service worker, and the page that it starts at."""

import re
from typing import Any

from litestar import Response, get, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from tableside.web.auth.credentials import seats_of
from tableside.web.core.assets import OF_FEATURES
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import address, redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.features.front.listing import listing

_FILES = OF_FEATURES["installing"]
# The same for everyone: a phone may keep, sync or back up a manifest, so it names no seat.
_MANIFEST: dict[str, Any] = {
    "id": "/app",
    "name": "Tableside",
    "short_name": "Tableside",
    "description": "Tabletop role-playing with friends, tonight or a move a day.",
    "start_url": "/app",
    "scope": "/",
    "display": "standalone",
    "background_color": "#f6f1e7",
    "theme_color": "#c2361f",
    "icons": [
        {"src": "/icon/icon-192.png", "sizes": "192x192", "type": "image/png"},
        {
            "src": "/icon/icon-512.png",
            "sizes": "512x512",
            "type": "image/png",
            "purpose": "any maskable",
        },
    ],
}

_WAY_IN = re.compile(r"/t/[\w-]+/(?:seat|join)/[\w-]+", re.ASCII)


@get("/manifest.webmanifest", media_type="application/manifest+json")
async def manifest() -> dict[str, Any]:
    icons = [each | {"src": address(each["src"])} for each in _MANIFEST["icons"]]
    paths = {key: address(_MANIFEST[key]) for key in ("id", "start_url", "scope")}
    return _MANIFEST | paths | {"icons": icons}


@get("/service-worker.js")
async def service_worker() -> Response[bytes]:
    """At the root, because a worker serves only what lies under its own address."""
    return Response(_FILES["service_worker.js"], media_type="text/javascript")


@get("/icon/{name:str}")
async def icon(name: FromPath[str]) -> Response[bytes]:
    """An installed app outlives a release, so these addresses name no version."""
    if not name.endswith(".png") or name not in _FILES:
        raise NotFoundException
    headers = {"cache-control": "max-age=86400"}
    return Response(_FILES[name], media_type="image/png", headers=headers)


async def _start_page(request: AnyRequest, typed: str = "", reason: str = "") -> Response[str]:
    found, status = await listing(request), 400 if reason else 200
    shown = {"tables": found.tables, "damaged": found.damaged, "typed": typed, "reason": reason}
    return await found.tidying(page("installing/app.html", status, None, **shown), request)


@get("/app")
async def start(request: AnyRequest) -> Response[str]:
    return await _start_page(request)


@post("/app")
async def open_link(request: AnyRequest) -> Response[Any]:
    """An app has no address bar, and on an iPhone it may have none of the browser's cookies."""
    typed = str((await form_of(request)).get("link", ""))
    if found := _WAY_IN.search(typed):
        return redirect(found[0])
    reason = "That is not a private link or an invitation. Copy the whole link, and paste it again."
    return await _start_page(request, typed, reason)


async def _way_back(request: AnyRequest, table_id: str) -> Response[Any] | None:
    """An alert's link holds no secret, and chat apps open it in a browser with no cookies."""
    if table_id in await seats_of(request) or "text/html" not in request.headers.get("accept", ""):
        return None
    link = site_of(request).url(request, f"/t/{table_id}")
    return page("installing/way_back.html", 403, None, link=link)


FEATURE = Feature(
    routes=(
        manifest,
        service_worker,
        icon,
        start,
        open_link,
    ),
    controls=(Control(slot="head", template="installing/head.html"),),
    turns_away=_way_back,
)
