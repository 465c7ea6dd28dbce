"""An entry that has been decided, but not yet numbered or stored."""

import time
from collections.abc import Sequence
from typing import Any

from tableside.kit.chance import Chance
from tableside.kit.portraits import Figure
from tableside.kit.records import Record
from tableside.kit.runner import unfold
from tableside.kit.seating import Seated
from tableside.store.database import Kept
from tableside.table.log.clocks import timed
from tableside.table.log.entries import FORMAT, AnyEntry, Entry, TableEvent, TookBack
from tableside.table.log.folding import evolve_roster, rewound
from tableside.table.state import AnyTable
from tableside.table.story.voicing import recounted


class Draft(Record):
    by: int | None
    table: Sequence[TableEvent] = ()
    game: Sequence[Any] = ()
    seat: int | None = None
    narration: str = ""
    revealed: bool = False
    real_dice: bool = False
    token: str = ""
    """A new private token, told once to whoever asked and never stored."""
    by_order: bool = False
    offered: bool = False
    kept: Sequence[Kept] = ()
    """What goes on the table's shelves, in the same commit."""
    voice: Figure | None = None
    likeness: int = 0

    def entry(self, table: AnyTable, move_id: str = "") -> AnyEntry:
        """The table's next entry, with its part of the story."""
        seq, events = table.version + 1, self.game
        if events and table.game.storyteller:
            back = next((event for event in self.table if isinstance(event, TookBack)), None)
            state = rewound(table, back.to).state if back else table.state
            events = recounted(table, state, events, self.narration)
        entry: AnyEntry = Entry(
            FORMAT,
            seq,
            move_id or f"#{seq}",
            now(),
            self.by,
            self.seat,
            self.narration,
            self.revealed,
            self.real_dice,
            tuple(self.table),
            tuple(events),
            self.by_order,
            self.offered,
            voice=self.voice,
            likeness=self.likeness,
        )
        return timed(table, entry)


def now() -> int:
    return int(time.time())


def reseated(table: AnyTable, by: int, events: Sequence[TableEvent], chance: Chance) -> Draft:
    """A draft of these events, with the game told who sits where after them."""
    roster = table.roster
    for event in events:
        roster = evolve_roster(roster, event)
    _, happened = unfold(table.game, table.state, [Seated(roster.players())], chance)
    return Draft(by, events, happened)
