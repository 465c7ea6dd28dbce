"""Who is on the clock after an entry. The entry stores the answer, so applying it need not ask."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from tableside.kit import Seated
from tableside.table.core.entries import AnyEntry
from tableside.table.core.state import AnyTable
from tableside.table.features.adventures.feature import awaited
from tableside.table.features.consent.feature import proposals
from tableside.table.features.deadlines.breaks import is_on_a_break, is_on_a_break_after_move
from tableside.table.features.deadlines.lapses import still_lapsed
from tableside.table.features.deadlines.state import (
    Clock,
    Clocks,
    Deadline,
    DeadlineSet,
    TimeRanOut,
)
from tableside.table.features.safety.feature import is_paused

# Someone whom play never waits for misses nothing, and must not keep the bots going for ever.
MOST_MISSED = 20


def timed(before: AnyTable, entry: AnyEntry, table: AnyTable) -> tuple[AnyEntry, AnyTable]:
    """The entry, with the clocks as it leaves them, if it changes them."""
    if not (Deadline.of(table).deadline or Deadline.of(before).deadline):
        return entry, table
    is_set = DeadlineSet in map(type, entry.table)
    clocks = _after(Clocks().put(before) if is_set else before, entry, table)
    if clocks == Clocks.of(before):
        return entry, table
    return replace(entry, clocks=msgspec.to_builtins(clocks)), clocks.put(table)


def with_stored(table: AnyTable, entry: AnyEntry) -> AnyTable:
    return table if entry.clocks is None else msgspec.convert(entry.clocks, Clocks).put(table)


def _after(was: AnyTable, entry: AnyEntry, table: AnyTable) -> Clocks:
    before, roster = Clocks.of(was), table.roster
    if not Deadline.of(table).deadline:
        return Clocks()
    away = before.away
    for event in entry.game:
        if isinstance(event, Seated):
            away = tuple(each.seat for each in event.players if each.stand_in and not each.bot)
    is_move = entry.seat is not None and entry.game
    if is_on_a_break_after_move(was, table) if is_move else is_on_a_break(table):
        return Clocks(resting=True, between=True, away=away)
    missed = () if entry.by in roster.holders() else before.missed
    missed += tuple(event.person for event in entry.table if isinstance(event, TimeRanOut))
    playing = {seat.holder for seat in roster.seats if seat.holder and seat.number not in away}
    resting = bool(missed) and (playing <= set(missed) or len(missed) >= MOST_MISSED)
    lapsed = tuple(still_lapsed(was, entry, table))

    # Time stands still in a pause, and is given back when it ends.
    paused_at = (before.paused_at or entry.at) if is_paused(table) else 0
    given_back = entry.at - before.paused_at if before.paused_at and not paused_at else 0
    kept = {
        replace(clock, due=0): clock.due + given_back
        for clock in before.running
        if entry.seat is None or clock.seat != entry.seat
    }
    overdue = {wait.seat for wait in lapsed}
    fresh = (paused_at or entry.at) + 60 * Deadline.of(table).deadline
    running = tuple(
        replace(wait, due=entry.at if wait.seat in overdue else kept.get(wait, fresh))
        for wait in _waits(table, away)
        if wait.seat in overdue or not resting
    )
    return Clocks(running, paused_at, missed, resting, lapsed=lapsed, away=away)


def _waits(table: AnyTable, away: tuple[int, ...]) -> Iterator[Clock]:
    for asked in proposals(table):
        if asked.kind != "hosting":  # That has time limits of its own.
            yield Clock(proposal=asked.id)
    for wait in () if awaited(table) else table.game.waiting_on(table.state):
        is_kept = wait.lasting and wait.seat in away
        if (seat := table.roster.seat(wait.seat)) and seat.holder and not is_kept:
            yield Clock(seat=seat.number, person=seat.holder, to=wait.to)
