"""A table's past: its chronicle, its replay and its archive; and importing an archive."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Any

from litestar import Response, get, post
from litestar.datastructures import UploadFile
from litestar.response import Stream
from msgspec.structs import replace

from tableside.kit.reading import read
from tableside.kit.refusal import Malformed
from tableside.paper.chronicle import Format, chronicle, reading_page
from tableside.table.compose import FEATURES
from tableside.table.core.requests import shelves_of
from tableside.table.features.archives import exporting, importing
from tableside.table.features.handouts.feature import handout_in
from tableside.table.features.past import logs
from tableside.table.features.pictures import gallery
from tableside.web.credentials import Visit, remember, visit
from tableside.web.inputs import AnyRequest, fields_of, number_in
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tableside.web.rendering import STATIC, page
from tableside.web.routes.downloads import attachment, saved_as
from tableside.web.routes.links import EVERYONE, show_links
from tableside.web.site import site_of

LARGEST_ARCHIVE = 64 * 1024 * 1024
"""That the page imports. The command line has no limit."""
_LARGEST_UPLOAD = LARGEST_ARCHIVE + 64 * 1024
_TOO_LARGE = "Import a larger archive on the server's command line: tableside tables import FILE"
_CHUNK, _LINES_AT_ONCE = 64 * 1024, 300
# The chronicle carries its own styles, so that it can be saved as one file. It runs no script.
_READING_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; "
        "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    )
}


async def log_of(request: AnyRequest, at: Visit) -> logs.Log:
    site, table = site_of(request), at.table
    site.lab_work.spend(at.token)
    bodies = [row.body async for rows in site.lobby.store.pages(table.id) for row in rows]
    # No further than the moment that was checked for secrets.
    return logs.Log(table.id, table.game_key, FEATURES, bodies[: table.version])


async def _illustrated_log(request: AnyRequest, at: Visit) -> logs.Log:
    log, store = await log_of(request, at), site_of(request).lobby.store
    pictures = await store.call(
        gallery.pictures_on, shelves_of(store.database, at.table, at.person)
    )
    return replace(log, kept=[*log.kept, *pictures])


@get("/t/{table_id:str}/chronicle")
async def chronicle_page(request: AnyRequest, table_id: str) -> Response[Any]:
    """With a `format` it is a file, which has the mechanics unless they are declined."""
    at, query = await visit(request, table_id), fields_of(request.url.query)
    workers = site_of(request).workers
    mechanics = read(bool, query.get("mechanics", "format" in query))
    form = read(Format, query["format"]) if "format" in query else None
    log = await _illustrated_log(request, at)
    if not form:
        table, icon = f"/t/{at.table.id}", f"{STATIC}/icon.svg"
        text = await workers.do(reading_page, log, mechanics, table, icon)
        return Response(text, media_type="text/html", headers=_READING_HEADERS)
    text = await workers.do(chronicle, log, form, mechanics)
    suffix = "html" if form == "html" else "md"
    return attachment(text, at.table.roster.title, suffix, f"text/{form}")


@get("/t/{table_id:str}/replay")
async def replay_page(request: AnyRequest, table_id: str) -> Response[str]:
    at, moment = await visit(request, table_id), number_in(request.query_params.get("at"))
    site = site_of(request)
    site.lab_work.spend(at.token)
    plan, replay = await site.replayer.replay(at.table, moment)
    game = at.table.game
    # The seat is the one that this person held then, so a seat taken over later gives nothing away.
    then = Screen(drawn := Drawn(game), at.person).page(
        replace(replay.table, unproven=at.table.unproven)
    )
    seen = [drawn.passage(p) for p in replay.passages]
    changeable = any(
        p.seq == replay.table.version
        and (p.narration or handout_in(p))
        and at.table.unproven is None
        and at.person in (p.by, at.table.roster.host)
        for p in replay.passages
    )
    values: dict[str, Any] = {"replay": replay, "now": then, "seen": seen, "changeable": changeable}
    return page("pages/replay.html", game=game, id=table_id, plan=plan, **values)


@get("/t/{table_id:str}/archive")
async def archive_file(request: AnyRequest, table_id: str) -> Response[Any]:
    at = await visit(request, table_id)
    table = at.table
    exporting.require_exporter(table, at.person)
    site = site_of(request)
    site.lab_work.spend(at.token)
    await site.seen_at(at.room, at.person)
    store = site.lobby.store
    # No further than the moment that was checked for secrets.
    lines = exporting.export(store.database, table, at.person)

    async def chunks(chunk: bytes | None) -> AsyncIterator[bytes]:
        while chunk is not None:
            if chunk:
                yield chunk
            chunk = await store.call(_chunk_of, lines)

    # The first is read now, while a failure can still be explained.
    content = chunks(await store.call(_chunk_of, lines))
    headers = saved_as(table.roster.title, "tableside")
    return Stream(content, media_type="application/octet-stream", headers=headers)


def _chunk_of(lines: Iterator[bytes]) -> bytes | None:
    """Small, since every table's moves wait for the database's thread. None is the end."""
    some, size = [], 0
    for line in islice(lines, _LINES_AT_ONCE):
        some.append(line)
        if (size := size + len(line)) >= _CHUNK:
            break
    return b"".join(some) if some else None


@post("/import", request_max_body_size=_LARGEST_UPLOAD, largest=LARGEST_ARCHIVE, instead=_TOO_LARGE)
async def import_archive(request: AnyRequest) -> Response[Any]:
    site = site_of(request)
    site.check_origin(request)
    site.count_arrival(request)
    form = await request.form()
    site.check_password(request, str(form.get("password", "")))
    if not isinstance(upload := form.get("archive"), UploadFile):
        raise Malformed("Choose an archive to import.")
    if len(content := await upload.read()) > LARGEST_ARCHIVE:
        raise Malformed(f"An archive here is at most {LARGEST_ARCHIVE >> 20} MiB. {_TOO_LARGE}")
    arrived = await site.workers.do(importing.unpack, content, FEATURES)
    async with site.adding_table():
        await site.lobby.store.append(arrived.append)
    table = arrived.table
    response = show_links(request, table, EVERYONE, list(arrived.tokens.values()))
    return remember(response, request, table.id, arrived.tokens[table.roster.host])


ROUTES = [chronicle_page, replay_page, archive_file, import_archive]
