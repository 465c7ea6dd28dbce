"""Making a table, and deleting one."""

from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from msgspec.structs import asdict

from tableside.games import find_game
from tableside.kit.reading import read
from tableside.kit.refusal import Faults, Refusal
from tableside.table.features.founding.new_table import NewTable
from tableside.web.auth.cookies import (
    NoCookies,
    drop_cookie,
    held_form,
    hold_form,
    is_blocked,
    keeping_name,
    known_name,
    probing,
    releasing,
)
from tableside.web.auth.credentials import COOKIE, At, enter
from tableside.web.core.errors import status_of
from tableside.web.core.feature import Feature
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of


def _new_table_page(
    request: AnyRequest, key: str, typed: dict[str, Any], error: Refusal | None
) -> Response[str]:
    locked = site_of(request).is_locked(request)
    status = status_of(error) if error else 200
    game, typed = find_game(key), {"name": known_name(request)} | typed
    if isinstance(typed.get("options"), dict):
        typed = typed | {"options": asdict(game.options_type()) | typed["options"]}
    values = {"typed": typed, "reason": error, "is_file_refused": isinstance(error, Faults)}
    return page("founding/new.html", status, game, locked=locked, **values)


@get("/new/{key:str}")
async def new_table_form(request: AnyRequest, key: FromPath[str]) -> Response[Any]:
    if is_blocked(request):
        return probing(_new_table_page(request, key, {}, NoCookies()), request)
    if (form := held_form(request)) is not None:
        return releasing(await _found(request, key, form), request)
    return probing(_new_table_page(request, key, dict(request.query_params), None), request)


@post("/new/{key:str}")
async def new_table(request: AnyRequest, key: FromPath[str]) -> Response[Any]:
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


@post("/t/{table_id:str}/delete")
async def delete_table(request: AnyRequest, at: At) -> Redirect:
    await site_of(request).delete(at.table, at.person)
    response = redirect("/")
    drop_cookie(response, COOKIE + at.table.id)
    return response


FEATURE = Feature(
    routes=(
        new_table_form,
        new_table,
        delete_table,
    )
)
