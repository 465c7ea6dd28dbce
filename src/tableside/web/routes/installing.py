"""The installable app: its manifest, its service worker, and the page that it starts at."""

import re
from typing import Any

from litestar import Response, get, post
from litestar.exceptions import NotFoundException
from litestar.response import Redirect

from tableside.web.inputs import AnyRequest, form_of
from tableside.web.listing import listing
from tableside.web.rendering import STATIC_FILES, page
from tableside.web.site import site_of

# The same for everyone: a phone may keep, sync or back up a manifest, so it names no seat.
_MANIFEST = {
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
    return _MANIFEST


@get("/service-worker.js")
async def service_worker() -> Response[bytes]:
    """At the root, because a worker serves only what lies under its own address."""
    return Response(STATIC_FILES["service_worker.js"], media_type="text/javascript")


@get("/icon/{name:str}")
async def icon(name: str) -> Response[bytes]:
    """An installed app outlives a release, so these addresses name no version."""
    if not name.endswith(".png") or name not in STATIC_FILES:
        raise NotFoundException
    headers = {"cache-control": "max-age=86400"}
    return Response(STATIC_FILES[name], media_type="image/png", headers=headers)


async def _start_page(request: AnyRequest, typed: str = "", reason: str = "") -> Response[str]:
    found, status = await listing(request), 400 if reason else 200
    shown = {"tables": found.tables, "damaged": found.damaged, "typed": typed, "reason": reason}
    return await found.tidying(page("pages/app.html", status, None, **shown), request)


@get("/app")
async def start(request: AnyRequest) -> Response[str]:
    return await _start_page(request)


@post("/app")
async def open_link(request: AnyRequest) -> Response[Any]:
    """An app has no address bar, and on an iPhone it may have none of the browser's cookies."""
    site_of(request).check_origin(request)
    typed = str((await form_of(request)).get("link", ""))
    if found := _WAY_IN.search(typed):
        return Redirect(found[0], status_code=303)
    reason = "That is not a private link or an invitation. Copy the whole link, and paste it again."
    return await _start_page(request, typed, reason)


ROUTES = [manifest, service_worker, icon, start, open_link]
