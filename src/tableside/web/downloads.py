"""Files that a seat can take away from a table."""

import re
from urllib.parse import quote

from litestar import Response, get

from tableside.core.files import write_document
from tableside.core.game import Document
from tableside.core.refusal import present
from tableside.core.text import fold
from tableside.table.moving import seat_played
from tableside.web.credentials import Visit, visit
from tableside.web.inputs import AnyRequest, number_in


def attachment(
    content: str | bytes, name: str, suffix: str, media_type: str
) -> Response[str | bytes]:
    safe = re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "tableside"
    header = f"attachment; filename*=UTF-8''{quote(f'{safe}.{suffix}', safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": header})


def documents_of(request: AnyRequest, at: Visit) -> list[Document]:
    table = at.table
    seat = seat_played(table, at.person, number_in(request.query_params.get("seat")))
    return list(table.game.documents(table.game.view(table.state, seat)))


def _document(request: AnyRequest, at: Visit, kind: str) -> Document:
    name = request.query_params.get("name")
    found = (
        d
        for d in documents_of(request, at)
        if d.kind == kind and (not name or fold(d.name) == fold(name))
    )
    return present(next(found, None), "This seat has no such file.")


@get("/t/{table_id:str}/files/{kind:str}")
async def document_file(request: AnyRequest, table_id: str, kind: str) -> Response[str | bytes]:
    at = await visit(request, table_id)
    document = _document(request, at, kind)
    return attachment(
        write_document(at.table.game_key, document), document.name, "toml", "application/toml"
    )


ROUTES = [document_file]
