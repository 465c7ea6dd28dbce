"""Standing orders: each seat's own, carried out while its person holds it."""

from msgspec.structs import replace

from tableside.kit import Chance, Line, Malformed, Move, Record, require
from tableside.kit.chance import NeedFaces, RealDice
from tableside.kit.game import AnyGame
from tableside.kit.text import Name, fold, quoted, suggestion
from tableside.table.core.bots import may_make
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.moves import unbidden
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Part, Passage, Slice
from tableside.table.features.consent.feature import proposals


class Orders(Record):
    """A person's standing orders."""

    person: int
    keys: tuple[str, ...]


class OrdersGiven(Slice):
    is_public = True

    orders: tuple[Orders, ...] = ()
    own_dice: tuple[int, ...] = ()
    """The people who roll real dice. No order throws for them."""


def orders_of(table: AnyTable, person: int | None) -> tuple[str, ...]:
    return next((each.keys for each in OrdersGiven.of(table).orders if each.person == person), ())


class OrdersSet(TableEvent, tag="orders_set"):
    person: int
    orders: tuple[str, ...]

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        others = [each for each in OrdersGiven.of(table).orders if each.person != self.person]
        own = [Orders(self.person, self.orders)] if self.orders else []
        return OrdersGiven.change(table, orders=(*others, *own))


class StandingOrders(Request, tag="standing_orders"):
    """Turn one of your standing orders on or off or, with none named, all of them."""

    on: bool
    order: Name = ""

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        require(by in table.roster.holders(), "Take a seat first.")
        known = every_order(table.game)
        named = known
        if self.order:
            key = next((key for key in known if fold(key) == fold(self.order)), None)
            if not key:
                raise Malformed(
                    f"{quoted(self.order)} is no order; {suggestion(self.order, known)}"
                )
            named = (key,)
        standing = orders_of(table, by)
        orders = tuple(key for key in known if (self.on if key in named else key in standing))
        return Draft(by, [OrdersSet(by, orders)])


class OwnDiceSet(TableEvent, tag="own_dice_set"):
    person: int
    on: bool

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return _with_own_dice(table, self.person, self.on)


class OwnDice(Request, tag="own_dice"):
    """Say whether you roll real dice. Typing the faces of a roll says so too."""

    on: bool

    def decide(self, asking: Asking) -> Draft:
        require(asking.by in asking.table.roster.holders(), "Take a seat first.")
        return Draft(asking.by, [OwnDiceSet(asking.by, self.on)])


def _with_own_dice(table: AnyTable, person: int, on: bool) -> AnyTable:
    others = [each for each in OrdersGiven.of(table).own_dice if each != person]
    return OrdersGiven.change(table, own_dice=tuple(sorted(others + [person] * on)))


def _after_entry(table: AnyTable, entry: AnyEntry) -> AnyTable:
    return _with_own_dice(table, entry.by, True) if entry.real_dice and entry.by else table


def _takes_their_throw(table: AnyTable, seat: int, person: int | None, move: Move) -> bool:
    """Whether the move, or anything that follows from it, would roll for someone with real dice."""
    if person not in OrdersGiven.of(table).own_dice:
        return False
    try:
        unbidden(table, seat, move, RealDice((), Chance(0)))
    except NeedFaces:
        return True
    return False


def every_order(game: AnyGame) -> tuple[str, ...]:
    return tuple(order.key for order in game.orders)


def due(table: AnyTable) -> tuple[int, Move] | None:
    """A seat that play waits for, and the move that its orders make."""
    roster, game = table.roster, table.game
    if (
        not OrdersGiven.of(table).orders
        or table.stopped
        or proposals(table)
        or table.stuck is not None
    ):
        return None
    for wait in game.waiting_on(table.state):
        seat = roster.seat(wait.seat)
        if seat and (standing := orders_of(table, seat.holder)):
            view = game.view(table.state, wait.seat)
            for order in game.orders:
                move = order.answer(view) if order.key in standing else None
                if not (move and may_make(table, wait.seat, move)):
                    continue
                if not _takes_their_throw(table, wait.seat, seat.holder, move):
                    return wait.seat, move
    return None


def _carry_out(table: AnyTable, chance: Chance) -> Draft | None:
    order = due(table)
    return order and replace(unbidden(table, *order, chance), by_order=True)


class ByOrder(Part, tag="by_order"):
    by_order: bool = False
    """Whether a standing order made the move."""


def _credit(passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
    if not (entry.by_order and passage.lines):
        return passage
    credit = Line(f"By {passage.who}'s standing order.", "table")
    return passage.with_lines(credit).with_part(ByOrder(by_order=True))


FEATURE = Feature(
    requests=(StandingOrders, OwnDice),
    events=(OrdersSet, OwnDiceSet),
    slices=(OrdersGiven,),
    parts=(ByOrder,),
    is_due=due,
    follows=_carry_out,
    after_entry=_after_entry,
    adorns=_credit,
)
