"""“Your place”: a password, proving who you are, and what a cancelled link can still do."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect

from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import Phrase
from tableside.table.core import tokens
from tableside.table.core.room import Room
from tableside.table.core.state import Key
from tableside.table.features.proof import proving
from tableside.table.features.proof.passwords import SHORTEST, Passwords
from tableside.table.features.returning.coming_back import ComingBack
from tableside.web.auth.credentials import At, Visit, cookie_token, enter
from tableside.web.core.errors import status_of
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.limits import Rate
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import Site, site_of
from tableside.web.live.sheets import Sheet, sheet_of

MOST_GUESSES = 10


class Prover:
    """Checks passwords and old links, no faster than a person would try them."""

    def __init__(self, site: Site) -> None:
        self.coming_back = ComingBack(site.lobby.store, site.work)
        self.changes = Rate(MOST_GUESSES, "changes of password")
        self._guesses = Rate(MOST_GUESSES, "tries at one person's password")

    async def prove(self, room: Room, person: int, typed: str, holding: Key | None = None) -> str:
        self._guesses.spend(f"{room.table.id} {person}")
        return await self.coming_back.prove(room, person, typed, holding)


async def _place(request: AnyRequest, at: Visit) -> dict[str, Any]:
    return {
        "id": at.table.id,
        "key": at.key,
        "name": at.table.roster.name(at.person),
        "has_password": at.table.proven(at.person) in Passwords.of(at.table).known,
        "has_sealed": await site_of(request)
        .service(Prover)
        .coming_back.has_sealed(at.table, at.person),
        "has_waited": proving.has_waited(at.key),
        "shortest": SHORTEST,
    }


@get("/t/{table_id:str}/sheets/place")
async def place_sheet(request: AnyRequest, at: At) -> Sheet:
    return sheet_of("proof/place.html", at, **await _place(request, at))


@get("/t/{table_id:str}/prove")
async def prove_page(table_id: FromPath[str]) -> Redirect:
    """The address of a refused form, which a person may open again."""
    return redirect(f"/t/{table_id}")


@post("/t/{table_id:str}/prove")
async def prove(request: AnyRequest, at: At) -> Response[Any]:
    site = site_of(request)
    form = await form_of(request)
    try:
        if "password" in form:
            token = await site.service(Prover).prove(
                at.room, at.person, read(Phrase, form["password"]), at.key
            )
        else:
            waited = await at.room.commit(
                tokens.new_token(), lambda table, _: proving.after_waiting(table, at.key.hash)
            )
            token = waited.token
    except Refusal as refusal:
        values = await _place(request, at) | {"reason": refusal}
        return page("proof/prove.html", status_of(refusal), at.table.game, **values)
    return enter(request, at.table.id, token)


async def enter_with_proof(request: AnyRequest, at: Visit) -> Response[Any]:
    """A browser that has just been let in may still hold a link of the same person's."""
    token = at.token
    with suppress(tokens.Stranger):
        held = await cookie_token(request, at.table.id)
        if at.key.standing == "vouched" and proving.is_own_link(at.table, at.person, held):
            token = await site_of(request).service(Prover).prove(at.room, at.person, held, at.key)
    return enter(request, at.table.id, token)


async def cancelled_page(request: AnyRequest, table_id: str, token: str) -> Response[Any] | None:
    """Tells the holder of a link that the host has replaced it, in time for them to refuse."""
    table = (await site_of(request).lobby.room(table_id)).table
    key = tokens.key_with(table, tokens.hashed(token))
    if not key or key.is_live:
        return None
    if not table.roster.name(key.person):
        return page("proof/removed.html", 403, table.game, id=table.id, token=token, key=key)
    if key.is_inherited:
        return page("proof/moved.html", 403, table.game, id=table.id, token=token)
    waits = (each.opens_at for each in proving.let_in_as(table, key.person))
    opens_at = min(filter(None, waits), default=0)
    values = {"id": table.id, "token": token, "opens_at": opens_at}
    return page(
        "proof/cancelled.html", 403, table.game, name=table.roster.name(key.person), **values
    )


@post("/t/{table_id:str}/seat/{token:str}/refuse")
async def refuse(request: AnyRequest, table_id: FromPath[str], token: FromPath[str]) -> Redirect:
    site = site_of(request)
    room, key = await site.lobby.room(table_id), tokens.hashed(token)
    with suppress(Refusal):  # The page says how things stand.
        await room.commit(tokens.new_token(), lambda table, _: proving.refuse_wait(table, key))
    return redirect(tokens.private_path(table_id, token))


ROUTES = (place_sheet, prove_page, prove, refuse)
