"""The ASGI application. Whatever runs it picks the features, and brings storage and workers."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any

from litestar import Litestar
from litestar.datastructures import State
from litestar.di import Provide

from tableside.web.auth.credentials import provide_visit
from tableside.web.auth.origins import guard_origin
from tableside.web.core.assets import static_route
from tableside.web.core.errors import respond
from tableside.web.core.feature import WebFeatures, answering
from tableside.web.core.limits import LARGEST_MESSAGE
from tableside.web.core.mount import root
from tableside.web.core.site import Site


class _Application(Litestar):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Before routing, so that even the page for a wrong address knows where it is."""
        root.set(scope.get("root_path", ""))
        answering.set(self.state.features)
        await super().__call__(scope, receive, send)


def build_app(
    features: WebFeatures, open_site: Callable[[], AbstractAsyncContextManager[Site]]
) -> Litestar:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        async with open_site() as site, AsyncExitStack() as running:
            app.state.site = site
            for start in (each.service for each in features.each if each.service):
                service = await running.enter_async_context(start(site))
                site.services[type(service)] = service
            running.callback(asyncio.create_task(site.lobby.tend()).cancel)
            yield

    return _Application(
        [*features.routes, static_route(features)],
        state=State({"features": features}),
        dependencies={"at": Provide(provide_visit)},
        guards=[guard_origin],
        lifespan=[lifespan],
        exception_handlers={Exception: respond},
        request_max_body_size=LARGEST_MESSAGE,
        openapi_config=None,
        logging_config=None,
    )
