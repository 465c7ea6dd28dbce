"""Run the application on uvicorn."""

import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from msgspec.structs import replace

from tableside.kit.refusal import Refusal
from tableside.store.opening import open_database
from tableside.web.app import create_app
from tableside.web.headers import with_headers
from tableside.web.limits import LARGEST_MESSAGE, MOST_OTHER_CONNECTIONS
from tableside.web.settings import Settings, checked
from tableside.web.timeouts import TimedProtocol


def serve(settings: Settings, on_listening: Callable[[Settings], None]) -> None:
    settings = checked(settings)
    database = open_database(settings.db)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=4096)
    except OSError as error:
        where = f"{settings.host} port {settings.port}"
        raise Refusal(f"Cannot listen on {where}: {error.strerror}. Try --port.") from error
    settings = replace(settings, port=listener.getsockname()[1])
    connections = settings.most_sockets + MOST_OTHER_CONNECTIONS
    _allow_open_files(connections + 100)
    config = uvicorn.Config(
        with_headers(create_app(settings, database)),
        http=TimedProtocol,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        # Addresses hold private links, so uvicorn must log none.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=settings.proxies,
        limit_concurrency=connections,
        timeout_graceful_shutdown=5,
    )
    # Having shut down, uvicorn raises the signal again. That must not skip Python's own clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        on_listening(settings)
        uvicorn.Server(config).run([listener])
    for worker in multiprocessing.active_children():
        worker.terminate()  # Nobody is left to take its answer.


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
