"""The web application."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import Litestar
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.static_files import create_static_files_router

from tableside.store.database import Database
from tableside.store.store import Store
from tableside.web import (
    advice,
    api,
    doors,
    downloads,
    errors,
    keepsakes,
    lab_page,
    live,
    table_pages,
)
from tableside.web.limits import LARGEST_MESSAGE
from tableside.web.openapi import openapi
from tableside.web.rendering import BUILD, STATIC
from tableside.web.settings import Settings
from tableside.web.site import Connection, Site

_STATIC_FILES = {path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")}


def _only_our_files(connection: Connection, _: object) -> None:
    """The file system fails, rather than finding nothing, on a NUL or a very long name."""
    if connection.scope["path"].removeprefix(f"/static/{BUILD}/") not in _STATIC_FILES:
        raise NotFoundException


def create_app(settings: Settings, database: Database) -> Litestar:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        store = Store(database)
        app.state.site = site = Site(settings, store)
        gc.freeze()  # Start-up leaves many objects that the collector need never look at again.
        gc.set_threshold(20_000)  # A move makes hundreds of objects, and almost no cycles.
        tending = asyncio.create_task(site.lobby.tend())
        try:
            yield
        finally:
            tending.cancel()
            site.workshop.close()
            site.lab.close()
            await store.close()
            logging.getLogger(__name__).info("Stopped. Every table is saved.")

    for_ever = CacheControlHeader(max_age=365 * 24 * 60 * 60, immutable=True)
    return Litestar(
        [
            *advice.ROUTES,
            *api.ROUTES,
            *keepsakes.ROUTES,
            *lab_page.ROUTES,
            *doors.ROUTES,
            *downloads.ROUTES,
            *table_pages.ROUTES,
            live.api_socket,
            live.browser_socket,
            openapi,
            create_static_files_router(
                f"/static/{BUILD}", [STATIC], cache_control=for_ever, guards=[_only_our_files]
            ),
        ],
        lifespan=[lifespan],
        exception_handlers={Exception: errors.respond},
        request_max_body_size=LARGEST_MESSAGE,
        openapi_config=None,
        logging_config=None,
    )
