"""Before the next job, a player is asked about the Fence and then the Haven. Play waits for neither."""

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Errand
from tableside.games.bastard.rules.checks import own, require_time_off
from tableside.games.bastard.state import State, View
from tableside.kit import Chance, Event, Move, applies, require


class Leave(Move, tag="leave"):
    """Stop being asked about one of them. Both stay open."""

    errand: Errand

    @classmethod
    def check_moment(cls, view: View) -> None:
        own(view.board, view.seat)
        require_time_off(view)

    def check(self, view: View) -> None:
        require(self.errand not in view.board.at(view.seat).errands, "You have left already.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.ErrandDone(seat, self.errand)]


@applies(e.ErrandDone)
def _errand_done(state: State, event: e.ErrandDone) -> State:
    done = (*state.board.at(event.seat).errands, event.errand)
    return state.with_member(event.seat, errands=done)
