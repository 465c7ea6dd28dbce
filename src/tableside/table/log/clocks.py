"""Who is on the clock after an entry. The entry stores the answer, so folding need not ask."""

from collections.abc import Iterator

from msgspec.structs import replace

from tableside.kit import Seated
from tableside.table.log import entries as e
from tableside.table.log.breaks import is_on_a_break
from tableside.table.log.folding import apply
from tableside.table.log.lapses import still_lapsed
from tableside.table.state import AnyTable, Clock, Clocks
from tableside.table.story.adventures import awaited

# Someone whom play never waits for misses nothing, and must not keep the bots going for ever.
MOST_MISSED = 20


def timed(table: AnyTable, entry: e.AnyEntry) -> e.AnyEntry:
    """The entry, with the clocks as it leaves them, if it changes them."""
    is_set = any(isinstance(event, e.DeadlineSet) for event in entry.table)
    if not (is_set or table.roster.deadline):
        return entry
    away = table.clocks.away
    if away and (is_set or (entry.by and entry.seat in away)):
        # They are back, so the game asks again for what it kept for them.
        others = () if is_set else tuple(seat for seat in away if seat != entry.seat)
        entry = replace(entry, game=(*entry.game, Seated(table.roster.players(others))))
    before = replace(table, clocks=Clocks()) if is_set else table
    clocks = _after(before, entry, apply(table, entry))
    return entry if clocks == table.clocks else replace(entry, clocks=clocks)


def _after(was: AnyTable, entry: e.AnyEntry, table: AnyTable) -> Clocks:
    before, roster = was.clocks, table.roster
    if not roster.deadline:
        return Clocks()
    away = before.away
    for event in entry.game:
        if isinstance(event, Seated):
            away = tuple(each.seat for each in event.players if each.stand_in and not each.bot)
    if is_on_a_break(table):
        return Clocks(resting=True, between=True, away=away)
    missed = () if entry.by in roster.holders() else before.missed
    missed += tuple(event.person for event in entry.table if isinstance(event, e.TimeRanOut))
    playing = {seat.holder for seat in roster.seats if seat.holder and seat.number not in away}
    resting = bool(missed) and (playing <= set(missed) or len(missed) >= MOST_MISSED)
    lapsed = tuple(still_lapsed(was, entry, table))

    # Time stands still in a pause, and is given back when it ends.
    paused_at = (before.paused_at or entry.at) if roster.paused else 0
    given_back = entry.at - before.paused_at if before.paused_at and not paused_at else 0
    kept = {
        replace(clock, due=0): clock.due + given_back
        for clock in before.running
        if entry.seat is None or clock.seat != entry.seat
    }
    overdue = {wait.seat for wait in lapsed}
    fresh = (paused_at or entry.at) + 60 * roster.deadline
    running = tuple(
        replace(wait, due=entry.at if wait.seat in overdue else kept.get(wait, fresh))
        for wait in _waits(table, away)
        if wait.seat in overdue or not resting
    )
    return Clocks(running, paused_at, missed, resting, lapsed=lapsed, away=away)


def _waits(table: AnyTable, away: tuple[int, ...]) -> Iterator[Clock]:
    for asked in table.roster.proposals:
        if asked.kind != "hosting":  # That has time limits of its own.
            yield Clock(proposal=asked.id)
    for wait in () if awaited(table) else table.game.waiting_on(table.state):
        is_kept = wait.lasting and wait.seat in away
        if (seat := table.roster.seat(wait.seat)) and seat.holder and not is_kept:
            yield Clock(seat=seat.number, person=seat.holder, to=wait.to)
