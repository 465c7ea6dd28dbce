"""The crew improves its Haven with parts from the stash. Each improvement lasts."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import Price, require_parts, require_time_off
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.contacts import (
    IMPROVEMENTS,
    LOOKOUT_THREAT,
    STILL_LUCK,
    WORKBENCH_PARTS,
    Room,
)
from tableside.kit import Chance, Event, Move, applies, require


class Improve(Move, tag="improve"):
    """The Skipper can set another `price`."""

    lasting = True

    room: Room
    price: Price = None

    check_moment = staticmethod(require_time_off)

    def check(self, view: View) -> None:
        wanted = IMPROVEMENTS[self.room]
        require(self.room not in view.board.rooms, f"The Haven has {wanted.name.lower()}.")
        require_parts(view, wanted.name, wanted.price, self.price)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        price = IMPROVEMENTS[self.room].price if self.price is None else self.price
        return [e.HavenImproved(self.room, price)]


def send_off(board: Board) -> list[Event]:
    """What the Haven does for the crew at the go."""
    events: list[Event] = []
    if "lookout" in board.rooms and board.threat:
        events.append(e.HavenHelped("lookout", threat=min(board.threat, LOOKOUT_THREAT)))
    if "still" in board.rooms:
        events.append(e.HavenHelped("still"))
        events += [e.Changed(member.seat, luck=STILL_LUCK) for member in board.alive()]
    return events


def homecoming(board: Board) -> list[Event]:
    """What it does after a heist that was pulled off."""
    has_bench = "workbench" in board.rooms
    return [e.HavenHelped("workbench", parts=WORKBENCH_PARTS)] if has_bench else []


@applies(e.HavenImproved)
def _haven_improved(state: State, event: e.HavenImproved) -> State:
    board = state.board
    return state.with_board(rooms=(*board.rooms, event.room), parts=board.parts - event.price)


@applies(e.HavenHelped)
def _haven_helped(state: State, event: e.HavenHelped) -> State:
    board = state.board
    return state.with_board(parts=board.parts + event.parts, threat=board.threat - event.threat)
