"""Whose a table's adventure is, and what the table knows of it."""

from typing import Literal

from tableside.kit import Record
from tableside.table.core.state import AnyTable, Slice, plot_of


class Met(Record):
    """One of an adventure's people or places, as the players know it."""

    name: str
    kind: Literal["person", "place"]
    about: str
    look: str = ""
    was: tuple[str, ...] = ()
    """Their names before each rewrite, which a note on them may still have."""


class Adventures(Slice):
    met: tuple[Met, ...] = ()
    """From every adventure so far. A take-back leaves them, as it does the notebook."""
    owner: int | None = None
    """The GM who brought the adventure, if it is a GM's own. It is theirs to read ahead."""
    left: tuple[tuple[int, int | None], ...] = ()
    """The latest entries to begin an adventure, and whose the one before was, for a take-back."""


def is_sealed(table: AnyTable) -> bool:
    """Whether the adventure came in an archive, and its owner has yet to open it."""
    adventure = plot_of(table.state).adventure
    return bool(adventure and adventure.is_outline)


def reads_ahead(table: AnyTable, person: int | None) -> bool:
    """A GM's own adventure stays with them. Any other goes with the GM's seat."""
    if Adventures.of(table).owner:
        return table.proven(person) == Adventures.of(table).owner
    return table.is_gm(person)
