"""A player may roll another portrait for their hero, at any time."""

from tableside.games.deeds.state import State, View
from tableside.kit import applies, replace, require
from tableside.kit.portraits import Restyle as AnyRestyle
from tableside.kit.portraits import Restyled, restyled


class Restyle(AnyRestyle, tag="restyle"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.board.member(view.seat), "You have no hero to draw.")


@applies(Restyled)
def _restyled(state: State, event: Restyled) -> State:
    hero = restyled(state.board.hero(event.seat))
    member = state.board.member(event.seat)
    edit = member and member.edit and replace(member.edit, portrait=hero.portrait)
    return state.with_member(event.seat, hero=hero, edit=edit)
