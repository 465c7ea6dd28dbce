"""Serving behind a proxy: under a path, and with its word for who is asking."""

from typing import Any

from litestar import Litestar
from litestar.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


def behind_proxies(app: Litestar, proxies: str) -> ASGIApp:
    """Once there is a tunnel, a visitor could forge these headers. `address_of` reads its own."""
    believing = ProxyHeadersMiddleware(app, proxies)  # type: ignore[arg-type]

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        is_direct = scope["type"] == "lifespan" or app.state.site.settings.share
        await (app if is_direct else believing)(scope, receive, send)

    return wrapped


def under(root: str, app: ASGIApp) -> ASGIApp:
    """Some proxies pass the whole path on, and some take the root off it."""

    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http" and scope["path"] == root:
            # Cookies are for what lies under the slash.
            headers = [(b"location", f"{root}/".encode())]
            await send({"type": "http.response.start", "status": 308, "headers": headers})
            await send({"type": "http.response.body"})
            return
        if scope["type"] != "lifespan":
            scope["root_path"] = root
            if not scope["path"].startswith(f"{root}/"):
                scope["path"] = root + scope["path"]
                scope["raw_path"] = root.encode() + scope["raw_path"]
        await app(scope, receive, send)

    return wrapped if root else app
