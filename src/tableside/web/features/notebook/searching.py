"""Searching the notebook and the story, and the scenes that mention a note."""

from litestar import get, post
from litestar.params import FromPath

from tableside.kit.reading import read
from tableside.kit.text import Phrase
from tableside.table.features.past.reader import PastReader
from tableside.web.auth.credentials import At
from tableside.web.core.inputs import AnyRequest, fields_of
from tableside.web.core.site import site_of
from tableside.web.features.notebook.reading import known_as, notes_of
from tableside.web.features.notebook.sheets import name_in, notebook_sheet
from tableside.web.live.sheets import Sheet


@post("/t/{table_id:str}/notebook/search", status_code=200)
async def search(request: AnyRequest, at: At) -> Sheet:
    site = site_of(request)
    query = fields_of((await request.body()).decode(errors="replace")).get("words", "")
    words = read(Phrase, query)
    site.lab_work.spend(at.token)
    found = await site.service(PastReader).search(
        at.table, at.person, words, await notes_of(request, at)
    )
    return notebook_sheet("found", at, found=found)


@get("/t/{table_id:str}/notebook/mentions/{name:str}")
async def mentions(request: AnyRequest, at: At, name: FromPath[str]) -> Sheet:
    title = name_in(name)
    site = site_of(request)
    site.lab_work.spend(at.token)
    titles = await known_as(request, at, title)
    found = await site.service(PastReader).mentions(at.table, at.person, *titles)
    return notebook_sheet("mentions", at, mentions=found)


ROUTES = (
    search,
    mentions,
)
