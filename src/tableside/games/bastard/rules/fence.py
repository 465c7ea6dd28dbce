"""Between heists the Fence sells wares for parts from the stash, and buys some back at half."""

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import MOST_WARES, Grinder
from tableside.games.bastard.members import Member
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.checks import (
    Price,
    living,
    named,
    own,
    require_parts,
    require_time_off,
)
from tableside.games.bastard.rules.gear import fitted
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.contacts import SURGERY_TAINT
from tableside.games.bastard.underworld.wares import (
    SHELVES,
    Gear,
    God,
    Machine,
    Modification,
    Spell,
    Ware,
    Weapon,
)
from tableside.kit import GM, Chance, Event, Move, Refusal, applies, present, replace, require
from tableside.kit.text import Name, count, quoted, suggestion

Goods = Gear | Machine | Weapon
"""What can be sold again."""
_LISTS = {Gear: "items", Machine: "machines", Spell: "spells"}


def for_sale(at: View | State) -> list[Ware]:
    lists = Pack.combined(at.packs)
    return [ware for shelf in SHELVES for ware in getattr(lists, shelf)]


def ware_named(at: View | State, name: str) -> Ware:
    stock = for_sale(at)
    if found := named(stock, name):
        return found
    hint = suggestion(name, [ware.name for ware in stock])
    raise Refusal(f"The Fence has no {quoted(name)}; {hint}")


def deals_for(view: View, seat: int) -> bool:
    """A player deals for their own grinder or a bot's, and the Skipper for anyone."""
    is_bot = not (view.board.is_person(seat) or view.board.has_stand_in(seat))
    return is_bot or view.seat in (GM, seat)


def customer(view: View, seat: int | None) -> Member:
    board = view.board
    if seat is None or seat == view.seat:
        require(view.seat != GM, "Say which grinder it is for.")
        return own(board, view.seat)
    member = living(board, seat)
    require(deals_for(view, seat), f"{member.name} does their own dealing.")
    return member


def has(grinder: Grinder, ware: Ware) -> bool:
    if isinstance(ware, God):
        return grinder.god == ware.name and bool(grinder.wonders)
    held = (*goods(grinder), *grinder.spells, *grinder.modifications)
    return any(type(each) is type(ware) and each.name == ware.name for each in held)


def unsuited(grinder: Grinder, ware: Ware) -> str:
    """Why this grinder cannot take it at any price, or nothing."""
    if has(grinder, ware):
        return f"{grinder.name} has that already."
    match ware:
        case Weapon(two_handed=True) if "Small" in grinder.traits:
            return f"{grinder.name} is too Small for it."
        case God() if grinder.dodge != "Crowscare":
            return "Only a Crowscare can Pray for wonders."
        case Modification(slots=slots) if slots > grinder.free_slots:
            return f"{grinder.name} has {count(grinder.free_slots, 'free slot')}."
    is_full = type(ware) in _LISTS and len(getattr(grinder, _LISTS[type(ware)])) >= MOST_WARES
    return f"A sheet has room for {MOST_WARES} of those." if is_full else ""


def equipped(grinder: Grinder, ware: Ware) -> Grinder:
    """A modification's Taint is left to the fitting."""
    match ware:
        case Weapon():
            return replace(grinder, weapon=ware)
        case God():
            return replace(grinder, god=ware.name, wonders=ware.wonders)
    place = _LISTS.get(type(ware), "modifications")
    return replace(grinder, **{place: (*getattr(grinder, place), ware)})


def goods(grinder: Grinder) -> list[Goods]:
    return [grinder.weapon, *grinder.items, *grinder.machines]


def worth(at: View | State, held: Goods) -> int:
    """Half the Fence's own price, less for what is partly used. A sheet cannot raise it."""
    for new in for_sale(at):
        if type(new) is type(held) and new.name == held.name:
            uses, left = getattr(new, "uses", 0), getattr(held, "uses", 0)
            price = min(new.price, held.price)
            return (price * min(left, uses) // uses if uses else price) // 2
    return 0


def _without(grinder: Grinder, held: Goods) -> Grinder:
    if isinstance(held, Weapon):
        return replace(grinder, weapon=Weapon())
    kept = list(getattr(grinder, _LISTS[type(held)]))
    kept.remove(held)
    return replace(grinder, **{_LISTS[type(held)]: tuple(kept)})


class Buy(Move, tag="buy"):
    """Buy, learn, worship or be fitted with a ware. The Skipper can set another `price`."""

    lasting = True

    ware: Name
    seat: int | None = None
    price: Price = None

    check_moment = staticmethod(require_time_off)

    def check(self, view: View) -> None:
        ware = ware_named(view, self.ware)
        cause = unsuited(customer(view, self.seat).grinder, ware)
        require(not cause, cause)
        require_parts(view, ware.name, ware.price, self.price)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        seat, ware = self.seat or seat, ware_named(state, self.ware)
        old = state.board.at(seat).grinder
        parts = -(ware.price if self.price is None else self.price)
        if isinstance(ware, Modification):
            spared = SURGERY_TAINT * ("surgery" in state.board.rooms)
            return [e.Traded(seat, "fit", ware.name, parts, *fitted(old, ware, chance, spared))]
        deal: e.Deal = "learn" if type(ware) is Spell else "worship" if type(ware) is God else "buy"
        events: list[Event] = [e.Traded(seat, deal, ware.name, parts, equipped(old, ware))]
        if isinstance(ware, Weapon) and (back := worth(state, old.weapon)):
            events.insert(
                0, e.Traded(seat, "sell", old.weapon.name, back, _without(old, old.weapon))
            )
        return events


class Sell(Move, tag="sell"):
    """Whoever sells their weapon is left with a cosh."""

    lasting = True

    ware: Name
    seat: int | None = None

    check_moment = staticmethod(require_time_off)

    def _held(self, grinder: Grinder) -> Goods:
        found = named(goods(grinder), self.ware)
        return present(found, f"{grinder.name} has no {quoted(self.ware)} to sell.")

    def check(self, view: View) -> None:
        held = self._held(customer(view, self.seat).grinder)
        require(worth(view, held), f"The Fence will give nothing for {quoted(held.name)}.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        member = state.board.at(self.seat or seat)
        held = self._held(member.grinder)
        left = _without(member.grinder, held)
        return [e.Traded(member.seat, "sell", held.name, worth(state, held), left)]


@applies(e.Traded)
def _traded(state: State, event: e.Traded) -> State:
    state = state.with_member(event.seat, grinder=event.grinder)
    return state.with_board(parts=state.board.parts + event.parts)
