"""The table's page, and the sheets and portraits of its game."""

from typing import Any

from litestar import Response, get, post
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath

from tableside.games import find_game
from tableside.kit.backdrops import LIGHTS, backdrop
from tableside.kit.panels import open_sheet
from tableside.kit.portraits.looks import read_look
from tableside.kit.refusal import present
from tableside.table.core import tokens
from tableside.table.core.history import NoTable
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.requests import Message
from tableside.table.core.room import Receipt
from tableside.table.core.tokens import Stranger
from tableside.web.auth.credentials import At, remember, stowing_old_seats, visit
from tableside.web.core.assets import GZIP
from tableside.web.core.inputs import AnyRequest, form_of, message_from
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import draw, how_to_play, page
from tableside.web.core.site import site_of
from tableside.web.live.audiences import audience_of
from tableside.web.live.screens import Screen
from tableside.web.live.sheets import Sheet, sheet_of, wanted_seat


@get("/t/{table_id:str}")
async def table_page(request: AnyRequest, table_id: FromPath[str]) -> Response[Any]:
    try:
        at = await visit(request, table_id)
    except (Stranger, NoTable):
        for feature in site_of(request).features.each:
            if feature.turns_away and (answer := await feature.turns_away(request, table_id)):
                return answer
        raise
    screen = Screen(audience_of(request, at.room).drawn, at.person, wanted_seat(request))
    screen.open(request.query_params.get("open", ""))
    response = page(
        "table/page.html",
        game=at.table.game,
        id=table_id,
        key=tokens.live_key(at.table, tokens.hashed(at.token)).id,
        title=at.table.roster.title,
        now=screen.page(at.table),
    )
    remember(response, request, table_id, at.token)
    return await stowing_old_seats(response, request, table_id)


@post("/t/{table_id:str}")
async def post_form(request: AnyRequest, at: At) -> Response[Any]:
    """Forms go over the socket when the script runs, and come here when it does not."""
    site = site_of(request)
    seat = wanted_seat(request)
    message: Message = message_from(site.table_features, {"_seat": seat} | await form_of(request))
    receipt = await site.send(request, at.room, at.token, message)
    for feature in site.features.each:
        if feature.answers_form and (answer := feature.answers_form(request, at, message, receipt)):
            return answer
    return redirect(f"/t/{at.table.id}" + ("" if seat is None else f"?seat={seat}"))


@get("/t/{table_id:str}/sheets/rules")
async def rules_sheet(at: At) -> Sheet:
    return sheet_of("table/rules.html", at, how=how_to_play(at.table.game))


@get("/t/{table_id:str}/sheets/{name:path}")
async def game_sheet(request: AnyRequest, at: At, name: FromPath[str]) -> Sheet:
    table, game = at.table, at.table.game
    seat = seat_played(table, at.person, wanted_seat(request))
    panel = open_sheet(game.sheets, view_for(table, at.person, seat), name.strip("/"))
    shown = present(panel, "Play has moved on, and that is no longer open.")
    return Sheet(str(draw(game, shown, table.id)))


@get("/t/{table_id:str}/receipts/{message_id:str}")
async def receipt(request: AnyRequest, at: At, message_id: FromPath[str]) -> Receipt:
    """Whether a message landed, for a page that closed before its answer came."""
    store = site_of(request).lobby.store
    move_id = tokens.move_id(at.token, message_id)
    seq = await store.call(store.database.seq_of, at.table.id, move_id)
    return Receipt(present(seq or None, "What you last sent never arrived. Your words are kept."))


_A_WEEK = CacheControlHeader(max_age=7 * 24 * 60 * 60)


@get("/portrait/{key:str}/{look:str}", cache_control=_A_WEEK)
async def portrait(key: FromPath[str], look: FromPath[str]) -> Response[str]:
    return Response(find_game(key).portrait(*read_look(look)), media_type="image/svg+xml")


@get("/backdrop/{seed:int}/{mood:str}/{look:str}", cache_control=_A_WEEK, middleware=[GZIP])
async def scenery(seed: FromPath[int], mood: FromPath[str], look: FromPath[str]) -> Response[str]:
    drawn = backdrop(look[:200].replace("-", " "), seed, mood if mood in LIGHTS else "")
    return Response(drawn, media_type="image/svg+xml")


ROUTES = (
    table_page,
    post_form,
    rules_sheet,
    game_sheet,
    receipt,
    portrait,
    scenery,
)
