"""A table's deadline: setting it, and what happens when it passes."""

from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.refusal import require
from tableside.kit.runner import unfold
from tableside.kit.seating import Seated
from tableside.table import moving
from tableside.table import requests as r
from tableside.table.drafts import Draft, now
from tableside.table.log import entries as e
from tableside.table.log.breaks import is_on_a_break
from tableside.table.mishaps import log_once
from tableside.table.people import consent, seats
from tableside.table.people.minding import may_make
from tableside.table.state import AnyTable, Clock

UNANSWERED = "Time ran out before the request was agreed, so it lapses."


def set_deadline(table: AnyTable, by: int, request: r.SetDeadline) -> Draft:
    seats.require_gm_or_host(table, by, "sets the deadline")
    require(request.minutes != table.roster.deadline, "That changes nothing.")
    return Draft(by, [e.DeadlineSet(request.minutes)])


def overdue(table: AnyTable) -> Clock | None:
    """The clock that ran out first, if any has."""
    clock = table.clocks.first
    return clock if clock and clock.due <= now() else None


def enforce(table: AnyTable, chance: Chance) -> Draft | None:
    """End one wait that has gone on too long. Silence is never taken for consent."""
    if not (clock := overdue(table)):
        return None
    if is_on_a_break(table):
        return Draft(None)  # An earlier release left this clock running. Any entry stops it.
    if clock.seat is None:
        return Draft(None, [e.ProposalClosed(clock.proposal, UNANSWERED)])
    try:
        draft, outcome = _move_for(table, clock.seat, clock.to, chance)
    except Exception as error:
        # The entry starts the clock again, so a faulty bot is not tried every second.
        log_once(f"A bot at table {table.id} could not move", error)
        draft, outcome = Draft(None, seat=clock.seat), "stuck"
    is_same_turn = any(wait.seat == clock.seat for wait in table.clocks.lapsed)
    if outcome == "stuck" or not is_same_turn:
        draft = replace(draft, table=[e.TimeRanOut(clock.person, outcome)])
    return consent.lapsing(table, draft)


def _move_for(table: AnyTable, seat: int, to: str, chance: Chance) -> tuple[Draft, e.Lapse]:
    game = table.game
    if any(w.lasting and (w.seat, w.to) == (seat, to) for w in game.waiting_on(table.state)):
        away = Seated(table.roster.players((*table.clocks.away, seat)))
        return Draft(None, game=unfold(game, table.state, [away], chance)[1], seat=seat), "kept"
    if (move := game.passing(game.view(table.state, seat))) and may_make(table, seat, move):
        return moving.unbidden(table, seat, move, chance), "passed"
    return moving.bot_move(table, seat, chance), "bot"
