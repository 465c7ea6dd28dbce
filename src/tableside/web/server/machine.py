"""A running server, which can also listen on the computer's networks, and stop doing so."""

import asyncio
import logging
import os
from collections.abc import Iterator
from functools import partial
from typing import Any

import uvicorn

from tableside.kit.refusal import Refusal, require
from tableside.web.core.machine import Wifi
from tableside.web.core.settings import Settings, is_loopback
from tableside.web.server.addresses import listens_everywhere, url_for
from tableside.web.server.network import lan_addresses
from tableside.web.server.timeouts import AwaitingRequest

log = logging.getLogger(__name__)


class ThisMachine:
    server: uvicorn.Server

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # By address, so that a laptop that moves to another network is not open there.
        self._listeners: dict[str, asyncio.Server] = {}
        self._opening = asyncio.Lock()

    def wifi(self) -> Wifi:
        host, port = self._settings.host, self._settings.port
        is_fixed = not is_loopback(host)
        if not is_fixed and not self._listeners:
            return Wifi()
        if is_fixed and not listens_everywhere(self._settings):
            addresses = [host]
        else:
            addresses = [each for each in lan_addresses() if is_fixed or each in self._listeners]
        peers = {peer for _, own, peer in self._connections() if own in addresses and peer != own}
        return Wifi(tuple(url_for(each, port) for each in addresses), True, is_fixed, len(peers))

    async def open_wifi(self) -> None:
        server, port = self.server, self._settings.port
        accept = partial(
            AwaitingRequest,
            server.server_state,
            config=server.config,
            app_state=server.lifespan.state,
        )
        async with self._opening:
            if self.wifi().urls:
                return
            self.close_wifi()
            addresses, why = lan_addresses(), ""
            require(addresses, "This computer is on no network. Join the Wi-Fi, and try again.")
            for address in addresses:
                try:
                    listener = await asyncio.get_running_loop().create_server(accept, address, port)
                except OSError as error:
                    why = os.strerror(error.errno or 0)
                    log.warning("Cannot listen on %s port %s: %s.", address, port, why)
                else:
                    self._listeners[address] = listener
                    server.servers.append(listener)  # It is closed with the server's own.
            if not self._listeners:
                raise Refusal(f"Cannot listen on the network, at port {port}: {why}.")

    def close_wifi(self) -> None:
        for listener in self._listeners.values():
            listener.close()
            self.server.servers.remove(listener)
        for transport, own, _ in self._connections():
            if own in self._listeners:
                transport.abort()
        self._listeners.clear()

    def quit(self) -> None:
        self.server.should_exit = True

    def _connections(self) -> Iterator[tuple[Any, str, str]]:
        """Each one's transport, with the address at our end and at theirs."""
        for connection in list(self.server.server_state.connections):
            ends = [connection.transport.get_extra_info(end) for end in ("sockname", "peername")]
            if all(ends):
                yield connection.transport, ends[0][0], ends[1][0]
