"""Exporting a whole table, and importing one."""

from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Any

from litestar import Response, get, post
from litestar.datastructures import UploadFile
from litestar.response import Stream

from tableside.kit.refusal import Malformed
from tableside.table.core.state import AnyTable
from tableside.table.features.archives import copying, importing, redaction
from tableside.table.features.archives.locks import Carrier
from tableside.web.auth.credentials import At, Visit, enter, remember
from tableside.web.core.downloads import saved_as
from tableside.web.core.feature import Control, Feature, answering
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of
from tableside.web.features.hosting.feature import seen_at
from tableside.web.features.proof.links import EVERYONE, show_links
from tableside.web.live.sheets import why_not

LARGEST_ARCHIVE = 64 * 1024 * 1024
"""That the page imports. The command line has no limit."""

_LARGEST_UPLOAD = LARGEST_ARCHIVE + 64 * 1024

_TOO_LARGE = "Import a larger archive on the server's command line: tableside tables import FILE"

_CHUNK, _LINES_AT_ONCE = 64 * 1024, 300


def _is_personal() -> bool:
    """A published site's visitor has the whole database, so nothing is kept from them."""
    return "published" in answering.get().by_name


def _require_exporter(table: AnyTable, person: int) -> None:
    if not _is_personal():
        redaction.require_exporter(table, person)


@get("/t/{table_id:str}/archive")
async def archive_file(request: AnyRequest, at: At) -> Response[Any]:
    table = at.table
    site = site_of(request)
    _require_exporter(table, at.person)
    site.lab_work.spend(at.token)
    await seen_at(at.room, at.person)
    store = site.lobby.store
    # No further than the moment that was checked for secrets.
    if _is_personal():
        lines = copying.copy(store.database, table, Carrier())
    else:
        from tableside.table.features.archives import exporting  # Not every host has a cipher.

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
    site.count_arrival(request)
    form = await request.form()
    site.check_password(request, str(form.get("password", "")))
    if not isinstance(upload := form.get("archive"), UploadFile):
        raise Malformed("Choose an archive to import.")
    if len(content := await upload.read()) > LARGEST_ARCHIVE:
        raise Malformed(f"An archive here is at most {LARGEST_ARCHIVE >> 20} MiB. {_TOO_LARGE}")
    arrived = await site.work(importing.unpack, content, site.table_features)
    async with site.adding_table():
        await site.lobby.store.append(arrived.append)
    table = arrived.table
    if _is_personal():
        return enter(request, table.id, arrived.tokens[table.roster.host])
    response = show_links(request, table, EVERYONE, list(arrived.tokens.values()))
    return remember(response, request, table.id, arrived.tokens[table.roster.host])


def _exporting(at: Visit) -> dict[str, object]:
    return {
        "hosting": at.table.is_host(at.person),
        "no_export": why_not(_require_exporter, at),
    }


FEATURE = Feature(
    routes=(
        archive_file,
        import_archive,
    ),
    controls=(
        Control(
            slot="table files",
            label="Export an archive",
            group="files",
            template="archives/export.html",
            values=_exporting,
        ),
        Control(
            slot="front foot",
            label="Import a table",
            group="files",
            template="archives/import.html",
        ),
    ),
)
