"""Changing a table's adventure while it is in play."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from tableside.games.adventures import read_adventure
from tableside.kit import GM, require
from tableside.kit.files import FileText
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.updating import Update
from tableside.kit.text import Phrase
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.features.adventures.owning import is_sealed, reads_ahead


class UpdateAdventure(Request, tag="update_adventure"):
    """A new text for the adventure in play, which keeps its place."""

    text: FileText
    renames: Annotated[dict[Phrase, Phrase], Meta(max_length=400)] = {}
    """Old keys, names and facts to new, for any that could not be recognised."""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table = asking.table
        _require_updatable(table, asking.by)
        adventure = read_adventure(table.game, self.text)
        require(adventure != plot_of(table.state).adventure, "The table has this version already.")
        update = _update(table, adventure, self.renames)
        found = update.obstacles()
        require(not found, " ".join(found))
        return played_out(table, asking.by, update.events(), asking.chance)


def may_update(table: AnyTable, person: int | None) -> bool:
    has_gm = any(seat.number == GM and seat.owner for seat in table.roster.seats)
    return reads_ahead(table, person) or (not has_gm and table.is_host(person))


def obstacles(
    table: AnyTable, person: int, adventure: Adventure, renames: Mapping[str, str] | None = None
) -> list[str]:
    """The dry run: why the request would be refused, in the same words."""
    _require_updatable(table, person)
    return _update(table, adventure, renames or {}).obstacles()


def _require_updatable(table: AnyTable, person: int) -> None:
    require(plot_of(table.state).adventure, "This table has no adventure to update. Start one.")
    require(
        may_update(table, person),
        "Only whoever runs this adventure can update it: its GM, or the host if it has none.",
    )
    require(not is_sealed(table), "The adventure must be unsealed before it is updated.")


def _update(table: AnyTable, adventure: Adventure, renames: Mapping[str, str]) -> Update:
    assert table.game.storyteller
    return Update(table.game.storyteller.scene_problems, table.state, adventure, renames)
