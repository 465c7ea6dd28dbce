"""uvicorn waits for ever on a connection that sends no request. This does not."""

import asyncio
import sys

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tableside.web import limits


class TimedProtocol(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(limits.SECONDS_TO_ASK, transport.close)
        if sys.platform == "win32" and len(self.connections) > limits.MOST_CONNECTIONS_ON_WINDOWS:
            transport.abort()  # Before the loop starts to watch it.

    def on_headers_complete(self) -> None:
        self._deadline.cancel()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)
