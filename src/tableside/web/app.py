"""The web application."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import Litestar

from tableside.store.database import Database
from tableside.store.store import Store
from tableside.store.upkeep import back_up_daily
from tableside.web import errors
from tableside.web.limits import LARGEST_MESSAGE
from tableside.web.live import polling, sockets
from tableside.web.routes import (
    adventure,
    advice,
    alerts,
    api,
    away,
    downloads,
    front,
    host,
    installing,
    joining,
    lab,
    links,
    notebook,
    notes,
    openapi,
    past,
    pictures,
    portraits,
    prepared,
    previously,
    proving,
    returning,
    searching,
    sheets,
    speaking,
    static,
    table,
)
from tableside.web.settings import Settings
from tableside.web.site import Site

_PARTS = (
    adventure,
    advice,
    alerts,
    api,
    away,
    downloads,
    front,
    host,
    installing,
    joining,
    lab,
    links,
    notebook,
    notes,
    previously,
    proving,
    openapi,
    past,
    pictures,
    portraits,
    searching,
    prepared,
    sheets,
    speaking,
    polling,
    returning,
    sockets,
    static,
    table,
)


def create_app(settings: Settings, database: Database) -> Litestar:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        store = Store(database)
        app.state.site = site = Site(settings, store)
        gc.freeze()  # Start-up leaves many objects that the collector need never look at again.
        gc.set_threshold(20_000)  # A move makes hundreds of objects, and almost no cycles.
        tending = asyncio.create_task(site.lobby.tend())
        alerting = asyncio.create_task(site.alerts.dispatcher.keep())
        backing_up = asyncio.create_task(back_up_daily(database))
        try:
            yield
        finally:
            tending.cancel()
            alerting.cancel()
            backing_up.cancel()
            site.workers.close()
            site.lab.close()
            await site.alerts.close()
            await site.narrator.close()
            await store.close()
            logging.getLogger(__name__).info("Stopped. Every table is saved.")

    return Litestar(
        [route for part in _PARTS for route in part.ROUTES],
        lifespan=[lifespan],
        exception_handlers={Exception: errors.respond},
        request_max_body_size=LARGEST_MESSAGE,
        openapi_config=None,
        logging_config=None,
    )
