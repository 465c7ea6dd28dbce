"""Files that a seat takes away from a table, or brings to it."""

from functools import partial
from typing import Any

from litestar import Response, get
from litestar.params import FromPath

from tableside.kit.files import Document, write_document
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import require
from tableside.table.core.moves import seat_played, view_for
from tableside.table.features.characters.feature import require_bringer
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.downloads import attachment
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, fields_of
from tableside.web.live.sheets import Sheet, sheet_of, wanted_seat, why_not


class Wanted(Record):
    at: int | None = None
    """Which of the documents of its kind."""
    seat: int | None = None


def documents_of(at: Visit, kind: str, seat: int | None = None) -> list[tuple[str, Document]]:
    """Each with the name that it goes by at this table."""
    table, game = at.table, at.table.game
    view = view_for(table, at.person, seat_played(table, at.person, seat))
    return [(game.document_name(view, d), d) for d in game.documents(view) if d.kind == kind]


def document_of(at: Visit, kind: str, wanted: Wanted) -> tuple[str, Document]:
    documents, place = documents_of(at, kind, wanted.seat), wanted.at or 0
    require(0 <= place < len(documents), "This seat has no such file.")
    return documents[place]


@get("/t/{table_id:str}/files/{kind:str}")
async def document_file(request: AnyRequest, at: At, kind: FromPath[str]) -> Response[Any]:
    wanted = read(Wanted, fields_of(request.url.query))
    name, document = document_of(at, kind, wanted)
    return attachment(write_document(at.table.game_key, document), name, "toml", "application/toml")


def _files(template: str, request: AnyRequest, at: Visit) -> Sheet:
    table, seat = at.table, seat_played(at.table, at.person, None)
    return sheet_of(
        template,
        at,
        replacing=table.game.replacing_question(view_for(table, at.person, seat)),
        characters=documents_of(at, Document.kind),
        playing=seat is not None,
        no_bringing=why_not(partial(require_bringer, wanted=wanted_seat(request)), at),
    )


@get("/t/{table_id:str}/sheets/files")
async def files_sheet(request: AnyRequest, at: At) -> Sheet:
    return _files("characters/files.html", request, at)


@get("/t/{table_id:str}/sheets/bring")
async def bring_sheet(request: AnyRequest, at: At) -> Sheet:
    return _files("characters/bring.html", request, at)


FEATURE = Feature(
    routes=(document_file, files_sheet, bring_sheet),
    controls=(
        Control(
            slot="menu", label="Files, paper, chronicle and replay", group="files", sheet="files"
        ),
    ),
)
