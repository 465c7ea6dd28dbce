"""The notebook's sheets: its list, a note's page, and its editor."""

from litestar import get

from tableside.kit import GM
from tableside.table.notebook import notes
from tableside.table.notebook.notes import Note
from tableside.web.credentials import Visit, visit
from tableside.web.inputs import AnyRequest
from tableside.web.rendering import render
from tableside.web.routes.notes import notes_of
from tableside.web.routes.sheets import Sheet
from tableside.web.site import site_of

_SHEETS = "/t/{table_id:str}/sheets/notebook"


def notebook_sheet(template: str, at: Visit, **values: object) -> Sheet:
    table = at.table
    html = render(
        f"notebook/{template}.html",
        table.game,
        table_id=table.id,
        roster=table.roster,
        reader=notes.reader_at(table, at.person),
        gm_seat=table.roster.seat(GM),
        **values,
    )
    return Sheet(html)


async def _note(request: AnyRequest, at: Visit, number: int) -> Note:
    store = site_of(request).lobby.store
    shelves = notes.shelves_of(store.database, at.table, at.person)
    return await store.call(notes.note_on, shelves, number if 0 <= number < 2**31 else 0)


@get(_SHEETS)
async def list_sheet(request: AnyRequest, table_id: str) -> Sheet:
    at = await visit(request, table_id)
    return notebook_sheet("list", at, notes=await notes_of(request, at))


@get(_SHEETS + "/note/{number:int}")
async def note_sheet(request: AnyRequest, table_id: str, number: int) -> Sheet:
    at = await visit(request, table_id)
    return notebook_sheet("note", at, note=await _note(request, at, number))


@get(_SHEETS + "/new")
async def new_sheet(request: AnyRequest, table_id: str) -> Sheet:
    return notebook_sheet(
        "editor", await visit(request, table_id), note=None, title="", kind="other"
    )


@get(_SHEETS + "/edit/{number:int}")
async def edit_sheet(request: AnyRequest, table_id: str, number: int) -> Sheet:
    at = await visit(request, table_id)
    note = await _note(request, at, number)
    return notebook_sheet("editor", at, note=note, title=note.title, kind=note.kind)


ROUTES = [list_sheet, note_sheet, new_sheet, edit_sheet]
