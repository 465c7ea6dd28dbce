"""Pausing, and the subjects to leave out."""

from collections.abc import Sequence

from tableside.kit import Panel
from tableside.table.features.safety.feature import Safety, is_paused
from tableside.web.core.feature import Control, Feature, Live


class Paused(Panel):
    template = "safety/paused.html"
    you: int | None
    has_company: bool


class Company(Panel):
    """Pause and chat, which stay one tap away while other people are at the table."""

    template = "safety/company.html"


class Subjects(Panel):
    template = "safety/subjects.html"
    subjects: Sequence[str]
    has_company: bool


_PAUSED = Live(
    "safety-notice",
    lambda v: Paused(v.person, v.has_company) if is_paused(v.table) else None,
    Safety.of,
)
_COMPANY = Live("company", lambda v: Company() if v.has_company else None)
_SUBJECTS = Live("subjects-panel", lambda v: Subjects(Safety.of(v.table).subjects, v.has_company))

FEATURE = Feature(
    controls=(
        Control(slot="bar", group="rules", live=_COMPANY),
        Control(slot="menu", group="rules", template="safety/pause_play.html"),
        Control(slot="notices", live=_PAUSED),
        Control(slot="menu", group="rules", live=_SUBJECTS),
    )
)
