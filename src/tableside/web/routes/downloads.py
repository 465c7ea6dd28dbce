"""Files that a seat can take away from a table: characters, heists and printed sheets."""

import re
from typing import Any
from urllib.parse import quote

from litestar import Response, get

from tableside.kit.files import Document, write_document
from tableside.kit.packs import packs_of
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import require
from tableside.paper import printing
from tableside.table.core.moves import seat_played, view_for
from tableside.web.credentials import Visit, visit
from tableside.web.inputs import AnyRequest, fields_of
from tableside.web.rendering import page
from tableside.web.site import site_of


class Wanted(Record):
    at: int | None = None
    """Which of the documents of its kind."""
    seat: int | None = None
    paper: printing.Paper = "a4"
    reference: bool = False
    anyway: bool = False


def saved_as(name: str, suffix: str) -> dict[str, str]:
    safe = re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "tableside"
    header = f"attachment; filename*=UTF-8''{quote(f'{safe}.{suffix}', safe='')}"
    return {"content-disposition": header}


def attachment(content: str | bytes, name: str, suffix: str, media_type: str) -> Response[Any]:
    return Response(content, media_type=media_type, headers=saved_as(name, suffix))


def documents_of(at: Visit, kind: str, seat: int | None = None) -> list[tuple[str, Document]]:
    """Each with the name that it goes by at this table."""
    table, game = at.table, at.table.game
    view = view_for(table, at.person, seat_played(table, at.person, seat))
    return [(game.document_name(view, d), d) for d in game.documents(view) if d.kind == kind]


def _document(at: Visit, kind: str, wanted: Wanted) -> tuple[str, Document]:
    documents, place = documents_of(at, kind, wanted.seat), wanted.at or 0
    require(0 <= place < len(documents), "This seat has no such file.")
    return documents[place]


@get(["/t/{table_id:str}/files/{kind:str}", "/t/{table_id:str}/files/{kind:str}/{place:int}"])
async def document_file(
    request: AnyRequest, table_id: str, kind: str, place: int = 0
) -> Response[Any]:
    at = await visit(request, table_id)
    wanted = read(Wanted, {"at": place, **fields_of(request.url.query)})
    name, document = _document(at, kind, wanted)
    return attachment(write_document(at.table.game_key, document), name, "toml", "application/toml")


@get("/t/{table_id:str}/packs/{place:int}")
async def pack_file(request: AnyRequest, table_id: str, place: int) -> Response[Any]:
    table = (await visit(request, table_id)).table
    packs = packs_of(table.state)
    require(0 <= place < len(packs), "This table has no such pack.")
    pack = packs[place]
    return attachment(write_document(table.game_key, pack), pack.name, "toml", "application/toml")


@get("/t/{table_id:str}/sheet")
async def printed_sheet(request: AnyRequest, table_id: str) -> Response[Any]:
    site, at = site_of(request), await visit(request, table_id)
    game, wanted = at.table.game, read(Wanted, fields_of(request.url.query))
    site.lab_work.spend(at.token)
    blank = (f"{game.key}-{'rules' if wanted.reference else 'sheet'}", None)
    name, character = blank if wanted.at is None else _document(at, Document.kind, wanted)
    packs = packs_of(at.table.state)
    if wanted.reference:
        printed = await site.workers.do(printing.reference_pdf, game.key, wanted.paper, packs)
    else:
        printed = await site.workers.do(
            printing.sheet_pdf, game.key, character, wanted.paper, packs
        )
    if printed.warnings and not wanted.anyway:
        return page(
            "pages/misprint.html", game=game, warnings=printed.warnings, query=request.url.query
        )
    return attachment(printed.pdf, name, "pdf", "application/pdf")


ROUTES = [document_file, pack_file, printed_sheet]
