"""The notebook's sheets: its list, a note's page, and its editor."""

from contextlib import suppress

from litestar import get
from litestar.params import FromPath

from tableside.kit import GM, present
from tableside.kit.reading import read
from tableside.table.core.requests import buckets_of, reader_at
from tableside.table.core.tokens import require_proof
from tableside.table.core.views import public_facts
from tableside.table.features.notebook import notes
from tableside.table.features.notebook.meeting import called, met_as
from tableside.table.features.notebook.notes import Note
from tableside.table.features.pictures.feature import may_remove, picture_of
from tableside.table.features.pictures.files import LARGEST_UPLOAD
from tableside.table.features.preparation import passing
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.rendering import render
from tableside.web.core.site import site_of
from tableside.web.features.notebook.reading import (
    editions_of,
    note_named,
    note_of,
    notes_of,
    rescued_of,
)
from tableside.web.live.sheets import Sheet

_SHEETS = "/t/{table_id:str}/sheets/notebook"


def notebook_sheet(template: str, at: Visit, **values: object) -> Sheet:
    table = at.table
    html = render(
        f"notebook/{template}.html",
        table.game,
        table_id=table.id,
        roster=public_facts(table),
        reader=reader_at(table, at.person),
        is_gm=table.is_gm(at.person),
        gm_seat=table.roster.seat(GM),
        gm=notes.gm_for(table.roster.seat(GM), at.person),
        person=at.person,
        may_delete=notes.may_delete,
        picture_of=picture_of,
        may_remove_picture=may_remove,
        largest_picture=LARGEST_UPLOAD,
        **values,
    )
    return Sheet(html)


def name_in(address: str) -> str:
    """A name as `markup.sheet_named` writes it, which may hold anything that an address cannot."""
    name = None
    with suppress(ValueError):
        name = bytes.fromhex(address).decode()
    title: str = present((name and read(notes.NoteTitle, name)) or None, "That is not a name.")
    return title


def _page(at: Visit, title: str, note: Note | None, readable: list[Note]) -> Sheet:
    shown = note.number if note else 0
    others = [each for each in called(readable, title) if each.number not in (0, shown)]
    met = met_as(at.table, (note and note.met) or title)
    values = {"title": title, "met": met, "namesakes": others}
    return notebook_sheet("note" if note else "named", at, note=note, **values)


@get(_SHEETS)
async def list_sheet(request: AnyRequest, at: At) -> Sheet:
    readable, rescued = await notes_of(request, at), await rescued_of(request, at)
    store = site_of(request).lobby.store
    buckets = buckets_of(store.database, at.table, at.person)
    passes = await store.call(passing.has_any_to_pass, at.table, at.person, readable, buckets)
    return notebook_sheet("list", at, notes=readable, rescued=rescued, passes=passes)


@get(_SHEETS + "/note/{number:int}")
async def note_sheet(request: AnyRequest, at: At, number: FromPath[int]) -> Sheet:
    note = await note_of(request, at, number)
    return _page(at, note.title, note, await notes_of(request, at))


@get(_SHEETS + "/named/{name:str}")
async def named_sheet(request: AnyRequest, at: At, name: FromPath[str]) -> Sheet:
    """A secret note looks like one that nobody has written, and goes by the link's own words."""
    titles, readable = list(map(name_in, name.split("-", 1))), await notes_of(request, at)
    for title in titles:
        if note := await note_named(request, at, readable, title):
            return _page(at, note.title, note if note.number else None, readable)
    return _page(at, titles[-1], None, readable)


@get(_SHEETS + "/new/{name:str}")
async def new_named_sheet(at: At, name: FromPath[str]) -> Sheet:
    title = name_in(name)
    met = met_as(at.table, title)
    return notebook_sheet("editor", at, note=None, title=title, kind=met.kind if met else "other")


@get(_SHEETS + "/new")
async def new_sheet(at: At) -> Sheet:
    return notebook_sheet("editor", at, note=None, title="", kind="other")


@get(_SHEETS + "/edit/{number:int}")
async def edit_sheet(request: AnyRequest, at: At, number: FromPath[int]) -> Sheet:
    note = await note_of(request, at, number)
    return notebook_sheet("editor", at, note=note, title=note.title, kind=note.kind)


@get(_SHEETS + "/readers/{number:int}")
async def readers_sheet(request: AnyRequest, at: At, number: FromPath[int]) -> Sheet:
    require_proof(at.table, at.person)
    return notebook_sheet("readers", at, note=await note_of(request, at, number))


@get(_SHEETS + "/history/{number:int}")
async def history_sheet(request: AnyRequest, at: At, number: FromPath[int]) -> Sheet:
    note = await note_of(request, at, number)
    history = await editions_of(request, at, note)
    return notebook_sheet("history", at, note=note, history=history, is_within=notes.is_within)


@get(_SHEETS + "/pass")
async def passing_sheet(at: At) -> Sheet:
    require_proof(at.table, at.person)
    return notebook_sheet("passing", at)


ROUTES = (
    list_sheet,
    note_sheet,
    named_sheet,
    new_named_sheet,
    new_sheet,
    edit_sheet,
    readers_sheet,
    history_sheet,
    passing_sheet,
)
