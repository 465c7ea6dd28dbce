"""A majority can drop a conflict, put a side under the Comics Code, or end the scene."""

from typing import Self

from tableside.games.capes.conflicts import Colour
from tableside.games.capes.events import Carried, CodeMarked, Defeated, Opposed, Voted
from tableside.games.capes.rules.checks import live, on_table, side_on
from tableside.games.capes.rules.resolving import drop
from tableside.games.capes.rules.scenes import end_scene
from tableside.games.capes.state import Ballot, Motion, Scene, State, View
from tableside.kit import Chance, Event, Move, applies, require


class Vote(Move, tag="vote"):
    motion: Motion
    conflict: int | None = None
    side: Colour | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        live(view.board)

    def check(self, view: View) -> None:
        scene = view.board.this_scene
        has_voted = (self._ballot(scene), view.seat) in scene.votes + scene.objections
        require(not has_voted, "You have voted on that already.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        scene = view.board.this_scene
        if not scene.stalled:
            return []
        # Ending an adventure's scene would lose the conflicts that are still to come.
        return [
            cls("drop", scene.conflicts[0].id) if scene.parts and scene.conflicts else cls("end")
        ]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Voted(self._ballot(state.this_scene), seat)]

    def _ballot(self, scene: Scene) -> Ballot:
        if self.motion == "end":
            return Ballot("end")
        card = on_table(scene, self.conflict)
        side = side_on(card, self.side).colour if self.side and self.motion == "code" else None
        return Ballot(self.motion, card.id, side)


class Oppose(Vote, tag="oppose"):
    """Vote against what somebody else has called for."""

    def check(self, view: View) -> None:
        Vote.check(self, view)
        scene = view.board.this_scene
        require(self._ballot(scene) in dict(scene.votes), "Nobody has called that vote.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Opposed(self._ballot(state.this_scene), seat)]


def majority(state: State) -> int:
    return len(state.voters()) // 2 + 1


def backers(state: State, scene: Scene, ballot: Ballot) -> list[int]:
    return [seat for cast, seat in scene.votes if cast == ballot and seat in state.voters()]


def count_votes(state: State, scene: Scene) -> list[Event]:
    """Settle a vote that has its majority, or can no longer get one."""
    for ballot, _ in scene.votes:
        if len(backers(state, scene, ballot)) >= majority(state):
            return _carry(state, scene, ballot)
        willing = [seat for seat in state.voters() if (ballot, seat) not in scene.objections]
        if len(willing) < majority(state):
            return [Defeated(ballot)]
    return []


def _carry(state: State, scene: Scene, ballot: Ballot) -> list[Event]:
    events: list[Event] = [Carried(ballot)]
    if ballot.conflict is None:
        # One card at a time while the vote stands, since each can change the story's facts.
        return drop(state, scene.conflicts[0]) if scene.conflicts else events + end_scene(state)
    conflict = scene.card(ballot.conflict)
    if ballot.motion == "drop":
        return events + drop(state, conflict)
    sides = [side for side in conflict.sides if ballot.side in (None, side.colour)]
    marked = not all(side.under_code for side in sides)
    return [*events, *(CodeMarked(conflict.id, side.colour, marked) for side in sides)]


@applies(Voted)
def _voted(state: State, event: Voted) -> State:
    return state.with_scene(votes=(*state.this_scene.votes, (event.ballot, event.seat)))


@applies(Opposed)
def _opposed(state: State, event: Opposed) -> State:
    return state.with_scene(objections=(*state.this_scene.objections, (event.ballot, event.seat)))


@applies(Carried, Defeated)
def _settled(state: State, event: Carried | Defeated) -> State:
    scene = state.this_scene
    return state.with_scene(
        stalled=scene.stalled and event.ballot.motion == "code",
        votes=tuple(vote for vote in scene.votes if vote[0] != event.ballot),
        objections=tuple(vote for vote in scene.objections if vote[0] != event.ballot),
    )
