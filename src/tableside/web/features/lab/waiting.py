"""A job of the lab lives as long as the connection that asked, so no other server need know of it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from litestar.exceptions import WebSocketDisconnect

from tableside.kit.refusal import Refusal
from tableside.lab.answers import Answer
from tableside.web.auth.origins import require_own_origin
from tableside.web.core import limits
from tableside.web.core.errors import EXPECTED, explain
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import address_of, site_of
from tableside.web.features.lab.answers import drawn
from tableside.web.features.lab.jobs import Job, Jobs
from tableside.web.live.sockets import AnySocket

T = TypeVar("T")

Prepare = Callable[[str], Awaitable[Job[Answer]]]
"""Checks who is asking, and makes a job of their form."""


async def _until(gone: Awaitable[Any], work: Awaitable[T]) -> T:
    leaving, working = asyncio.ensure_future(gone), asyncio.ensure_future(work)
    try:
        await asyncio.wait((leaving, working), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Refusal("Nobody is waiting for this answer.")
        return working.result()
    finally:
        leaving.cancel()
        working.cancel()


async def while_connected(request: AnyRequest, job: Job[T]) -> T:
    async def gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    return await _until(gone(), site_of(request).service(Jobs).do(address_of(request), job))


async def by_request(request: AnyRequest, prepare: Prepare) -> dict[str, str]:
    """For networks that block sockets. There is no count of runs, and Stop keeps none."""
    job = await prepare((await request.body()).decode(errors="replace"))
    return {"html": drawn(job, await while_connected(request, job))}


async def by_socket(socket: AnySocket, prepare: Prepare) -> None:
    """The first message is the form, and any other is Stop. The last frame is the answer."""
    site = site_of(socket)

    async def gone(job: Job[Answer]) -> None:
        while (await socket.receive())["type"] == "websocket.receive":
            job.stop()

    async def tell(done: int, wanted: int) -> None:
        await socket.send_json({"done": done, "wanted": wanted})

    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            require_own_origin(socket)
            job = await prepare(
                await asyncio.wait_for(socket.receive_text(), limits.SECONDS_TO_ASK)
            )
            answer = await _until(gone(job), site.service(Jobs).do(address_of(socket), job, tell))
            await socket.send_json({"html": str(drawn(job, answer))})
        except EXPECTED as error:
            await socket.send_json(explain(error))
        await socket.close()
