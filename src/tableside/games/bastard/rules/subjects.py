"""The subjects that tasks and statics are about. The list grows in play."""

from collections.abc import Iterable

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import require_skipper
from tableside.games.bastard.state import Board, State, View
from tableside.kit import Chance, Event, Move, Refusal, applies, require
from tableside.kit.text import Name, fold, quoted, suggestion

MOST_SUBJECTS = 40


class AddSubject(Move, tag="add_subject"):
    subject: Name

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        has_room = len(view.board.subjects) < MOST_SUBJECTS
        require(has_room, f"The list holds {MOST_SUBJECTS} subjects.")

    def check(self, view: View) -> None:
        require(self.subject, "Type a subject first.")
        require(not known_subject(view.board, self.subject), "That is already a subject.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.SubjectAdded(self.subject)]


def known_subject(board: Board, typed: str) -> str | None:
    if typed in board.subjects:
        return typed
    return next((subject for subject in board.subjects if fold(subject) == fold(typed)), None)


def subject_named(board: Board, typed: str) -> str:
    if not (subject := known_subject(board, typed)):
        raise Refusal(f"{quoted(typed)} is not a subject; {suggestion(typed, board.subjects)}")
    return subject


def new_subjects(board: Board, typed: Iterable[str]) -> list[Event]:
    """Add those that are not on the list, while it has room."""
    unknown = {fold(each): each for each in typed if not known_subject(board, each)}
    room = MOST_SUBJECTS - len(board.subjects)
    return [e.SubjectAdded(subject) for subject in list(unknown.values())[:room]]


@applies(e.SubjectAdded)
def _subject_added(state: State, event: e.SubjectAdded) -> State:
    return state.with_board(subjects=(*state.board.subjects, event.subject))
