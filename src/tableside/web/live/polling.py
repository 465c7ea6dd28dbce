"""The browser's line over plain requests, for networks that block sockets.

Each frame comes with a `cursor`, which is good for one poll. A poll with any other, as after a
lost frame, a restart or a change of server, gets the whole page again, as a new socket does.
"""

import asyncio
from contextlib import suppress

from litestar import Response, post
from litestar.params import FromPath

from tableside.table.core import tokens
from tableside.table.core.room import Room
from tableside.web.core.errors import explain_to_player
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import Site, site_of
from tableside.web.live.encoded import encode
from tableside.web.live.feeds import Feed, answer_to, browser_feed, browser_token, from_browser

# Less than the time that a stopping server gives its requests.
HOLD_SECONDS = 4.0

LINGER_SECONDS = 10.0

# A quick tunnel carries 200 requests at once, and moves and pages need some of them.
MOST_HELD = 100

REST_SECONDS = 2


class Poller:
    """A page that polls. It counts as connected from one poll to the next."""

    def __init__(self, pollers: "Pollers", name: str, feed: Feed, site: Site) -> None:
        self.feed, self.cursor = feed, ""
        self._pollers, self._name = pollers, name
        self._leave = feed.attend(site)
        self._timer: asyncio.TimerHandle | None = None

    def linger(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.leave)

    def leave(self) -> None:
        if self._timer:
            self._timer.cancel()
        del self._pollers.by_name[self._name]
        self._leave()


class Pollers:
    """All the pages that poll one server."""

    def __init__(self) -> None:
        self.by_name: dict[str, Poller] = {}
        self.held = 0

    def find(self, request: AnyRequest, room: Room, token: str) -> Poller:
        query = request.query_params
        who = (room.table.id, token, query.get("screen", ""), query.get("page", ""))
        name = tokens.hashed("\n".join(who))
        poller = self.by_name.get(name)
        is_next = poller and poller.cursor and poller.cursor == query.get("cursor")
        if not (poller and is_next and poller.feed.room is room):
            feed = browser_feed(request, room, token)
            if poller:
                poller.leave()
            poller = self.by_name[name] = Poller(self, name, feed, site_of(request))
        poller.cursor = ""
        poller.linger()
        return poller

    async def hold(self, feed: Feed) -> None:
        self.held += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(HOLD_SECONDS):
                    while not feed.has_news:
                        feed.stale.clear()
                        await feed.stale.wait()
        finally:
            self.held -= 1


@post("/t/{table_id:str}/live/poll", status_code=200)
async def poll(request: AnyRequest, table_id: FromPath[str]) -> Response[str]:
    site = site_of(request)
    room = await site.lobby.room(table_id, fresh="cursor" not in request.query_params)
    pollers = site.service(Pollers)
    poller = pollers.find(request, room, await browser_token(request, table_id))
    # Servers that take turns would each send the whole page at once, again and again.
    is_lost = poller.feed.is_new and "cursor" in request.query_params
    is_crowded = pollers.held >= MOST_HELD
    if not is_crowded:
        await pollers.hold(poller.feed)
    poller.cursor = tokens.new_invitation()
    frame = poller.feed.frame(
        {"cursor": poller.cursor, "rest": REST_SECONDS * (is_crowded or is_lost)}
    )
    return Response(frame, media_type="application/json")


@post("/t/{table_id:str}/live/send", status_code=200)
async def send(request: AnyRequest, table_id: FromPath[str]) -> Response[bytes]:
    site = site_of(request)
    room, token = (
        await site.lobby.room(table_id, fresh=False),
        await browser_token(request, table_id),
    )
    text = await request.body()
    answer = await answer_to(text, request, room, token, from_browser, explain_to_player)
    return Response(encode({"answer": answer}), media_type="application/json")


ROUTES = (
    poll,
    send,
)
