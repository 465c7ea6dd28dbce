"""An entry that has been decided, but not yet numbered or stored."""

from collections.abc import Sequence
from typing import Any

from tableside.kit import Chance, Record
from tableside.kit.portraits import Figure
from tableside.store.database import Blob
from tableside.table.core.entries import Blank, TableEvent
from tableside.table.core.state import AnyTable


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
    blobs: Sequence[Blob] = ()
    """What goes in the table's buckets, in the same commit."""
    voice: Figure | None = None
    likeness: int = 0
    told: Sequence[int] = ()
    """The written lines that its narration came from."""
    states: Sequence[Any] = ()
    """The game after each of its events, if deciding has already worked that out."""


def played_out(table: AnyTable, by: int | None, events: Sequence[Any], chance: Chance) -> Draft:
    """A draft of these game events, and of every step after them that needs nobody."""
    game, state = table.game, table.state
    happened: list[Any] = []
    states = []
    while events:
        for event in events:
            states.append(state := game.evolve(state, event))
        happened += events
        events = game.advance(state, chance)
    return Draft(by, (), happened, states=states)


def quietly(*blobs: Blob) -> Draft:
    """A change beside the log, which names nobody."""
    return Draft(None, [Blank()], blobs=blobs)
