"""The tables that a browser has a place at, the latest first."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from litestar import Response

from tableside.kit import Record
from tableside.kit.game import AnyGame
from tableside.kit.portraits import Figure
from tableside.store.database import Corrupt, Unavailable
from tableside.table.core import history, tokens
from tableside.table.core.entries import Damaged
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.core.views import lines_backwards, status_on_return, waits_for
from tableside.web.auth.cookies import drop_cookie
from tableside.web.auth.credentials import COOKIE, Visit, seats_of, stowing_old_seats, visit
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of

MOST_LISTED = 100


class Listed(Record):
    id: str
    title: str
    game: AnyGame
    day: str
    status: str
    due: bool
    adventure: str = ""
    figure: Figure | None = None
    scene: str = ""


class Listing(Record):
    tables: list[Listed]
    damaged: list[tuple[str, str]]
    gone: list[str]
    """Tables that no longer know this browser."""
    more: int

    async def tidying(self, response: Response[Any], request: AnyRequest) -> Response[Any]:
        """Forget the seats that are gone, and put old ones away."""
        if not self.gone:
            return await stowing_old_seats(response, request)
        if seat_store := site_of(request).seat_store:
            with suppress(Unavailable):
                await seat_store.discard(request, self.gone)
        for table_id in self.gone:
            drop_cookie(response, COOKIE + table_id)
        return response


def _scene(table: AnyTable) -> str:
    lines = (line for _, line in lines_backwards(table))
    titles = (line.text for line in lines if line.tone in ("scene", "title", "ending"))
    return next(titles, plot_of(table.state).scene_title)


def _day(at: int) -> str:
    when = datetime.fromtimestamp(at).astimezone()
    return f"{when.day} {when:%b %Y}"


def listed(at: Visit, played: int) -> Listed:
    table, game, mine = at.table, at.table.game, waits_for(at.table, at.person)
    status, due = status_on_return(table, mine[0].seat if mine else None)
    own = [seat.number for seat in table.roster.seats if seat.owner == at.person]
    figure = next((f for f in game.figures(game.view(table.state, None)) if f.seat in own), None)
    return Listed(
        table.id, table.roster.title, game, _day(played), status, due,
        plot_of(table.state).key, figure, _scene(table),
    )  # fmt: skip


async def listing(request: AnyRequest, most: int = MOST_LISTED, skip: int = 0) -> Listing:
    """Only the `most` that were played last, after `skip`, are loaded. Any that are due lead."""
    store = site_of(request).lobby.store
    seats = await seats_of(request)
    # Cookies ignore ports, so some may belong to another server on the same computer.
    played = await store.call(history.last_played, store.database, seats)
    rest = sorted((each for each in seats if each in played), key=played.__getitem__)
    del rest[max(0, len(rest) - skip) :]
    tables: list[Listed] = []
    damaged, gone = [], []
    while rest and len(tables) < most:
        table_id = rest.pop()
        try:
            tables.append(listed(await visit(request, table_id, seats[table_id]), played[table_id]))
        except (Damaged, Corrupt) as error:
            damaged.append((table_id, str(error)))
        except tokens.Stranger:
            # A cancelled link stays, as it is its person's proof, and their way to refuse.
            table = (await site_of(request).lobby.room(table_id)).table
            if key := tokens.key_with(table, tokens.hashed(seats[table_id])):
                is_here = bool(table.roster.name(key.person))
                status = (
                    "The host has replaced your link."
                    if is_here
                    else "You are no longer at this table."
                )
                day = _day(played[table_id])
                tables.append(
                    Listed(table.id, table.roster.title, table.game, day, status, is_here)
                )
            else:
                gone.append(table_id)
        except history.NoTable:
            pass  # It was deleted just now.
    return Listing(sorted(tables, key=lambda table: not table.due), damaged, gone, len(rest))
