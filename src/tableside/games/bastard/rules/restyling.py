"""A player may roll another portrait for their grinder, at any time."""

from tableside.games.bastard.state import State, View
from tableside.kit import applies, require
from tableside.kit.portraits import Restyle as AnyRestyle
from tableside.kit.portraits import Restyled, restyled


class Restyle(AnyRestyle, tag="restyle"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.board.member(view.seat), "You have no grinder to draw.")


@applies(Restyled)
def _restyled(state: State, event: Restyled) -> State:
    grinder = restyled(state.board.at(event.seat).grinder)
    return state.with_member(event.seat, grinder=grinder)
