"""How far one missed deadline reaches: to the end of that person's turn."""

from collections.abc import Iterator, Sequence

from tableside.kit import Wait
from tableside.table.core.entries import AnyEntry
from tableside.table.core.state import AnyTable
from tableside.table.features.deadlines.state import Clocks, TimeRanOut


def still_lapsed(before: AnyTable, entry: AnyEntry, after: AnyTable) -> Iterator[Wait]:
    """What has been asked so far, in each missed turn that goes on after this entry."""
    missed = any(isinstance(event, TimeRanOut) for event in entry.table)
    if not (missed or Clocks.of(before).lapsed):
        return
    if entry.by and entry.game and entry.seat is None:
        return  # The seating has changed, or play has been taken back.
    was, now = (table.game.waiting_on(table.state) for table in (before, after))
    for seat in after.roster.seats:
        asked = [wait for wait in Clocks.of(before).lapsed if wait.seat == seat.number]
        moved = entry.seat == seat.number
        if not seat.holder or entry.by == seat.holder or (moved and not entry.game):
            continue
        if moved and (asked or missed):
            asked += [wait for wait in was if wait.seat == seat.number and wait not in asked]
        passed_on = any(wait.seat != seat.number and wait not in was for wait in now)
        follows = moved and not passed_on
        if theirs := [wait for wait in now if wait.seat == seat.number]:
            is_due = not moved and all(wait in was for wait in theirs)
            goes_on = is_due or all(_is_covered(wait, asked, follows) for wait in theirs)
        else:
            goes_on = any(wait.turn in _turns(asked) for wait in now)
        if goes_on:
            yield from asked


def _is_covered(wait: Wait, asked: Sequence[Wait], follows: bool) -> bool:
    """`follows` is whether it comes straight after a move for them, with nobody else's between."""
    if wait.lasting:
        return False
    if wait.turn and _turns(asked):
        return any(each.turn == wait.turn and (wait.aside or not each.aside) for each in asked)
    # Being asked the same thing again is a new turn.
    return follows and wait not in asked


def _turns(asked: Sequence[Wait]) -> set[str]:
    return {wait.turn for wait in asked if wait.turn}
