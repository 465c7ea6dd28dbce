"""The front page, and the pages that a visitor sees before there is a table."""

import logging
from collections import ChainMap
from contextlib import nullcontext
from typing import Any

from litestar import Response, get
from litestar.params import FromPath
from markupsafe import Markup

from tableside.games import all_games, broken_games, find_game
from tableside.kit.game import AnyGame
from tableside.web.auth.cookies import known_name, probing
from tableside.web.core.feature import Feature
from tableside.web.core.inputs import AnyRequest, number_in
from tableside.web.core.rendering import how_to_play, page, render
from tableside.web.core.site import site_of
from tableside.web.features.front.characters import characters_in
from tableside.web.features.front.going_on import all_characters, next_adventure, solo_with
from tableside.web.features.front.listing import listing
from tableside.web.features.front.moved import following_moves
from tableside.web.features.front.played import PlayedCache, played_by

RECENT = 3

log = logging.getLogger(__name__)


def _cover(game: AnyGame) -> Markup:
    """One game's faulty picture must not cost every game the front page."""
    try:
        return Markup(render("cover.html", game))
    except Exception:
        log.exception("The cover of %s could not be drawn", game.title)
        return Markup()


@get("/")
async def front(request: AnyRequest) -> Response[Any]:
    if moving := await following_moves(request):
        return moving
    site, found = site_of(request), await listing(request, RECENT)
    more = [await each.on_front(request) for each in site.features.each if each.on_front]
    played = await played_by(request)
    characters = characters_in(played)
    on_cards = {each.copies[0].played.table.id for each in characters[:RECENT]}
    response = page(
        "front/front.html",
        **dict(ChainMap[str, Any](*map(dict, more))),
        games=all_games(),
        cover=_cover,
        broken=broken_games(),
        characters=characters[:RECENT],
        more_characters=len(characters[RECENT:]),
        last_played={each.game.key: each for each in reversed(characters)},
        is_due=any(table.due for table in found.tables),
        tables=[table for table in found.tables if table.id not in on_cards],
        damaged=found.damaged,
        more=found.more,
        locked=site.is_locked(request),
        name=known_name(request),
        next_adventure={game.key: next_adventure(game, played) for game in all_games()},
    )
    return probing(await found.tidying(response, request), request)


@get("/tables")
async def all_tables(request: AnyRequest) -> Response[str]:
    skip = max(0, number_in(request.query_params.get("skip")) or 0)
    found = await listing(request, skip=skip)
    response = page(
        "front/tables.html",
        tables=found.tables,
        damaged=found.damaged,
        more=found.more,
        shown=skip + len(found.tables) + len(found.damaged),
    )
    return await found.tidying(response, request)


@get("/solo/{key:str}")
async def solo(request: AnyRequest, key: FromPath[str]) -> Response[str]:
    game = find_game(key)
    played = await played_by(request, game)
    response = page(
        "front/solo.html",
        game=game,
        name=known_name(request),
        chosen=request.query_params.get("adventure", next_adventure(game, played)),
        asked=request.query_params.get("adventure"),
        characters=() if "new" in request.query_params else characters_in(played)[:RECENT],
        locked=site_of(request).is_locked(request),
    )
    return probing(response, request)


@get("/learn/{key:str}")
async def learn(key: FromPath[str]) -> Response[str]:
    game = find_game(key)
    return page("front/learn.html", game=game, how=how_to_play(game))


FEATURE = Feature(
    routes=(front, all_tables, solo, learn, all_characters, solo_with),
    turns_away=following_moves,
    service=lambda site: nullcontext(PlayedCache()),
)
