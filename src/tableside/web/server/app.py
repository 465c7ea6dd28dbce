"""The application as a server runs it: with every feature, threads and worker processes."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import Litestar, get
from msgspec.structs import replace

from tableside.store.database import Database
from tableside.store.store import Store
from tableside.store.upkeep import Health, back_up_daily
from tableside.table.compose import FEATURES
from tableside.table.core.runtime import Runtime
from tableside.web.app import build_app
from tableside.web.compose import web_features
from tableside.web.core.feature import Feature, WebFeatures
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.machine import Machine
from tableside.web.core.settings import Settings
from tableside.web.core.site import Site, site_of
from tableside.web.core.tunnelling import Status, Tunnel
from tableside.web.server import stored_seats
from tableside.web.server.addresses import shared_url
from tableside.web.server.workers import Workers


@get("/healthz")
async def health(request: AnyRequest) -> dict[str, bool]:
    await site_of(request).service(Health).check()
    return {"ready": True}


def _follow(site: Site, tunnel: Tunnel) -> None:
    """Links, cookies and alerts use whatever address the tunnel has now."""

    def take_address(status: Status) -> None:
        site.settings = replace(site.settings, public_url=status.address or own_address)

    own_address = "" if site.settings.share else site.settings.public_url
    site.tunnel = tunnel
    tunnel.on_change.append(take_address)
    take_address(tunnel.status)


def _for_friends(site: Site) -> str | None:
    if (url := shared_url(site.settings)) or not site.machine:
        return url
    return next(iter(site.machine.wifi().urls), None)


def create_app(
    settings: Settings,
    database: Database,
    tunnel: Tunnel | None = None,
    machine: Machine | None = None,
) -> Litestar:
    features = WebFeatures({**web_features().by_name, "health": Feature(routes=(health,))})

    @asynccontextmanager
    async def open_site() -> AsyncIterator[Site]:
        store, workers = Store(database), Workers()
        runtime = Runtime(FEATURES, store)

        site: Site = Site(
            settings, runtime, features, workers.do, lambda: _for_friends(site), stored_seats
        )
        site.machine = machine
        if tunnel:
            _follow(site, tunnel)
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
