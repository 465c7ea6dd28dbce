"""The notes that a person may read."""

from litestar import get
from litestar.params import FromPath

from tableside.table.core.requests import buckets_of
from tableside.table.features.notebook.editions import Edition, history_of, once_called, titles_of
from tableside.table.features.notebook.meeting import called, with_met
from tableside.table.features.notebook.notes import Note, note_on, notes_on, rescued_on
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of


async def notes_of(request: AnyRequest, at: Visit) -> list[Note]:
    store = site_of(request).lobby.store
    written = await store.call(notes_on, buckets_of(store.database, at.table, at.person))
    return with_met(at.table, written)


async def note_of(request: AnyRequest, at: Visit, number: int) -> Note:
    store = site_of(request).lobby.store
    buckets = buckets_of(store.database, at.table, at.person)
    return await store.call(note_on, buckets, number if 0 <= number < 2**31 else 0)


async def note_named(request: AnyRequest, at: Visit, notes: list[Note], name: str) -> Note | None:
    """Where a link leads: to the note of that name or, with none, to the one that had it."""
    if found := called(notes, name):
        return found[0]
    store = site_of(request).lobby.store
    return await store.call(
        once_called, buckets_of(store.database, at.table, at.person), notes, name
    )


async def known_as(request: AnyRequest, at: Visit, title: str) -> list[str]:
    """A title, and those that its note had before, unless other notes have taken them."""
    store, notes = site_of(request).lobby.store, await notes_of(request, at)
    if not (found := called(notes, title)):
        return [title]
    titles = await store.call(titles_of, buckets_of(store.database, at.table, at.person), found[0])
    return [title, *(each for each in titles if not called(notes, each))]


async def editions_of(request: AnyRequest, at: Visit, note: Note) -> list[Edition]:
    store = site_of(request).lobby.store
    return await store.call(history_of, buckets_of(store.database, at.table, at.person), note)


async def rescued_of(request: AnyRequest, at: Visit) -> list[Note]:
    store = site_of(request).lobby.store
    return await store.call(rescued_on, buckets_of(store.database, at.table, at.person))


@get("/api/tables/{table_id:str}/notes", summary="The notes that you may read")
async def view_notes(request: AnyRequest, at: At) -> list[Note]:
    return await notes_of(request, at)


@get(
    "/api/tables/{table_id:str}/notes/{number:int}/history",
    summary="The editions of a note that you may read, the oldest first",
)
async def view_history(request: AnyRequest, at: At, number: FromPath[int]) -> list[Edition]:
    return await editions_of(request, at, await note_of(request, at, number))


@get(
    "/api/tables/{table_id:str}/rescued",
    summary="Your words from notes that someone else deleted or hid",
)
async def view_rescued(request: AnyRequest, at: At) -> list[Note]:
    return await rescued_of(request, at)


ROUTES = (
    view_notes,
    view_history,
    view_rescued,
)
