"""Searching the notebook and the story, and the scenes that mention a note."""

from litestar import get, post

from tableside.kit.reading import read
from tableside.kit.text import Phrase
from tableside.web.credentials import visit
from tableside.web.inputs import AnyRequest, fields_of
from tableside.web.routes.notebook import name_in, notebook_sheet
from tableside.web.routes.notes import notes_of
from tableside.web.routes.sheets import Sheet
from tableside.web.site import site_of


@post("/t/{table_id:str}/notebook/search", status_code=200)
async def search(request: AnyRequest, table_id: str) -> Sheet:
    site = site_of(request)
    site.check_origin(request)
    at = await visit(request, table_id)
    query = fields_of((await request.body()).decode(errors="replace")).get("words", "")
    words = read(Phrase, query)
    site.lab_work.spend(at.token)
    found = await site.replayer.search(at.table, at.person, words, await notes_of(request, at))
    return notebook_sheet("found", at, found=found)


@get("/t/{table_id:str}/notebook/mentions/{name:str}")
async def mentions(request: AnyRequest, table_id: str, name: str) -> Sheet:
    at, title = await visit(request, table_id), name_in(name)
    site = site_of(request)
    site.lab_work.spend(at.token)
    found = await site.replayer.mentions(at.table, at.person, title)
    return notebook_sheet("mentions", at, mentions=found)


ROUTES = [search, mentions]
