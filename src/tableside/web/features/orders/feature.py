"""Standing orders."""

from tableside.kit import Panel
from tableside.table.features.orders.feature import OrdersGiven, orders_of
from tableside.web.core.feature import Control, Feature, Live, Viewer


class Orders(Panel):
    template = "orders/orders.html"
    given: tuple[str, ...]


def _orders(viewer: Viewer) -> Orders | None:
    if not (viewer.table.game.orders and viewer.seat):
        return None
    given = (each for each in OrdersGiven.of(viewer.table).orders if each.person == viewer.person)
    return Orders(tuple(key for each in given for key in each.keys))


def _own_dice(viewer: Viewer, since: int) -> dict[str, object]:
    """What the table believes, for the page to correct. It matters only to someone with orders."""
    table = viewer.table
    has_orders = viewer.seat and orders_of(table, viewer.person)
    return {"ownDice": viewer.person in OrdersGiven.of(table).own_dice} if has_orders else {}


FEATURE = Feature(
    controls=(Control(slot="menu", live=Live("orders-panel", _orders)),),
    scripts=("orders.js",),
    updates=_own_dice,
)
