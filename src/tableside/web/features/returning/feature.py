"""Getting back in, and letting someone back in."""

from tableside.kit import Panel
from tableside.table.core.state import AnyTable, Roster
from tableside.table.features.returning.feature import Returner, is_waiting, returners
from tableside.table.features.returning.knocks import Knocks
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.features.returning import asking


class Returning(Panel):
    template = "returning/notices.html"
    roster: Roster
    you: int | None
    returning: tuple[Returner, ...]


def _returning(viewer: Viewer) -> Returning | None:
    found = returners(viewer.table, viewer.person)
    return Returning(viewer.table.roster, viewer.person, found) if found else None


def _waiting(table: AnyTable) -> object:
    return table.keys, [knock for knock in Knocks.of(table).recent if is_waiting(knock)]


_RETURNING = Live("returning-notices", _returning, _waiting)

FEATURE = Feature(
    routes=asking.ROUTES,
    controls=(Control(slot="notices", group="people", live=_RETURNING),),
)
