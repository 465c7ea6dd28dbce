"""The safety tools are anonymous, even in the stored log."""

from tableside.kit import require
from tableside.kit.text import Phrase, fold
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Slice

MOST_SUBJECTS = 50


class Safety(Slice):
    is_public = True

    paused: bool = False
    subjects: tuple[str, ...] = ()


class PauseSet(TableEvent, tag="pause_set"):
    paused: bool

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Safety.change(table, paused=self.paused)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return "Play is paused." if self.paused else "Play resumes."


class SubjectsSet(TableEvent, tag="subjects_set"):
    subjects: tuple[str, ...]

    takes_room = True

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Safety.change(table, subjects=self.subjects)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return "The list of subjects to leave out has changed."


class Pause(Request, tag="pause"):
    def decide(self, asking: Asking) -> Draft:
        require(not is_paused(asking.table), "Play is already paused.")
        return Draft(None, [PauseSet(True)])


class Resume(Request, tag="resume"):
    def decide(self, asking: Asking) -> Draft:
        require(is_paused(asking.table), "Play is not paused.")
        return Draft(None, [PauseSet(False)])


class LeaveOut(Request, tag="leave_out"):
    subject: Phrase

    def decide(self, asking: Asking) -> Draft:
        subjects = (*_all_but(asking.table, self.subject), self.subject)
        require(len(subjects) <= MOST_SUBJECTS, f"The list holds {MOST_SUBJECTS} subjects.")
        return Draft(None, [SubjectsSet(subjects)])


class AllowAgain(Request, tag="allow_again"):
    subject: Phrase

    def decide(self, asking: Asking) -> Draft:
        return Draft(None, [SubjectsSet(_all_but(asking.table, self.subject))])


def _all_but(table: AnyTable, subject: str) -> tuple[str, ...]:
    require(subject, "Type a subject first.")
    return tuple(other for other in Safety.of(table).subjects if fold(other) != fold(subject))


def is_paused(table: AnyTable) -> bool:
    return Safety.of(table).paused


def _stops(table: AnyTable) -> str:
    return "Play is paused. Anyone can resume it." if is_paused(table) else ""


FEATURE = Feature(
    requests=(Pause, Resume, LeaveOut, AllowAgain),
    events=(PauseSet, SubjectsSet),
    slices=(Safety,),
    stops=_stops,
)
