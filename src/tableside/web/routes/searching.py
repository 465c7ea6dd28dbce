"""Searching the notebook and the story, and the scenes that mention a note."""

from weakref import WeakKeyDictionary

from litestar import get, post

from tableside.kit.reading import read
from tableside.kit.text import Phrase
from tableside.table.notebook import searching
from tableside.table.runtime.room import Room
from tableside.web.credentials import Visit, visit
from tableside.web.inputs import AnyRequest, fields_of
from tableside.web.routes.notebook import name_in, notebook_sheet
from tableside.web.routes.notes import notes_of
from tableside.web.routes.past import log_of
from tableside.web.routes.sheets import Sheet
from tableside.web.site import site_of

# Someone who leafs through the notebook has the log read once, until the table moves on.
_LEAVES: WeakKeyDictionary[Room, tuple[int, list[searching.Leaf]]] = WeakKeyDictionary()


async def _leaves(request: AnyRequest, at: Visit) -> list[searching.Leaf]:
    version, leaves = _LEAVES.get(at.room, (0, []))
    if version != at.table.version:
        log = await log_of(request, at)
        leaves = await site_of(request).workers.do(searching.leaves_of, log)
        _LEAVES[at.room] = (len(log.bodies), leaves)
    return searching.read_by(leaves, at.person)


async def _found(request: AnyRequest, at: Visit, query: object) -> searching.Found:
    site, words = site_of(request), read(Phrase, query)
    site.lab_work.spend(at.token)
    leaves = await _leaves(request, at)
    return await site.workers.do(searching.search, words, await notes_of(request, at), leaves)


@post("/t/{table_id:str}/notebook/search", status_code=200)
async def search(request: AnyRequest, table_id: str) -> Sheet:
    site_of(request).check_origin(request)
    at = await visit(request, table_id)
    query = fields_of((await request.body()).decode(errors="replace")).get("words", "")
    return notebook_sheet("found", at, found=await _found(request, at, query))


@get("/t/{table_id:str}/notebook/mentions/{name:str}")
async def mentions(request: AnyRequest, table_id: str, name: str) -> Sheet:
    at, title = await visit(request, table_id), name_in(name)
    found = searching.mentions(title, await _leaves(request, at))
    return notebook_sheet("mentions", at, mentions=found)


ROUTES = [search, mentions]
