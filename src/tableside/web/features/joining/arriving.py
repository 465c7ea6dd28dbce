"""The ways in: invitations and private links."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath

from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import fold
from tableside.table.core import tokens
from tableside.table.core.requests import Arrival
from tableside.table.core.views import public_facts
from tableside.table.features.proof import proving
from tableside.table.features.returning.feature import is_waiting, knock_with
from tableside.web.auth.cookies import (
    NoCookies,
    held_form,
    hold_form,
    is_blocked,
    keeping_name,
    known_name,
    probing,
    releasing,
)
from tableside.web.auth.credentials import cookie_token, enter, visit
from tableside.web.core.errors import status_of
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import address, redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.features.front.moved import moved_to
from tableside.web.features.joining.pending_tokens import (
    pending_token,
    with_pending_token,
    without_pending_token,
)
from tableside.web.features.proof.leavers import former_self
from tableside.web.features.proof.place import Prover, cancelled_page, enter_with_proof


async def join_page(
    request: AnyRequest, table_id: str, code: str, typed: dict[str, Any], error: Refusal | None
) -> Response[Any]:
    table = (await site_of(request).lobby.room(table_id)).table
    tokens.check_invitation(table, code)
    was = await former_self(request, table_id, code)
    things = was and tokens.private_path(table_id, await cookie_token(request, table_id))
    typed = {"name": was.person.name if was else known_name(request)} | typed
    status = status_of(error) if error else 200
    name = fold(str(typed["name"]))
    response = page(
        "joining/join.html",
        status,
        table.game,
        roster=public_facts(table),
        typed=typed,
        reason=error,
        was=was and was.person.name,
        things=things and address(f"{things}/things"),
        invitation=address(f"/t/{table_id}/join/{code}"),
        picture=site_of(request).url(request, "/icon/icon-512.png"),
        namesake=next((each for each in table.roster.people if fold(each.name) == name), None),
    )
    return with_pending_token(response, request, table_id)


async def way_back(request: AnyRequest, table_id: str) -> Response[Any] | None:
    """A browser has one place at a table. Joining again would lose it."""
    with suppress(tokens.Stranger):
        await visit(request, table_id)
        return redirect(f"/t/{table_id}")
    if token := pending_token(request):
        with suppress(tokens.Stranger):
            at = await visit(request, table_id, token)
            return without_pending_token(await enter_with_proof(request, at), table_id)
    return None


@get("/t/{table_id:str}/join/{code:str}")
async def join_form(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> Response[Any]:
    if back := await way_back(request, table_id):
        return back
    table = (await site_of(request).lobby.room(table_id, fresh=False)).table
    knock = knock_with(table, tokens.hashed(pending_token(request)))
    if knock and is_waiting(knock):
        return redirect(f"/t/{table_id}/join/{code}/back")
    if is_blocked(request):
        return probing(await join_page(request, table_id, code, {}, NoCookies()), request)
    if (form := held_form(request)) is not None:
        return releasing(await _admit(request, table_id, code, form), request)
    return probing(await join_page(request, table_id, code, {}, None), request)


@post("/t/{table_id:str}/join/{code:str}")
async def join(request: AnyRequest, table_id: FromPath[str], code: FromPath[str]) -> Response[Any]:
    back = await way_back(request, table_id)
    return back or await _admit(request, table_id, code, await form_of(request))


async def _admit(
    request: AnyRequest, table_id: str, code: str, form: dict[str, Any]
) -> Response[Any]:
    try:
        arrival = read(Arrival, form | {"invitation": code})
        if not request.cookies:
            return await hold_form(request)
        was = await former_self(request, table_id, code)
        receipt = await site_of(request).admit(request, table_id, arrival, was)
    except Refusal as refusal:
        return await join_page(request, table_id, code, form, refusal)
    return keeping_name(enter(request, table_id, receipt.token), request, arrival.name)


@get("/t/{table_id:str}/seat/{token:str}")
async def private_link(
    request: AnyRequest, table_id: FromPath[str], token: FromPath[str]
) -> Response[Any]:
    token = tokens.as_pasted(token)
    if moved := await moved_to(request, table_id, token):
        return redirect(tokens.private_path(moved, token))
    if cancelled := await cancelled_page(request, table_id, token):
        # A browser that has been let in can still be proved by it.
        with suppress(tokens.Stranger):
            mine = await visit(request, table_id)
            if mine.key.standing == "vouched" and proving.is_own_link(
                mine.table, mine.person, token
            ):
                token = (
                    await site_of(request)
                    .service(Prover)
                    .prove(mine.room, mine.person, token, mine.key)
                )
                return enter(request, table_id, token)
        return cancelled
    theirs = await visit(request, table_id, token)
    with suppress(tokens.Stranger):
        mine, roster = await visit(request, table_id), theirs.table.roster
        if mine.person != theirs.person and "swap" not in request.query_params:
            link = site_of(request).url(request, tokens.private_path(table_id, mine.token))
            return page(
                "joining/swap.html",
                id=table_id,
                link=link,
                mine=roster.name(mine.person),
                theirs=roster.name(theirs.person),
            )
    return await enter_with_proof(request, theirs)


ROUTES = (
    join_form,
    join,
    private_link,
)
