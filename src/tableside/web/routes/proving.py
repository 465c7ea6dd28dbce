"""“Your place”: a password, proving who you are, and what a cancelled link can still do."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.response import Redirect

from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import Phrase
from tableside.table.people import proof, tokens
from tableside.table.people.passwords import SHORTEST
from tableside.web.credentials import Visit, cookie_token, enter, visit
from tableside.web.errors import status_of
from tableside.web.inputs import AnyRequest, form_of
from tableside.web.rendering import page, render
from tableside.web.routes.sheets import Sheet
from tableside.web.site import site_of


async def _place(request: AnyRequest, at: Visit) -> dict[str, Any]:
    return {
        "id": at.table.id,
        "key": at.key,
        "name": at.table.roster.name(at.person),
        "has_password": at.table.proven(at.person) in at.table.passwords,
        "has_sealed": await site_of(request).coming_back.has_sealed(at.table, at.person),
        "has_waited": proof.has_waited(at.key),
        "shortest": SHORTEST,
    }


@get("/t/{table_id:str}/sheets/place")
async def place_sheet(request: AnyRequest, table_id: str) -> Sheet:
    at = await visit(request, table_id)
    return Sheet(render("table/place.html", at.table.game, **await _place(request, at)))


@get("/t/{table_id:str}/prove")
async def prove_page(table_id: str) -> Redirect:
    """The address of a refused form, which a person may open again."""
    return Redirect(f"/t/{table_id}", status_code=303)


@post("/t/{table_id:str}/prove")
async def prove(request: AnyRequest, table_id: str) -> Response[Any]:
    site = site_of(request)
    site.check_origin(request)
    at, form = await visit(request, table_id), await form_of(request)
    try:
        if "password" in form:
            token = await site.prove(at.room, at.person, read(Phrase, form["password"]), at.key)
        else:
            waited = await at.room.commit(
                tokens.new_token(), lambda table, _: proof.after_waiting(table, at.key.hash)
            )
            token = waited.token
    except Refusal as refusal:
        values = await _place(request, at) | {"reason": refusal}
        return page("pages/prove.html", status_of(refusal), at.table.game, **values)
    return enter(request, table_id, token)


async def enter_with_proof(request: AnyRequest, at: Visit) -> Response[Any]:
    """A browser that has just been let in may still hold a link of the same person's."""
    token = at.token
    with suppress(tokens.Stranger):
        held = await cookie_token(request, at.table.id)
        if at.key.standing == "vouched" and proof.is_own_link(at.table, at.person, held):
            token = await site_of(request).prove(at.room, at.person, held, at.key)
    return enter(request, at.table.id, token)


async def cancelled_page(request: AnyRequest, table_id: str, token: str) -> Response[Any] | None:
    """Tells the holder of a link that the host has replaced it, in time for them to refuse."""
    table = (await site_of(request).lobby.room(table_id)).table
    key = tokens.key_with(table, tokens.hashed(token))
    if not key or key.is_live:
        return None
    waits = (each.opens_at for each in proof.let_in_as(table, key.person))
    opens_at = min(filter(None, waits), default=0)
    values = {"id": table.id, "token": token, "opens_at": opens_at}
    return page(
        "pages/cancelled.html", 403, table.game, name=table.roster.name(key.person), **values
    )


@post("/t/{table_id:str}/seat/{token:str}/refuse")
async def refuse(request: AnyRequest, table_id: str, token: str) -> Redirect:
    site = site_of(request)
    site.check_origin(request)
    room, key = await site.lobby.room(table_id), tokens.hashed(token)
    with suppress(Refusal):  # The page says how things stand.
        await room.commit(tokens.new_token(), lambda table, _: proof.refuse_wait(table, key))
    return Redirect(tokens.private_path(table_id, token), status_code=303)


ROUTES = [place_sheet, prove_page, prove, refuse]
