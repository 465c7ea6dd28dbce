"""Who is on the clock after an entry. The entry stores the answer, so folding need not ask."""

from collections.abc import Iterator

from msgspec.structs import replace

from tableside.table.log import entries as e
from tableside.table.log.folding import apply
from tableside.table.state import AnyTable, Clock, Clocks

# Someone whom play never waits for misses nothing, and must not keep the bots going for ever.
MOST_MISSED = 20


def timed(table: AnyTable, entry: e.AnyEntry) -> e.AnyEntry:
    """The entry, with the clocks as it leaves them, if it changes them."""
    is_set = any(isinstance(event, e.DeadlineSet) for event in entry.table)
    if not (is_set or table.roster.deadline):
        return entry
    clocks = _after(Clocks() if is_set else table.clocks, entry, apply(table, entry))
    return entry if clocks == table.clocks else replace(entry, clocks=clocks)


def _after(before: Clocks, entry: e.AnyEntry, table: AnyTable) -> Clocks:
    roster = table.roster
    if not roster.deadline:
        return Clocks()
    holders = roster.holders()
    missed = () if entry.by in holders else before.missed
    missed += tuple(event.person for event in entry.table if isinstance(event, e.TimeRanOut))
    if missed and (holders <= set(missed) or len(missed) >= MOST_MISSED):
        return Clocks(missed=missed, resting=True)

    # Time stands still in a pause, and is given back when it ends.
    paused_at = (before.paused_at or entry.at) if roster.paused else 0
    given_back = entry.at - before.paused_at if before.paused_at and not paused_at else 0
    kept = {
        replace(clock, due=0): clock.due + given_back
        for clock in before.running
        if entry.seat is None or clock.seat != entry.seat
    }
    fresh = (paused_at or entry.at) + 60 * roster.deadline
    running = tuple(replace(wait, due=kept.get(wait, fresh)) for wait in _waits(table))
    return Clocks(running, paused_at, missed)


def _waits(table: AnyTable) -> Iterator[Clock]:
    for asked in table.roster.proposals:
        if asked.kind != "hosting":  # That has time limits of its own.
            yield Clock(proposal=asked.id)
    for wait in table.game.waiting_on(table.state):
        if (seat := table.roster.seat(wait.seat)) and seat.holder:
            yield Clock(seat=seat.number, person=seat.holder, to=wait.to)
