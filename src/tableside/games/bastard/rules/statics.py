"""Statics are set freely while planning. After the go, moving one has to be asked for."""

from typing import Annotated

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.checks import own
from tableside.games.bastard.rules.sessions import OpeningRoll
from tableside.games.bastard.rules.subjects import known_subject, subject_named
from tableside.games.bastard.state import Board, State, View
from tableside.kit import Chance, Event, Move, applies, require
from tableside.kit.text import Name, count


class SetStatics(Move, tag="set_statics"):
    subjects: Annotated[tuple[Name, ...], Meta(max_length=22)] = ()
    opening: bool = False
    """Make the opening roll first, unless it has been made."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        member, job = own(view.board, view.seat), view.board.job
        # A latecomer, or a replacement, still gets to place theirs.
        too_late = job and job.going and member.ready
        require(not too_late, "After the go, moving a static takes a Brain task.")
        require_statics_free(view.board)

    def check(self, view: View) -> None:
        most = view.board.at(view.seat).grinder.statics
        require(len(self.subjects) <= most, f"You have {count(most, 'static')}.")
        self._named(view.board)

    @classmethod
    def candidates(cls, view: View) -> list["SetStatics"]:
        board, member = view.board, view.board.at(view.seat)
        return [cls(_suited(board, member))] if board.job and not member.ready else []

    def _named(self, board: Board) -> tuple[str, ...]:
        return tuple(sorted([subject_named(board, each) for each in self.subjects]))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        is_due = self.opening and OpeningRoll.is_open(View(seat, state.board))
        rolled = OpeningRoll().decide(state, seat, chance) if is_due else []
        return [*rolled, e.StaticsSet(seat, self._named(state.board))]


def require_statics_free(board: Board) -> None:
    require(not board.roll, "Statics stay where they are during a roll.")


def _suited(board: Board, member: Member) -> tuple[str, ...]:
    """Rumoured subjects first, then those of the dodge, spread over what others have covered."""
    rumours = [known_subject(board, each) for each in board.job.rumours] if board.job else []
    suits, chosen = DODGES[member.grinder.dodge].suits, list[str]()
    others = [m for m in board.members if m.condition == "awake" and m is not member]
    covered = [subject for other in others for subject in other.statics]
    appeal = {
        subject: 3 * (subject in rumours) + (subject in suits) - 1.5 * covered.count(subject)
        for subject in board.subjects
    }
    for _ in range(member.grinder.statics):
        chosen.append(max(appeal, key=appeal.__getitem__))
        appeal[chosen[-1]] -= 1.5
    return tuple(chosen)


def shifts_freely(member: Member) -> bool:
    return "Versatile" in member.grinder.traits and not member.shifted


def shift_asked(board: Board, member: Member, request: Request) -> tuple[str, str]:
    """`what` is the subject that the die leaves, and `subject` the one that it goes to."""
    old, new = (
        request.what and subject_named(board, request.what),
        subject_named(board, request.subject),
    )
    unset = not old and len(member.statics) < member.grinder.statics
    require(unset or old in member.statics, "Say which of your statics moves.")
    require(old != new, f"That static is on {new} already.")
    return old, new


def shifted(member: Member, old: str, new: str) -> tuple[str, ...]:
    """With no `old` subject, the die is one that was never set."""
    statics = list(member.statics)
    if old in statics:
        statics.remove(old)
    return tuple(sorted([*statics, new]))


@applies(e.StaticsSet)
def _statics_set(state: State, event: e.StaticsSet) -> State:
    old = state.board.at(event.seat)
    moved, ready = old.shifted or event.versatile, old.ready or bool(state.board.job)
    return state.with_member(event.seat, statics=event.statics, shifted=moved, ready=ready)
