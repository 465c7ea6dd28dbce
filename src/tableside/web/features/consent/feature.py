"""Requests that wait for someone else to agree."""

from tableside.kit import Panel
from tableside.table.core.state import Roster
from tableside.table.features.consent.feature import Proposal, proposals
from tableside.table.features.safety.feature import is_paused
from tableside.web.core.feature import Control, Feature, Live, Viewer


class Asked(Panel):
    template = "consent/asked.html"
    roster: Roster
    proposals: tuple[Proposal, ...]
    you: int | None
    is_seated: bool
    paused: bool


def has_asked(viewer: Viewer, kind: str) -> bool:
    return any(asked.by == viewer.person for asked in proposals(viewer.table, kind))


def _asked(viewer: Viewer) -> Asked | None:
    table = viewer.table
    if asked := tuple(each for each in proposals(table) if each.kind != "hosting"):
        return Asked(table.roster, asked, viewer.person, viewer.seat is not None, is_paused(table))
    return None


_ASKED = Live(
    "consent-notices", _asked, lambda table: (proposals(table), is_paused(table), table.roster)
)

FEATURE = Feature(controls=(Control(slot="notices", group="people", live=_ASKED),))
