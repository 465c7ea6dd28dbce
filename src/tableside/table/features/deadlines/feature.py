"""A table's deadline: setting it, and what happens when it passes."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit import Chance, Seated, require
from tableside.table.core import bots, moves
from tableside.table.core.bots import may_make
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.faults import log_once
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seats import require_gm_or_host
from tableside.table.core.state import AnyTable
from tableside.table.features.consent.feature import ProposalClosed
from tableside.table.features.deadlines.breaks import is_on_a_break
from tableside.table.features.deadlines.clocks import timed, with_stored
from tableside.table.features.deadlines.state import (
    Clock,
    Clocks,
    Deadline,
    DeadlineSet,
    Lapse,
    TimeRanOut,
)
from tableside.table.features.take_backs.feature import lapsing

UNANSWERED = "Time ran out before the request was agreed, so it lapses."


class SetDeadline(Request, tag="set_deadline"):
    """Allow this many minutes for each move, up to 30 days' worth. 0 turns the deadline off."""

    minutes: Annotated[int, Meta(ge=0, le=30 * 24 * 60)]

    def decide(self, asking: Asking) -> Draft:
        require_gm_or_host(asking.table, asking.by, "sets the deadline")
        require(self.minutes != Deadline.of(asking.table).deadline, "That changes nothing.")
        return Draft(asking.by, [DeadlineSet(self.minutes)])


def overdue(table: AnyTable) -> Clock | None:
    """The clock that ran out first, if any has."""
    clock = Clocks.of(table).first
    return clock if clock and clock.due <= now() else None


def enforce(table: AnyTable, chance: Chance) -> Draft | None:
    """End one wait that has gone on too long. Silence is never taken for consent."""
    if not (clock := overdue(table)):
        return None
    if is_on_a_break(table):
        return Draft(None)  # An earlier release left this clock running. Any entry stops it.
    if clock.seat is None:
        return Draft(None, [ProposalClosed(clock.proposal, UNANSWERED)])
    try:
        draft, outcome = _move_for(table, clock.seat, clock.to, chance)
    except Exception as error:
        # The entry starts the clock again, so a faulty bot is not tried every second.
        log_once(f"A bot at table {table.id} could not move", error)
        draft, outcome = Draft(None, seat=clock.seat), "stuck"
    is_same_turn = any(wait.seat == clock.seat for wait in Clocks.of(table).lapsed)
    if outcome == "stuck" or not is_same_turn:
        draft = replace(draft, table=[TimeRanOut(clock.person, outcome)])
    return lapsing(table, draft)


def _move_for(table: AnyTable, seat: int, to: str, chance: Chance) -> tuple[Draft, Lapse]:
    game = table.game
    away = Seated(table.roster.players((*Clocks.of(table).away, seat)))
    waits = [w for w in game.waiting_on(table.state) if (w.seat, w.to) == (seat, to)]
    if any(wait.lasting for wait in waits):
        return replace(played_out(table, None, [away], chance), seat=seat), "kept"
    if (move := game.passing(game.view(table.state, seat))) and may_make(table, seat, move):
        goes_on = any(wait.turn and not wait.aside for wait in waits)
        return moves.unbidden(table, seat, move, chance), "covered" if goes_on else "passed"
    return bots.bot_move(table, seat, chance, game.evolve(table.state, away)), "bot"


def _welcoming(asking: Asking, draft: Draft) -> Draft:
    """When someone is back, the game asks again for what it kept for them."""
    if not (away := Clocks.of(asking.table).away):
        return draft
    is_set = DeadlineSet in map(type, draft.table)
    if not (is_set or (draft.by and draft.seat in away)):
        return draft
    others = () if is_set else tuple(seat for seat in away if seat != draft.seat)
    return replace(draft, game=(*draft.game, Seated(asking.table.roster.players(others))))


def _due(table: AnyTable) -> int:
    return Clocks.of(table).due


def clocks(table: AnyTable, person: int | None, since: int) -> Clocks:
    return Clocks.of(table)


FEATURE = Feature(
    requests=(SetDeadline,),
    events=(DeadlineSet, TimeRanOut),
    slices=(Deadline, Clocks),
    in_views=(clocks,),
    amends=_welcoming,
    stamps=timed,
    after_entry=with_stored,
    is_due=overdue,
    follows=enforce,
    wakes_at=_due,
)
