"""Applying entries to a table. Nothing here decides, rolls or puts anything into words."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from tableside.kit import Seated
from tableside.table.core.entries import AnyEntry, Damaged
from tableside.table.core.state import AnyTable, Step

# Stored take-backs rely on this reach, so it may grow but never shrink.
TAKE_BACK_REACH = 100
LINES_REMEMBERED = 600
_DROPPED_AT_ONCE = 50
"""Steps go together, back to one whose state was kept, so that none is applied again."""


def apply_stored(table: AnyTable, entry: AnyEntry) -> AnyTable:
    """A stored entry may be damaged."""
    if entry.seq != table.version + 1:
        raise Damaged(f"This table's log is damaged: entry {table.version + 1} is missing.")
    try:
        table = with_table_events(table, entry)
        return with_game(table, entry, reduce(table.game.evolve, entry.game, table.state))
    except Exception as error:
        raise Damaged(f"This table's log is damaged at entry {entry.seq}.") from error


def with_table_events(table: AnyTable, entry: AnyEntry) -> AnyTable:
    for event in entry.table:
        table = event.apply(table, entry)
    return table


def with_game(table: AnyTable, entry: AnyEntry, state: object) -> AnyTable:
    """The rest of an entry, given the state that its game events lead to."""
    base, steps, edition = table.base, table.steps, table.edition
    if entry.game:
        by = None if isinstance(entry.game[0], Seated) or entry.seq == 1 else entry.by
        after = None if (len(steps) + 1) % _DROPPED_AT_ONCE else state
        steps = (*steps, Step(entry.seq, by, entry.seat, entry.revealed, entry.game, after))
        if len(steps) == TAKE_BACK_REACH + _DROPPED_AT_ONCE:
            base, steps = steps[_DROPPED_AT_ONCE - 1].after, steps[_DROPPED_AT_ONCE:]
    if entry.table and not all(event.is_talk for event in entry.table):
        edition = entry.seq
    table = replace(
        table, state=state, base=base, steps=steps, version=entry.seq, edition=edition,
        heard=having_heard(table, entry.seq, entry.told), stuck=None,
    )  # fmt: skip
    for after_entry in table.features.after_entry:
        table = after_entry(table, entry)
    return table


def having_heard(table: AnyTable, seq: int, lines: Sequence[int]) -> tuple[tuple[int, int], ...]:
    if not lines:
        return table.heard
    return (*table.heard, *((seq, line) for line in lines))[-LINES_REMEMBERED:]


def beyond_recall(table: AnyTable) -> AnyTable:
    """The table, with no take-back reaching past this moment."""
    return replace(table, base=table.state, steps=())


def rewound(table: AnyTable, to: int) -> AnyTable:
    """The table with its game as it was just before entry `to`."""
    steps = tuple(step for step in table.steps if step.seq < to)
    events = (event for step in steps for event in step.events)
    undone = {step.seq for step in table.steps[len(steps) :]}
    heard = tuple(each for each in table.heard if each[0] not in undone)
    state = reduce(table.game.evolve, events, table.base)
    return replace(table, state=state, steps=steps, heard=heard)
