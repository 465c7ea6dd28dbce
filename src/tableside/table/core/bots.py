"""Bots. One that plays for someone who is away never makes their lasting choices."""

from collections import Counter
from itertools import takewhile

from msgspec.structs import replace

from tableside.kit import Chance, Move, Wait, present
from tableside.table.core.applying import TAKE_BACK_REACH
from tableside.table.core.drafts import Draft
from tableside.table.core.moves import unbidden
from tableside.table.core.narration import narration, voice_at
from tableside.table.core.state import AnyTable

MOST_REPEATS = 4
"""Moves of one kind since a person last moved. A turn seldom needs three."""


def waiting_bot(table: AnyTable) -> int | None:
    """A bot that should move. Bots rest while no person has a seat, or they would never stop."""
    seats = table.roster.seats
    bots = [seat.number for seat in seats if not seat.holder]
    if not bots or len(bots) == len(seats) or table.stuck is not None or table.stopped:
        return None
    waits = [wait for wait in table.game.waiting_on(table.state) if not is_kept(table, wait)]
    due = [wait.seat for wait in waits if wait.seat in bots]
    if due and len(due) < len(waits):
        due = [seat for seat in due if not _gives_way(table, seat, bots)]
    return due[0] if due else None


def _gives_way(table: AnyTable, seat: int, bots: list[int]) -> bool:
    """While a person could move too, a bot that keeps repeating itself waits for them."""
    alone = list(takewhile(lambda step: not step.by and step.seat in bots, reversed(table.steps)))
    kinds = Counter(type(step.events[0]) for step in alone if step.seat == seat)
    # Older steps are forgotten, and a bot's repeats with them.
    return max(kinds.values(), default=0) >= MOST_REPEATS or len(alone) >= TAKE_BACK_REACH


def bot_move(table: AnyTable, seat: int, chance: Chance, state: object = None) -> Draft:
    """With a `state`, the bot chooses as if the game stood so."""
    move = _choice(replace(table, state=state) if state else table, seat, chance)
    draft, voice = unbidden(table, seat, move, chance), voice_at(table)
    return replace(draft, narration=narration(table, seat, move, voice), told=voice.told)


def is_a_persons(table: AnyTable, number: int) -> bool:
    seat = table.roster.seat(number)
    return bool(seat and (seat.owner or seat.holder or seat.left))


def is_kept(table: AnyTable, wait: Wait) -> bool:
    return wait.lasting and is_a_persons(table, wait.seat)


def may_make(table: AnyTable, seat: int, move: Move) -> bool:
    """Whether this move can be made without a person sending it."""
    return not (is_a_persons(table, seat) and move.is_lasting(table.game.view(table.state, seat)))


def _choice(table: AnyTable, seat: int, chance: Chance) -> Move:
    game = table.game
    view = game.view(table.state, seat)
    if may_make(table, seat, move := game.bot(view, chance)):
        return move
    others = (each for each in game.offers(view) if not each.is_lasting(view))
    return present(next(others, None), "Every move there is its player's alone.")
