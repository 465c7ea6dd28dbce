"""The ways in: new tables, invitations and private links."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.response import Redirect
from msgspec.structs import asdict

from tableside.games import find_game
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import fold
from tableside.table.core import tokens
from tableside.table.core.requests import Arrival
from tableside.table.core.views import public_facts
from tableside.table.features.founding.new_table import NewTable
from tableside.table.features.proof import proving
from tableside.table.features.returning.feature import is_waiting, knock_with
from tableside.web.cookies import (
    NoCookies,
    held_form,
    hold_form,
    is_blocked,
    keeping_name,
    known_name,
    probing,
    releasing,
)
from tableside.web.credentials import enter, visit
from tableside.web.errors import status_of
from tableside.web.inputs import AnyRequest, form_of
from tableside.web.rendering import page
from tableside.web.routes.proving import cancelled_page, enter_with_proof
from tableside.web.site import site_of
from tableside.web.spare_keys import spare_token, with_spare, without_spare


def _new_table_page(
    request: AnyRequest, key: str, typed: dict[str, Any], error: Refusal | None
) -> Response[str]:
    locked = site_of(request).is_locked(request)
    status = status_of(error) if error else 200
    game, typed = find_game(key), {"name": known_name(request)} | typed
    if isinstance(typed.get("options"), dict):
        typed = typed | {"options": asdict(game.options_type()) | typed["options"]}
    return page("pages/new.html", status, game, typed=typed, reason=error, locked=locked)


@get("/new/{key:str}")
async def new_table_form(request: AnyRequest, key: str) -> Response[Any]:
    if is_blocked(request):
        return probing(_new_table_page(request, key, {}, NoCookies()), request)
    if (form := held_form(request)) is not None:
        return releasing(await _found(request, key, form), request)
    return probing(_new_table_page(request, key, dict(request.query_params), None), request)


@post("/new/{key:str}")
async def new_table(request: AnyRequest, key: str) -> Response[Any]:
    site_of(request).check_origin(request)
    return await _found(request, key, await form_of(request))


async def _found(request: AnyRequest, key: str, form: dict[str, Any]) -> Response[Any]:
    try:
        wanted = read(NewTable, form | {"game": key})
        if not request.cookies:
            return await hold_form(request)
        room, token = await site_of(request).found(request, wanted)
    except Refusal as refusal:
        return _new_table_page(request, key, form, refusal)
    return keeping_name(enter(request, room.table.id, token), request, wanted.name)


async def join_page(
    request: AnyRequest, table_id: str, code: str, typed: dict[str, Any], error: Refusal | None
) -> Response[Any]:
    table = (await site_of(request).lobby.room(table_id)).table
    tokens.check_invitation(table, code)
    typed = {"name": known_name(request)} | typed
    status = status_of(error) if error else 200
    name = fold(str(typed["name"]))
    response = page(
        "pages/join.html",
        status,
        table.game,
        roster=public_facts(table),
        typed=typed,
        reason=error,
        invitation=f"/t/{table_id}/join/{code}",
        namesake=next((each for each in table.roster.people if fold(each.name) == name), None),
    )
    return with_spare(response, request, table_id)


async def way_back(request: AnyRequest, table_id: str) -> Response[Any] | None:
    """A browser has one place at a table. Joining again would lose it."""
    with suppress(tokens.Stranger):
        await visit(request, table_id)
        return Redirect(f"/t/{table_id}", status_code=303)
    if token := spare_token(request):
        with suppress(tokens.Stranger):
            at = await visit(request, table_id, token)
            return without_spare(await enter_with_proof(request, at), table_id)
    return None


@get("/t/{table_id:str}/join/{code:str}")
async def join_form(request: AnyRequest, table_id: str, code: str) -> Response[Any]:
    if back := await way_back(request, table_id):
        return back
    table = (await site_of(request).lobby.room(table_id, fresh=False)).table
    knock = knock_with(table, tokens.hashed(spare_token(request)))
    if knock and is_waiting(knock):
        return Redirect(f"/t/{table_id}/join/{code}/back", status_code=303)
    if is_blocked(request):
        return probing(await join_page(request, table_id, code, {}, NoCookies()), request)
    if (form := held_form(request)) is not None:
        return releasing(await _admit(request, table_id, code, form), request)
    return probing(await join_page(request, table_id, code, {}, None), request)


@post("/t/{table_id:str}/join/{code:str}")
async def join(request: AnyRequest, table_id: str, code: str) -> Response[Any]:
    site_of(request).check_origin(request)
    back = await way_back(request, table_id)
    return back or await _admit(request, table_id, code, await form_of(request))


async def _admit(
    request: AnyRequest, table_id: str, code: str, form: dict[str, Any]
) -> Response[Any]:
    try:
        arrival = read(Arrival, form | {"invitation": code})
        if not request.cookies:
            return await hold_form(request)
        receipt = await site_of(request).admit(request, table_id, arrival)
    except Refusal as refusal:
        return await join_page(request, table_id, code, form, refusal)
    return keeping_name(enter(request, table_id, receipt.token), request, arrival.name)


@get("/t/{table_id:str}/seat/{token:str}")
async def private_link(request: AnyRequest, table_id: str, token: str) -> Response[Any]:
    if cancelled := await cancelled_page(request, table_id, token):
        # A browser that has been let in can still be proved by it.
        with suppress(tokens.Stranger):
            mine = await visit(request, table_id)
            if mine.key.standing == "vouched" and proving.is_own_link(
                mine.table, mine.person, token
            ):
                token = await site_of(request).prove(mine.room, mine.person, token, mine.key)
                return enter(request, table_id, token)
        return cancelled
    theirs = await visit(request, table_id, token)
    with suppress(tokens.Stranger):
        mine, roster = await visit(request, table_id), theirs.table.roster
        if mine.person != theirs.person and "swap" not in request.query_params:
            link = site_of(request).url(request, tokens.private_path(table_id, mine.token))
            return page(
                "pages/swap.html",
                id=table_id,
                link=link,
                mine=roster.name(mine.person),
                theirs=roster.name(theirs.person),
            )
    return await enter_with_proof(request, theirs)


ROUTES = [new_table_form, new_table, join_form, join, private_link]
