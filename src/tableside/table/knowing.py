"""The game as one person knows it: with their own draft, and without another's adventure."""

from typing import Any

from msgspec.structs import replace

from tableside.table.notebook.drafting import writing_of
from tableside.table.state import AnyTable, plot_of
from tableside.table.story.adventures import reads_ahead


def state_for(table: AnyTable, person: int | None) -> Any:
    """What this person's moves are decided on."""
    writing = writing_of(table, table.proven(person)) if table.writings else None
    return table.game.evolve(table.state, writing.draft) if writing else table.state


def view_for(table: AnyTable, person: int | None, seat: int | None) -> Any:
    """The scene in play belongs to the seat. The scenes to come belong to whoever brought them."""
    state = state_for(table, person)
    if table.adventure_by and not reads_ahead(table, person):
        state = replace(state, plot=plot_of(state).without_what_is_to_come())
    return table.game.view(state, seat)
