"""The notes that a person may read."""

from litestar import get

from tableside.table.notebook.meeting import with_met
from tableside.table.notebook.notes import Note, notes_on, shelves_of
from tableside.web.credentials import Visit, bearer, visit
from tableside.web.inputs import AnyRequest
from tableside.web.site import site_of


async def notes_of(request: AnyRequest, at: Visit) -> list[Note]:
    store = site_of(request).lobby.store
    written = await store.call(notes_on, shelves_of(store.database, at.table, at.person))
    return with_met(at.table, written)


@get("/api/tables/{table_id:str}/notes", summary="The notes that you may read")
async def view_notes(request: AnyRequest, table_id: str) -> list[Note]:
    return await notes_of(request, await visit(request, table_id, bearer(request)))


ROUTES = [view_notes]
