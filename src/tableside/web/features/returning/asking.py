"""“That's me”: asking to get back in, and waiting for the answer."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect

from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import fold
from tableside.table.core import tokens
from tableside.table.core.state import AnyTable
from tableside.table.features.returning.coming_back import WRONG, Return
from tableside.table.features.returning.feature import (
    AlreadyAsking,
    approvers,
    ask,
    is_waiting,
    knock_with,
    withdraw,
)
from tableside.web.auth.cookies import NoCookies
from tableside.web.auth.credentials import enter
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import address, redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.features.joining.arriving import join_page, way_back
from tableside.web.features.joining.pending_tokens import pending_token
from tableside.web.features.proof.place import Prover


def _key(request: AnyRequest) -> str:
    return tokens.hashed(pending_token(request))


@post("/t/{table_id:str}/join/{code:str}/back")
async def ask_to_return(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> Response[Any]:
    site = site_of(request)
    if back := await way_back(request, table_id):
        return back
    room, key = await site.lobby.room(table_id), _key(request)
    try:
        site.count_arrival(request)
        if not pending_token(request):
            raise NoCookies if not request.cookies else Refusal("That page was old. Choose again.")
        person = read(int, (await form_of(request)).get("person", ""))
        tokens.check_invitation(room.table, code)
        if _is_alone(room.table, person):
            return _page("returning/lone_host.html", room.table, code, person)
        await room.commit(tokens.new_token(), lambda table, _: ask(table, code, person, key))
    except AlreadyAsking:
        pass
    except Refusal as refusal:
        return await join_page(request, table_id, code, {}, refusal)
    return redirect(f"/t/{table_id}/join/{code}/back")


@post("/t/{table_id:str}/join/{code:str}/password")
async def return_by_password(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> Response[Any]:
    form = await form_of(request)
    try:
        if not request.cookies:
            raise NoCookies
        token = await come_back(request, table_id, read(Return, form | {"invitation": code}))
    except Refusal as refusal:
        typed = {"returning": form.get("name", "")}
        return await join_page(request, table_id, code, typed, refusal)
    return enter(request, table_id, token)


@get("/t/{table_id:str}/join/{code:str}/password")
async def password_page(table_id: FromPath[str], code: FromPath[str]) -> Redirect:
    return redirect(f"/t/{table_id}/join/{code}")


def _is_alone(table: AnyTable, person: int) -> bool:
    return approvers(table.roster, person) == {person}


def _page(template: str, table: AnyTable, code: str, person: int, **more: Any) -> Response[str]:
    roster = table.roster
    others = sorted(approvers(roster, person) - {person})
    return page(
        template,
        game=table.game,
        id=table.id,
        invitation=address(f"/t/{table.id}/join/{code}"),
        name=roster.name(person),
        approvers=[roster.name(each) for each in others],
        **more,
    )


@get("/t/{table_id:str}/join/{code:str}/back")
async def waiting_page(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> Response[Any]:
    if back := await way_back(request, table_id):
        return back
    table = (await site_of(request).lobby.room(table_id)).table
    tokens.check_invitation(table, code)
    if not (knock := knock_with(table, _key(request))):
        return redirect(f"/t/{table_id}/join/{code}")
    word = knock.word if is_waiting(knock) else ""
    return _page(
        "returning/returning.html", table, code, knock.person, word=word, refused=knock.closed
    )


@get("/t/{table_id:str}/join/{code:str}/back/waiting")
async def still_waiting(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> dict[str, bool]:
    table = (await site_of(request).lobby.room(table_id)).table
    knock = knock_with(table, _key(request))
    return {"waiting": bool(knock and is_waiting(knock))}


@post("/t/{table_id:str}/join/{code:str}/back/withdraw")
async def withdraw_knock(
    request: AnyRequest, table_id: FromPath[str], code: FromPath[str]
) -> Redirect:
    site = site_of(request)
    room, key = await site.lobby.room(table_id), _key(request)
    with suppress(Refusal):  # It was answered first.
        await room.commit(tokens.new_token(), lambda table, _: withdraw(table, key))
    return redirect(f"/t/{table_id}/join/{code}")


async def come_back(request: AnyRequest, table_id: str, asked: Return) -> str:
    """A new token, for someone who has the invitation and their password."""
    site = site_of(request)
    site.count_arrival(request)
    room = await site.lobby.room(table_id)
    tokens.check_invitation(room.table, asked.invitation)
    for person in room.table.roster.people:
        if fold(person.name) == fold(asked.name):
            return await site.service(Prover).prove(room, person.id, asked.password)
    raise tokens.Stranger(WRONG)


ROUTES = (
    ask_to_return,
    return_by_password,
    password_page,
    waiting_page,
    still_waiting,
    withdraw_knock,
)
