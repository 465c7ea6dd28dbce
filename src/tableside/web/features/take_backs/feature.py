"""Taking a move back."""

from itertools import takewhile

from tableside.kit import Panel
from tableside.table.core.state import AnyTable
from tableside.table.features.consent.feature import proposals
from tableside.table.features.take_backs.feature import has_moved
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.features.consent.feature import has_asked


class TakeBack(Panel):
    template = "take_backs/undo.html"

    has_told_since: bool
    """Words with no move are not taken back, which may not be what their writer expects."""


def _has_told_since(table: AnyTable, person: int | None) -> bool | None:
    """None if they have no move to take back."""
    if not has_moved(table, person):
        return None
    moved = next(step.seq for step in reversed(table.steps) if step.by == person)
    later = takewhile(lambda passage: passage.seq > moved, reversed(table.story))
    return any(passage.narration and passage.by == person for passage in later)


def _take_back(viewer: Viewer) -> TakeBack | None:
    told = None if viewer.seat is None else _has_told_since(viewer.table, viewer.person)
    return None if told is None or has_asked(viewer, "take_back") else TakeBack(told)


def _movers(table: AnyTable) -> object:
    return proposals(table), [_has_told_since(table, person.id) for person in table.roster.people]


_TAKE_BACK = Live("take-back", _take_back, _movers)

FEATURE = Feature(controls=(Control(slot="bar", live=_TAKE_BACK),))
