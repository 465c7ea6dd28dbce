"""The sheets for choosing a voice, whispering, and changing words that have been said."""

from litestar import get

from tableside.table.core.requests import shelves_of
from tableside.table.core.tokens import require_proof
from tableside.table.features.edits.feature import require_remover, words_at
from tableside.table.features.voices.feature import personas_for
from tableside.web.credentials import visit
from tableside.web.inputs import AnyRequest
from tableside.web.rendering import render
from tableside.web.routes.sheets import Sheet
from tableside.web.site import site_of


@get("/t/{table_id:str}/sheets/voices")
async def voices_sheet(request: AnyRequest, table_id: str) -> Sheet:
    at, store = await visit(request, table_id), site_of(request).lobby.store
    table = at.table
    shelves = shelves_of(store.database, table, at.person)
    parts = await store.call(personas_for, table, at.person, shelves)
    return Sheet(render("table/voices.html", table.game, parts=parts))


@get("/t/{table_id:str}/sheets/whisper")
async def whisper_sheet(request: AnyRequest, table_id: str) -> Sheet:
    at = await visit(request, table_id)
    require_proof(at.table, at.person)
    others = [(each.id, each.name) for each in at.table.roster.people if each.id != at.person]
    return Sheet(render("table/whisper.html", at.table.game, others=others))


@get("/t/{table_id:str}/sheets/words/{seq:int}")
async def words_sheet(request: AnyRequest, table_id: str, seq: int) -> Sheet:
    at, store = await visit(request, table_id), site_of(request).lobby.store
    table = at.table
    require_proof(table, at.person)
    words = await store.call(words_at, table, at.person, seq, store.database)
    require_remover(table, at.person, words)
    yours = words.writer == at.person
    return Sheet(render("table/reword.html", table.game, seq=seq, words=words, yours=yours))


ROUTES = [voices_sheet, whisper_sheet, words_sheet]
