"""Three ordeals, and then a vote."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from mooneater.state import (
    Accused,
    Confessed,
    DawnCame,
    NightFell,
    OrdealSet,
    State,
    Suspect,
    Tested,
    View,
    VoteCalled,
)
from mooneater.tales import TALES
from tableside.kit import (
    Chance,
    Event,
    Move,
    Seated,
    SeatNumber,
    applies,
    replace,
    require,
    without,
)
from tableside.kit.text import Phrase

FEWEST_PLAYERS, ORDEALS, GLIMMER = 3, 3, 4


class LookUp(Move, tag="look_up"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not view.board.waiting_for, "The moon is already missing.")
        require(len(view.board.players) >= FEWEST_PLAYERS, "It takes three to make a scandal.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        seats = [player.seat for player in state.board.players]
        shames = dict(zip(seats, chance.draw(TALES.shames, len(seats)), strict=True))
        return [NightFell(chance.pick(TALES.dusk), chance.pick(seats), shames)]


class Answer(Move):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.board.is_ordeal, "There is no ordeal just now.")
        require(view.seat in view.board.waiting_for, "The Constable is not asking you.")


class StepForward(Answer, tag="step_forward"):
    excuse_if_you_glimmer: Phrase = ""

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        turn = (view.seat or 0) + 3 * (view.board.ordeals_left or 0) + len(view.board.now)
        return [cls(TALES.excuses[turn % len(TALES.excuses)])]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        die = (max if seat == state.eater else min)(chance.dice(2))
        glimmered = die >= GLIMMER
        # The night's ordeal may have been reworded since it was set.
        ordeal = next((o for o in TALES.ordeals if o.call == state.board.now), TALES.ordeals[0])
        line = _fresh(state, ordeal.glimmer if glimmered else ordeal.dark, chance)
        return [Tested(seat, die, glimmered, line, self.excuse_if_you_glimmer)]


class Confess(Answer, tag="confess"):
    def __str__(self) -> str:
        return "Confess your alibi instead"

    def check(self, view: View) -> None:
        fresh = [each.villager for each in view.board.suspects if not each.confessed]
        require(view.seat in fresh, "That only works once a night.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Confessed(seat, state.shames[seat])]


class Accuse(Move, tag="accuse"):
    suspect: SeatNumber

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not view.board.is_ordeal, "The ordeals come first.")
        require(view.seat in view.board.waiting_for, "You have no vote to cast.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        brightest_first = sorted(view.board.suspects, key=lambda each: -each.glimmers)
        return [cls(each.villager) for each in brightest_first]

    def check(self, view: View) -> None:
        require(self.suspect != view.seat, "Nice try. Accuse somebody else.")
        require(self.suspect in [s.villager for s in view.board.suspects], "That is no suspect.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Accused(seat, self.suspect)]


def advance(state: State, chance: Chance) -> list[Event]:
    """The Constable moves things on once everybody has answered."""
    board = state.board
    if state.eater is None or board.waiting_for:
        return []
    if board.ordeals_left:
        calls = [ordeal.call for ordeal in TALES.ordeals]
        return [OrdealSet(_fresh(state, calls, chance), board.ordeals_left - 1)]
    if board.is_ordeal:
        return [VoteCalled()]
    (first, most), (_, next_most) = Counter(state.accused).most_common(2)
    blamed = first if most > next_most else None
    endings = {None: TALES.undecided, state.eater: TALES.caught}.get(blamed, TALES.escaped)
    return [DawnCame(state.eater, blamed, chance.pick(endings))]


def _fresh(state: State, lines: Sequence[str], chance: Chance) -> str:
    return chance.pick([line for line in lines if line not in state.said] or lines)


def _with_board(state: State, **changes: object) -> State:
    return replace(state, board=replace(state.board, **changes))


def _answered(state: State, seat: int, glimmers: int = 0, confessed: bool = False) -> State:
    suspects = tuple(
        Suspect(seat, each.glimmers + glimmers, each.confessed or confessed)
        if each.villager == seat
        else each
        for each in state.board.suspects
    )
    return _with_board(state, suspects=suspects, waiting_for=without(state.board.waiting_for, seat))


@applies(Seated)
def _seated(state: State, event: Seated) -> State:
    return _with_board(state, players=event.players)


@applies(NightFell)
def _night_fell(state: State, event: NightFell) -> State:
    night = State(state.board, event.eater, event.shames)
    return _with_board(night, suspects=tuple(map(Suspect, event.shames)), ordeals_left=ORDEALS)


@applies(OrdealSet)
def _ordeal_set(state: State, event: OrdealSet) -> State:
    state, everyone = replace(state, said=(*state.said, event.ordeal)), tuple(state.shames)
    return _with_board(state, now=event.ordeal, ordeals_left=event.left, waiting_for=everyone)


@applies(Tested)
def _tested(state: State, event: Tested) -> State:
    return _answered(replace(state, said=(*state.said, event.line)), event.seat, event.glimmered)


@applies(Confessed)
def _confessed(state: State, event: Confessed) -> State:
    return _answered(state, event.seat, confessed=True)


@applies(VoteCalled)
def _vote_called(state: State, event: VoteCalled) -> State:
    return _with_board(state, now="The vote.", ordeals_left=None, waiting_for=tuple(state.shames))


@applies(Accused)
def _accused(state: State, event: Accused) -> State:
    return _answered(replace(state, accused=(*state.accused, event.suspect)), event.seat)


@applies(DawnCame)
def _dawn_came(state: State, event: DawnCame) -> State:
    now = "The village won." if event.blamed == event.eater else "The moon-eater won."
    return _with_board(State(state.board), now=now, suspects=())
