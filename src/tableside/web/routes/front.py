"""The front page, and the pages that a visitor sees before there is a table."""

import logging
from collections.abc import Collection

from litestar import Response, get
from markupsafe import Markup

from tableside.games import all_games, broken_games, find_game
from tableside.games.adventures import adventures_of
from tableside.kit import Record
from tableside.kit.game import AnyGame
from tableside.table.log.entries import Damaged
from tableside.table.log.history import NoTable
from tableside.table.people import tokens
from tableside.table.state import plot_of
from tableside.table.views import waiting_line, waits_for
from tableside.web.cookies import known_name, probing
from tableside.web.credentials import COOKIE, Visit, visit
from tableside.web.inputs import AnyRequest
from tableside.web.rendering import how_to_play, page, render
from tableside.web.site import site_of

MOST_LISTED = 100

log = logging.getLogger(__name__)


class Listed(Record):
    """One of this browser's tables."""

    id: str
    title: str
    game: AnyGame
    adventure: str
    status: str
    due: bool


def _listed(at: Visit) -> Listed:
    table, mine = at.table, waits_for(at.table, at.person)
    waits = table.game.waiting_on(table.state)
    status, due = waiting_line(table.roster, waits, mine[0].seat if mine else None)
    return Listed(table.id, table.roster.title, table.game, plot_of(table.state).key, status, due)


def _next_adventure(game: AnyGame, tables: Collection[Listed]) -> str:
    """The first that this browser has not played, or else the first."""
    played = {table.adventure for table in tables if table.game is game}
    return min(adventures_of(game), key=lambda key: key in played, default="")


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
            tables.append(_listed(await visit(request, table_id)))
        except Damaged as error:
            damaged.append((table_id, str(error)))
        except tokens.Stranger:
            gone.append(table_id)
        except NoTable:
            pass  # Cookies ignore ports, so this may belong to another server on the same computer.
    response = page(
        "pages/front.html",
        games=all_games(),
        cover=_cover,
        broken=broken_games(),
        tables=sorted(tables, key=lambda table: not table.due),
        damaged=damaged,
        locked=bool(site_of(request).settings.password),
        name=known_name(request),
        next_adventure={game.key: _next_adventure(game, tables) for game in all_games()},
    )
    for table_id in gone:
        response.delete_cookie(COOKIE + table_id)
    return probing(response, request)


@get("/solo/{key:str}")
async def solo(request: AnyRequest, key: str) -> Response[str]:
    game = find_game(key)
    response = page(
        "pages/solo.html",
        game=game,
        name=known_name(request),
        chosen=request.query_params.get("adventure", _next_adventure(game, ())),
        locked=bool(site_of(request).settings.password),
    )
    return probing(response, request)


@get("/learn/{key:str}")
async def learn(key: str) -> Response[str]:
    game = find_game(key)
    return page("pages/learn.html", game=game, how=how_to_play(game))


ROUTES = [front, solo, learn]
