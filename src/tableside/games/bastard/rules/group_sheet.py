"""What the crew shares: its plan and contacts, and the stash that the Fence trades for."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import require_skipper
from tableside.games.bastard.state import Crew, State, View
from tableside.kit import Chance, Event, Move, applies, require
from tableside.kit.text import Phrase, Prose, count

TAKINGS_KEPT = 50


class SetCrew(Move, tag="set_crew"):
    lasting = True

    plan: Prose = ""
    brain: Phrase = ""
    fence: Phrase = ""
    haven: Phrase = ""

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.CrewSet(Crew(*astuple(self)))]


class Fence(Move, tag="fence"):
    lasting = True

    parts: Annotated[int, Meta(ge=1, le=9999)]
    gives: Phrase

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require(view.board.parts, "The stash has 0 parts.")

    def check(self, view: View) -> None:
        require(self.parts <= view.board.parts, f"The stash has {count(view.board.parts, 'part')}.")
        require(self.gives, "Say what the Fence gives for them.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.PartsMoved(-self.parts, self.gives)]


@applies(e.CrewSet)
def _crew_set(state: State, event: e.CrewSet) -> State:
    return state.with_board(crew=event.crew)


@applies(e.PartsMoved)
def _parts_moved(state: State, event: e.PartsMoved) -> State:
    board = state.board
    takings = (*board.takings, event.takings)[-TAKINGS_KEPT:] if event.takings else board.takings
    return state.with_board(parts=board.parts + event.parts, takings=takings)
