"""Taking a move back."""

from tableside.kit import Panel
from tableside.table.core.state import AnyTable
from tableside.table.features.consent.feature import proposals
from tableside.table.features.take_backs.feature import has_moved
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.features.consent.feature import has_asked


class TakeBack(Panel):
    template = "take_backs/mistakes.html"
    may_take_back: bool


def _take_back(viewer: Viewer) -> TakeBack:
    moved = viewer.seat is not None and has_moved(viewer.table, viewer.person)
    return TakeBack(moved and not has_asked(viewer, "take_back"))


def _movers(table: AnyTable) -> object:
    return proposals(table), [has_moved(table, person.id) for person in table.roster.people]


FEATURE = Feature(
    controls=(
        Control(slot="composer", label="Take back my last move", template="take_backs/undo.html"),
        Control(
            slot="mistakes",
            label="Take back my last move",
            live=Live("take-back", _take_back, _movers),
        ),
    )
)
