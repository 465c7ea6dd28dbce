"""The application as a server runs it: with every feature, threads and worker processes."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from litestar import Litestar, get

from tableside.store.database import Database
from tableside.store.store import Store
from tableside.store.upkeep import Health, back_up_daily
from tableside.table.compose import FEATURES
from tableside.table.core.runtime import Runtime
from tableside.web.app import build_app
from tableside.web.compose import web_features
from tableside.web.core.feature import Feature, WebFeatures
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.settings import Settings
from tableside.web.core.site import Site, site_of
from tableside.web.server import stored_seats
from tableside.web.server.addresses import shared_url
from tableside.web.server.workers import Workers


@get("/healthz")
async def health(request: AnyRequest) -> dict[str, bool]:
    await site_of(request).service(Health).check()
    return {"ready": True}


def create_app(settings: Settings, database: Database) -> Litestar:
    features = WebFeatures({**web_features().by_name, "health": Feature(routes=(health,))})

    @asynccontextmanager
    async def open_site() -> AsyncIterator[Site]:
        store, workers = Store(database), Workers()
        runtime = Runtime(FEATURES, store)
        site = Site(
            settings, runtime, features, workers.do, partial(shared_url, settings), stored_seats
        )
        site.services[Health] = Health(store)
        gc.freeze()  # Start-up leaves many objects that the collector need never look at again.
        gc.set_threshold(20_000)  # A move makes hundreds of objects, and almost no cycles.
        backing_up = asyncio.create_task(back_up_daily(database))
        try:
            yield site
        finally:
            backing_up.cancel()
            workers.close()
            await store.close()
            logging.getLogger(__name__).info("Stopped. Every table is saved.")

    return build_app(features, open_site)
