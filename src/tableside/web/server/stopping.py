"""What becomes of a request that is still running when the server must stop."""

import asyncio
from contextlib import suppress

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

_ANSWER = b'{"reason":"The server is stopping. Try again shortly."}'


def stopping_quietly(app: ASGIApp) -> ASGIApp:
    """uvicorn cancels such a request, and would then log the cancellation as a crash."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.WEBSOCKET:
            with suppress(asyncio.CancelledError):
                await app(scope, receive, send)
            return
        has_begun = False

        async def noting(message: Message) -> None:
            nonlocal has_begun
            has_begun = True
            await send(message)

        try:
            await app(scope, receive, noting)
        except asyncio.CancelledError:
            if scope["type"] != ScopeType.HTTP:
                raise
            if not has_begun:
                headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
                await send({"type": "http.response.start", "status": 503, "headers": headers})
                await send({"type": "http.response.body", "body": _ANSWER, "more_body": False})

    return wrapped
