"""A player asks to try something, and the Skipper allows it or says no."""

from typing import Annotated

from msgspec import Meta, field

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import MOST_WARES
from tableside.games.bastard.characters.traits import Tag
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.checks import able, require_lull, require_skipper
from tableside.games.bastard.rules.resting import Rest, require_none_dying
from tableside.games.bastard.rules.specials import SPECIALS, design_asked, task_for, wonder_asked
from tableside.games.bastard.rules.statics import (
    require_statics_free,
    shift_asked,
    shifted,
    shifts_freely,
)
from tableside.games.bastard.rules.tasks import open_task
from tableside.games.bastard.rules.threat import Threat, require_threat
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import Difficulty
from tableside.kit import Chance, Event, Move, Refusal, applies, present, replace, require

SKIPPER_SETS_DIFFICULTY = ("task", "repel", "activate", "pray")


class Ask(Move, tag="ask"):
    request: Request = field(name="wish")

    @classmethod
    def check_moment(cls, view: View) -> None:
        able(view.board, view.seat)

    def check(self, view: View) -> None:
        board, member = view.board, view.board.at(view.seat)
        _check_purpose(board, member, self.request.purpose)
        if self.request.purpose != "rest":
            task_for(board, member, self._levelled(view))
        if design_asked(self.request, view.packs):
            has_room = len(member.grinder.machines) < MOST_WARES
            require(has_room, f"{member.name} can carry only {MOST_WARES} machines.")

    def _levelled(self, at: View | State) -> Request:
        """A machine of the catalogue has its own level."""
        design = design_asked(self.request, at.packs)
        return (
            replace(self.request, what=design.name, target=design.level) if design else self.request
        )

    @classmethod
    def candidates(cls, view: View) -> list["Ask"]:
        board, grinder = view.board, view.board.at(view.seat).grinder
        requests = [Request("help", target=other.seat) for other in board.dying()]
        if grinder.dodge == SPECIALS["repel"]:
            foes = board.fight.foes_up() if board.fight else [0]
            requests += [*(Request("repel", target=foe) for foe in foes), Request("activate")]
        requests += [Request("spell", spell.name) for spell in grinder.spells if not spell.effects]
        return [cls(each) for each in (requests if board.fight else [*requests, Request("rest")])]

    @classmethod
    def is_open_for(cls, view: View, purpose: str) -> bool:
        """Whether a request of this kind could be made now, given the right words."""
        try:
            _check_purpose(view.board, able(view.board, view.seat), purpose)
        except Refusal:
            return False
        return True

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        member = state.board.at(seat)
        if self.request.purpose == "shift" and shifts_freely(member):
            statics = shifted(member, *shift_asked(state.board, member, self.request))
            return [e.StaticsSet(seat, statics, versatile=True)]
        return [e.Requested(seat, self._levelled(state))]


class Allow(Move, tag="allow"):
    seat: int
    difficulty: Difficulty = 3
    threat: Threat = 0
    tags: Annotated[tuple[Tag, ...], Meta(max_length=8)] = ()
    by_ruling: bool = False
    """The Skipper will say what a spell or a wonder does, in place of its effects."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_lull(view.board)

    def check(self, view: View) -> None:
        if _pending(view.board, self.seat).purpose != "rest":
            require_threat(view.board, self.threat)

    @classmethod
    def candidates(cls, view: View) -> list["Allow"]:
        board = view.board
        return [cls(seat, _usual(board.at(seat), asked)) for seat, asked in board.requests[:1]]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        """The request is still possible: `lapsed` has dropped any that is not."""
        board, answered = state.board, e.Requested(self.seat, None)
        request = _pending(board, self.seat)
        if request.purpose == "rest":
            return [answered, *Rest().decide(state, seat, chance)]
        task, price = task_for(board, board.at(self.seat), request, self.difficulty)
        task = replace(task, tags=tuple(dict.fromkeys(task.tags + self.tags)))
        task = replace(task, working=None) if self.by_ruling else task
        task = replace(task, machine=design_asked(request, state.packs))
        acted = [e.Acted(self.seat)] if board.fight else []
        return [answered, *price, *acted, *open_task(board, task, self.threat)]


class Deny(Move, tag="deny"):
    seat: int
    check_moment = staticmethod(require_skipper)

    def check(self, view: View) -> None:
        _pending(view.board, self.seat)

    @classmethod
    def candidates(cls, view: View) -> list["Deny"]:
        return [cls(seat) for seat, _ in view.board.requests[:1]]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Requested(self.seat, None, denied=True)]


def _usual(member: Member, request: Request) -> int:
    if wonder := wonder_asked(member, request):
        return wonder.difficulty
    return 3 if request.purpose in ("task", "pray") else 2


def _pending(board: Board, seat: int) -> Request:
    return present(dict(board.requests).get(seat), "That player has not asked for anything.")


def _check_purpose(board: Board, member: Member, purpose: str) -> None:
    job, fight = board.job, board.fight
    if purpose == "rest":
        require(not fight, "Nobody rests in a fight.")
        require_none_dying(board)
    elif purpose == "shift" and shifts_freely(member):
        require_statics_free(board)
    elif fight:
        require(fight.involves(member.seat), f"{member.name} is not in this fight.")
        require(member.seat not in fight.acted, f"{member.name} has acted in this round.")
    if dodge := SPECIALS.get(purpose):
        require(dodge == member.grinder.dodge, f"Only a {dodge} can {purpose.title()}.")
    if purpose == "shift":
        require(job and job.going, "Before the go, set your statics as you like.")
    elif purpose == "activate":
        require(job, "Shrines are found on a heist.")
    elif purpose == "pray":
        require(job and job.shrine, "Pray needs an active shrine. Activate one first.")


def lapsed(state: State) -> list[Event]:
    """A request that could no longer be made comes to nothing."""
    for seat, request in state.board.requests:
        if Ask(request).why_not(View(seat, state.board, packs=state.packs)):
            return [e.Requested(seat, None, denied=True)]
    return []


@applies(e.Requested)
def _requested(state: State, event: e.Requested) -> State:
    member, asked = state.board.member(event.seat), dict(state.board.requests).get(event.seat)
    if event.denied and member and asked:
        refused = dict.fromkeys((*member.refused, asked.what or asked.purpose))
        state = state.with_member(event.seat, refused=tuple(refused))
    others = tuple(pair for pair in state.board.requests if pair[0] != event.seat)
    return state.with_board(
        requests=(*others, (event.seat, event.request)) if event.request else others
    )
