"""Taking a move back."""

from tableside.kit import Panel
from tableside.table.core.state import AnyTable
from tableside.table.features.consent.feature import proposals
from tableside.table.features.take_backs.feature import has_moved
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.features.consent.feature import has_asked


class TakeBack(Panel):
    template = "take_backs/undo.html"


def _take_back(viewer: Viewer) -> TakeBack | None:
    moved = viewer.seat is not None and has_moved(viewer.table, viewer.person)
    return TakeBack() if moved and not has_asked(viewer, "take_back") else None


def _movers(table: AnyTable) -> object:
    return proposals(table), [has_moved(table, person.id) for person in table.roster.people]


_TAKE_BACK = Live("take-back", _take_back, _movers)

FEATURE = Feature(controls=(Control(slot="bar", live=_TAKE_BACK),))
