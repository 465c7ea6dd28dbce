"""The table's page, and the shared screen."""

from typing import Any

from litestar import Response, get, post
from litestar.response import Redirect

from tableside.table.core.requests import Message
from tableside.table.core.seats import require_host
from tableside.table.core.tokens import Stranger
from tableside.table.features.proof.feature import NewLink
from tableside.web.cookies import LONGEST_LIFE, set_cookie
from tableside.web.credentials import (
    COOKIE,
    SCREEN_COOKIE,
    check_screen_code,
    cookie_token,
    remember,
    stowing_old_seats,
    visit,
)
from tableside.web.inputs import AnyRequest, form_of, message_from, number_in
from tableside.web.live.drawn import drawn_at
from tableside.web.live.screens import Screen
from tableside.web.rendering import page
from tableside.web.routes.links import show_links
from tableside.web.routes.proving import cancelled_page
from tableside.web.site import site_of


@get("/t/{table_id:str}")
async def table_page(request: AnyRequest, table_id: str) -> Response[Any]:
    try:
        at = await visit(request, table_id)
    except Stranger:
        if cancelled := await cancelled_page(
            request, table_id, await cookie_token(request, table_id)
        ):
            return cancelled
        raise
    screen = Screen(drawn_at(at.room), at.person, number_in(request.query_params.get("seat")))
    response = page(
        "pages/table.html",
        game=at.table.game,
        id=table_id,
        title=at.table.roster.title,
        now=screen.page(at.table),
    )
    remember(response, request, table_id, at.token)
    return await stowing_old_seats(response, request, table_id)


@post("/t/{table_id:str}")
async def post_form(request: AnyRequest, table_id: str) -> Response[Any]:
    """Forms go over the socket when the script runs, and come here when it does not."""
    site = site_of(request)
    site.check_origin(request)
    at, seat = await visit(request, table_id), number_in(request.query_params.get("seat"))
    message: Message = message_from({"_seat": seat} | await form_of(request))
    receipt = await site.send(request, at.room, at.token, message)
    if not (receipt.token and isinstance(message.request, NewLink)):
        return Redirect(
            f"/t/{table_id}" + ("" if seat is None else f"?seat={seat}"), status_code=303
        )
    person = message.request.person
    response = show_links(request, at.table, str(person), [receipt.token])
    return remember(response, request, table_id, receipt.token) if person == at.person else response


@post("/t/{table_id:str}/delete")
async def delete_table(request: AnyRequest, table_id: str) -> Redirect:
    site = site_of(request)
    site.check_origin(request)
    at = await visit(request, table_id)
    require_host(at.table, at.person, "deletes the table")
    await site.lobby.delete(table_id)
    response = Redirect("/", status_code=303)
    response.delete_cookie(COOKIE + table_id)
    return response


@get("/t/{table_id:str}/screen/{code:str}")
async def shared_screen(request: AnyRequest, table_id: str, code: str) -> Response[str]:
    room = await site_of(request).lobby.room(table_id)
    table = room.table
    check_screen_code(table, code)
    now = Screen(drawn_at(room), None).page(table)
    response = page(
        "pages/screen.html",
        game=table.game,
        id=table_id,
        title=table.roster.title,
        now=now,
        code=code,
    )
    # Passages are drawn once for everyone, so a picture's address cannot hold the code.
    pictures = f"/t/{table.id}/pictures"
    return set_cookie(response, request, SCREEN_COOKIE, code, seconds=LONGEST_LIFE, path=pictures)


ROUTES = [table_page, post_form, delete_table, shared_screen]
