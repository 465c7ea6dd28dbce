"""The ways in: the front page, new tables, invitations and private links."""

import logging
from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.response import Redirect
from markupsafe import Markup
from msgspec.structs import asdict

from tableside.games import all_games, broken_games, find_game
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.table.log.entries import Damaged
from tableside.table.log.history import NoTable
from tableside.table.people import tokens
from tableside.table.requests import Arrival, NewTable
from tableside.table.views import waiting_line, waits_for
from tableside.web.cookies import NoCookies, held_form, hold_form, is_blocked, probing, releasing
from tableside.web.credentials import COOKIE, enter, visit
from tableside.web.errors import status_of
from tableside.web.inputs import AnyRequest, form_of
from tableside.web.rendering import how_to_play, page, render
from tableside.web.site import site_of

MOST_LISTED = 100

log = logging.getLogger(__name__)


def _cover(game: AnyGame) -> Markup:
    """One game's faulty picture must not cost every game the front page."""
    try:
        return Markup(render("cover.html", game))
    except Exception:
        log.exception("The cover of %s could not be drawn", game.title)
        return Markup()


@get("/")
async def front(request: AnyRequest) -> Response[str]:
    tables, damaged, gone = [], [], []
    cookies = [name for name in request.cookies if name.startswith(COOKIE)]
    for table_id in (name.removeprefix(COOKIE) for name in cookies[-MOST_LISTED:]):
        try:
            at = await visit(request, table_id)
        except Damaged as error:
            damaged.append((table_id, str(error)))
        except tokens.Stranger:
            gone.append(table_id)
        except NoTable:
            pass  # Cookies ignore ports, so this may belong to another server on the same computer.
        else:
            table, mine = at.table, waits_for(at.table, at.person)
            status, due = waiting_line(
                table.roster, table.game.waiting_on(table.state), mine[0].seat if mine else None
            )
            tables.append(
                {
                    "id": table_id,
                    "title": table.roster.title,
                    "game": table.game,
                    "status": status,
                    "due": due,
                }
            )
    tables.sort(key=lambda row: not row["due"])
    locked = bool(site_of(request).settings.password)
    response = page(
        "pages/front.html",
        games=all_games(),
        cover=_cover,
        broken=broken_games(),
        tables=tables,
        damaged=damaged,
        locked=locked,
    )
    for table_id in gone:
        response.delete_cookie(COOKIE + table_id)
    return probing(response, request)


@get("/learn/{key:str}")
async def learn(key: str) -> Response[str]:
    game = find_game(key)
    return page("pages/learn.html", game=game, how=how_to_play(game))


def _new_table_page(
    request: AnyRequest, key: str, typed: dict[str, Any], error: Refusal | None
) -> Response[str]:
    locked = bool(site_of(request).settings.password)
    status = status_of(error) if error else 200
    game = find_game(key)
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
    return enter(request, room.table.id, token)


async def _join_page(
    request: AnyRequest, table_id: str, code: str, typed: dict[str, Any], error: Refusal | None
) -> Response[str]:
    table = (await site_of(request).lobby.room(table_id)).table
    tokens.check_invitation(table, code)
    status = status_of(error) if error else 200
    return page(
        "pages/join.html", status, table.game, roster=table.roster, typed=typed, reason=error
    )


async def _way_back(request: AnyRequest, table_id: str) -> Redirect | None:
    """A browser has one place at a table. Joining again would lose it."""
    with suppress(tokens.Stranger):
        await visit(request, table_id)
        return Redirect(f"/t/{table_id}", status_code=303)
    return None


@get("/t/{table_id:str}/join/{code:str}")
async def join_form(request: AnyRequest, table_id: str, code: str) -> Response[Any]:
    if back := await _way_back(request, table_id):
        return back
    if is_blocked(request):
        return probing(await _join_page(request, table_id, code, {}, NoCookies()), request)
    if (form := held_form(request)) is not None:
        return releasing(await _admit(request, table_id, code, form), request)
    return probing(await _join_page(request, table_id, code, {}, None), request)


@post("/t/{table_id:str}/join/{code:str}")
async def join(request: AnyRequest, table_id: str, code: str) -> Response[Any]:
    site_of(request).check_origin(request)
    back = await _way_back(request, table_id)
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
        return await _join_page(request, table_id, code, form, refusal)
    return enter(request, table_id, receipt.token)


@get("/t/{table_id:str}/seat/{token:str}")
async def private_link(request: AnyRequest, table_id: str, token: str) -> Response[Any]:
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
    return enter(request, table_id, token)


ROUTES = [front, learn, new_table_form, new_table, join_form, join, private_link]
