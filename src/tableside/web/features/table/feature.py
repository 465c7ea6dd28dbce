"""A table's page, with its game, its story and its line to the server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tableside.web.core.feature import Control, Feature
from tableside.web.core.site import Site
from tableside.web.features.table import pages
from tableside.web.live import polling, sockets
from tableside.web.live.audiences import Audiences


@asynccontextmanager
async def _service(site: Site) -> AsyncIterator[Audiences]:
    site.services[polling.Pollers] = polling.Pollers()
    yield Audiences(site.features)


FEATURE = Feature(
    routes=(*pages.ROUTES, *polling.ROUTES, *sockets.ROUTES),
    controls=(
        Control(slot="tabs", label="How to play", group="rules", sheet="rules"),
        Control(slot="menu", group="device", template="table/device.html"),
    ),
    scripts=("table.js",),
    service=_service,
)
