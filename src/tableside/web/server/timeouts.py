"""uvicorn waits for ever on a connection that sends no request, and has no setting for that."""

import asyncio
import re
import sys
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol
from uvicorn.server import ServerState

from tableside.web.core import limits

_TLS = b"\x16"  # Someone typed https://, and should hear at once that it is not spoken here.
_END_OF_HEADERS = re.compile(rb"\n\r?\n")


class AwaitingRequest(asyncio.Protocol):
    """Holds a connection until its first request's headers are in, and then hands it to uvicorn."""

    def __init__(self, server_state: ServerState, **options: Any) -> None:
        self._connections: set[Any] = server_state.connections
        self._options = options | {"server_state": server_state}
        self._received = bytearray()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._deadline = asyncio.get_running_loop().call_later(limits.SECONDS_TO_ASK, self.shutdown)
        self._connections.add(self)
        if sys.platform == "win32" and len(self._connections) > limits.MOST_CONNECTIONS_ON_WINDOWS:
            transport.abort()  # Before the loop starts to watch it.

    def data_received(self, data: bytes) -> None:
        self._received += data
        if _END_OF_HEADERS.search(self._received) or data.startswith(_TLS):
            self._let_go()
            http = AutoHTTPProtocol(**self._options)
            self.transport.set_protocol(http)
            http.connection_made(self.transport)
            http.data_received(bytes(self._received))
        elif len(self._received) > 2 * limits.LONGEST_HEADER:
            self.shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()

    def shutdown(self) -> None:
        self.transport.close()

    def _let_go(self) -> None:
        self._deadline.cancel()
        self._connections.discard(self)
