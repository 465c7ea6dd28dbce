"""Playing for someone who is away. Their lasting choices are never made for them."""

from msgspec.structs import replace

from tableside.kit import Chance, Move, Seated, Wait, present
from tableside.table.state import AnyTable


def is_a_persons(table: AnyTable, number: int) -> bool:
    seat = table.roster.seat(number)
    return bool(seat and (seat.owner or seat.holder or seat.left))


def is_kept(table: AnyTable, wait: Wait) -> bool:
    return wait.lasting and is_a_persons(table, wait.seat)


def may_make(table: AnyTable, seat: int, move: Move) -> bool:
    """Whether this move can be made without a person sending it."""
    return not (is_a_persons(table, seat) and move.is_lasting(table.game.view(table.state, seat)))


def bots_choice(table: AnyTable, seat: int, chance: Chance) -> Move:
    game = table.game
    if seat in (held.number for held in table.roster.seats if held.holder):
        away = Seated(table.roster.players((*table.clocks.away, seat)))
        table = replace(table, state=game.evolve(table.state, away))
    view = game.view(table.state, seat)
    if may_make(table, seat, move := game.bot(view, chance)):
        return move
    others = (each for each in game.offers(view) if not each.is_lasting(view))
    return present(next(others, None), "Every move there is its player's alone.")
