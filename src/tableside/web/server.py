"""Run the application on uvicorn."""

import socket
from collections.abc import Callable

import uvicorn
from msgspec.structs import replace

from tableside.core.refusal import Refusal
from tableside.store.opening import open_database
from tableside.web.app import create_app
from tableside.web.limits import LARGEST_MESSAGE, MOST_OTHER_CONNECTIONS
from tableside.web.settings import Settings


def serve(settings: Settings, on_listening: Callable[[Settings], None]) -> None:
    database = open_database(settings.db)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=4096)
    except OSError as error:
        where = f"{settings.host} port {settings.port}"
        raise Refusal(f"Cannot listen on {where}: {error.strerror}. Try --port.") from error
    settings = replace(settings, port=listener.getsockname()[1])
    config = uvicorn.Config(
        create_app(settings, database),
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        # Addresses hold private links, so uvicorn must log none.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=settings.proxies,
        limit_concurrency=settings.most_sockets + MOST_OTHER_CONNECTIONS,
        timeout_graceful_shutdown=5,
    )
    on_listening(settings)
    uvicorn.Server(config).run([listener])
