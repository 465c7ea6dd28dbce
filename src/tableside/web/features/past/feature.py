"""A table's past: its chronicle and its replay."""

from contextlib import nullcontext
from typing import Any

from litestar import Response, get
from msgspec.structs import replace

from tableside.kit.reading import read
from tableside.paper.chronicle import Format, chronicle, reading_page
from tableside.table.core.requests import buckets_of
from tableside.table.features.handouts.feature import handout_in
from tableside.table.features.past import logs
from tableside.table.features.past.reader import PastReader
from tableside.table.features.pictures import gallery
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.assets import asset
from tableside.web.core.downloads import attachment
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, fields_of, number_in
from tableside.web.core.mount import address
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen

# The chronicle carries its own styles, so that it can be saved as one file. It runs no script.
_READING_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; "
        "frame-ancestors 'none'; form-action 'none'; base-uri 'none'"
    )
}


async def log_of(request: AnyRequest, at: Visit) -> logs.Log:
    site, table = site_of(request), at.table
    site.lab_work.spend(at.token)
    bodies = [row.body async for rows in site.lobby.store.pages(table.id) for row in rows]
    # No further than the moment that was checked for secrets.
    return logs.Log(table.id, table.game_key, table.features, bodies[: table.version])


async def _illustrated_log(request: AnyRequest, at: Visit) -> logs.Log:
    log, store = await log_of(request, at), site_of(request).lobby.store
    pictures = await store.call(
        gallery.pictures_on, buckets_of(store.database, at.table, at.person)
    )
    return replace(log, blobs=[*log.blobs, *pictures])


@get("/t/{table_id:str}/chronicle")
async def chronicle_page(request: AnyRequest, at: At) -> Response[Any]:
    """With a `format` it is a file, which has the mechanics unless they are declined."""
    query = fields_of(request.url.query)
    work = site_of(request).work
    mechanics = read(bool, query.get("mechanics", "format" in query))
    form = read(Format, query["format"]) if "format" in query else None
    chapter = read(int, query["chapter"]) if "chapter" in query else None
    log = await _illustrated_log(request, at)
    if not form:
        table, icon = address(f"/t/{at.table.id}"), asset("icon.svg")
        text = await work(reading_page, log, mechanics, table, icon, chapter)
        return Response(text, media_type="text/html", headers=_READING_HEADERS)
    text = await work(chronicle, log, form, mechanics, chapter)
    suffix = "html" if form == "html" else "md"
    name = at.table.roster.title + (f" {chapter}" if chapter else "")
    return attachment(text, name, suffix, f"text/{form}")


@get("/t/{table_id:str}/replay")
async def replay_page(request: AnyRequest, at: At) -> Response[str]:
    moment = number_in(request.query_params.get("at"))
    site = site_of(request)
    site.lab_work.spend(at.token)
    plan, replay = await site.service(PastReader).replay(at.table, moment)
    game = at.table.game
    # The seat is the one that this person held then, so a seat taken over later gives nothing away.
    screen = Screen(drawn := Drawn(game, site.features), at.person)
    screen.open("board move")
    then = screen.page(replace(replay.table, unproven=at.table.unproven))
    seen = [drawn.passage(at.table, p) for p in replay.passages]
    changeable = any(
        p.seq == replay.table.version
        and (p.narration or handout_in(p))
        and at.table.unproven is None
        and at.person in (p.by, at.table.roster.host)
        for p in replay.passages
    )
    values: dict[str, Any] = {"replay": replay, "now": then, "seen": seen, "changeable": changeable}
    return page("past/replay.html", game=game, id=at.table.id, plan=plan, **values)


FEATURE = Feature(
    routes=(
        chronicle_page,
        replay_page,
    ),
    controls=(
        Control(slot="ending", group="story", template="past/finished.html"),
        Control(slot="story files", group="story", template="past/files.html"),
    ),
    scripts=("linked.js",),
    service=lambda site: nullcontext(PastReader(site.lobby.store, site.work, site.aside)),
)
