"""Run the application on uvicorn."""

import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress

import uvicorn
from msgspec.structs import replace

from tableside.kit.refusal import Refusal
from tableside.store.database import Database
from tableside.store.opening import open_database
from tableside.web.core.headers import with_headers
from tableside.web.core.limits import (
    LARGEST_MESSAGE,
    LONGEST_HEADER,
    MOST_OTHER_CONNECTIONS,
    MOST_SOCKETS_ON_WINDOWS,
    SECONDS_TO_STOP,
)
from tableside.web.core.settings import Settings
from tableside.web.server.addresses import local_url
from tableside.web.server.app import create_app
from tableside.web.server.machine import ThisMachine
from tableside.web.server.proxying import behind_proxies, under
from tableside.web.server.stopping import stopping_quietly
from tableside.web.server.timeouts import AwaitingRequest
from tableside.web.server.tunnel import QuickTunnel

# Proxies reuse an idle connection for up to two minutes, and answer 502 if it closes under them.
IDLE_SECONDS, IDLE_SECONDS_BEHIND_A_PROXY = 5, 125


def serve(settings: Settings, on_listening: Callable[[Settings], None]) -> None:
    """The settings have been `checked`."""
    database = open_database(settings.db)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=4096)
    except OSError as error:
        where = f"{settings.host} port {settings.port}"
        raise Refusal(f"Cannot listen on {where}: {error.strerror}. Try --port.") from error
    settings = replace(settings, port=listener.getsockname()[1])
    # Having shut down, uvicorn raises the signal again. That must not skip Python's own clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        tunnel = QuickTunnel(local_url(settings))
        running.callback(tunnel.stop)
        if settings.share:
            tunnel.start()
            settings = replace(settings, public_url=tunnel.opened())
        machine = ThisMachine(settings)
        machine.server = uvicorn.Server(_config(settings, database, tunnel, machine))
        on_listening(settings)
        machine.server.run([listener])
    for worker in multiprocessing.active_children():
        worker.terminate()  # Nobody is left to take its answer.


def _config(
    settings: Settings, database: Database, tunnel: QuickTunnel, machine: ThisMachine
) -> uvicorn.Config:
    is_windows = sys.platform == "win32"
    if is_windows:
        most = min(settings.most_sockets, MOST_SOCKETS_ON_WINDOWS)
        settings = replace(settings, most_sockets=most)
    # The default of 8 KiB would turn away the socket of a browser with 158 seats' cookies.
    os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", str(LONGEST_HEADER))
    connections = settings.most_sockets + MOST_OTHER_CONNECTIONS
    _allow_open_files(connections + 100)
    app = create_app(settings, database, tunnel, machine)
    mounted = under(settings.root, behind_proxies(app, settings.proxies))
    may_be_proxied = settings.public_url or settings.host_key
    return uvicorn.Config(
        with_headers(stopping_quietly(mounted)),
        # Windows's default loop stops listening for good if a client resets while being accepted.
        loop="asyncio:SelectorEventLoop" if is_windows else "auto",
        http=AwaitingRequest,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        # Addresses hold private links, so uvicorn must log none.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        proxy_headers=False,
        limit_concurrency=connections,
        timeout_keep_alive=IDLE_SECONDS_BEHIND_A_PROXY if may_be_proxied else IDLE_SECONDS,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )


def _allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and a process often starts with only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        # macOS may refuse more than 10,240, whatever its hard limit says.
        for number in (min(most, 10_240), most):
            if 0 <= soft < number:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (number, hard))
