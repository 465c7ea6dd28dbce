"""Standing orders: each seat's own, carried out while its person holds it."""

from tableside.kit import Malformed, Move, require
from tableside.kit.game import AnyGame
from tableside.kit.text import fold, quoted, suggestion
from tableside.table import requests as r
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.people.minding import may_make
from tableside.table.state import AnyTable
from tableside.table.story.adventures import awaited


def every_order(game: AnyGame) -> tuple[str, ...]:
    return tuple(order.key for order in game.orders)


def set_orders(table: AnyTable, by: int, request: r.StandingOrders) -> Draft:
    require(by in table.roster.holders(), "Take a seat first.")
    known = every_order(table.game)
    named = known
    if request.order:
        key = next((key for key in known if fold(key) == fold(request.order)), None)
        if not key:
            raise Malformed(
                f"{quoted(request.order)} is no order; {suggestion(request.order, known)}"
            )
        named = (key,)
    standing = table.roster.orders_of(by)
    orders = tuple(key for key in known if (request.on if key in named else key in standing))
    return Draft(by, [e.OrdersSet(by, orders)])


def due(table: AnyTable) -> tuple[int, Move] | None:
    """A seat that play waits for, and the move that its orders make."""
    roster, game = table.roster, table.game
    if not roster.orders or roster.paused or roster.proposals or table.stuck is not None:
        return None
    for wait in () if awaited(table) else game.waiting_on(table.state):
        seat = roster.seat(wait.seat)
        if seat and (standing := roster.orders_of(seat.holder)):
            view = game.view(table.state, wait.seat)
            for order in game.orders:
                move = order.answer(view) if order.key in standing else None
                if move and may_make(table, wait.seat, move):
                    return wait.seat, move
    return None
