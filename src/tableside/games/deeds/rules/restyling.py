"""A player may change their hero's portrait and ties at any time, and at no cost."""

from tableside.games.deeds.events import TiesSet
from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import State, View
from tableside.kit import Chance, Event, Move, applies, replace, require
from tableside.kit.portraits import Restyle as AnyRestyle
from tableside.kit.portraits import Restyled, restyled
from tableside.kit.story import Ties


class Restyle(AnyRestyle, tag="restyle"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.board.member(view.seat), "You have no hero to draw.")


class SetTies(Move, tag="set_ties"):
    """An adventure that is under way keeps the ties that it began with."""

    lasting = True

    ties: Ties

    @classmethod
    def check_moment(cls, view: View) -> None:
        own_member(view)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [TiesSet(seat, self.ties)]


@applies(TiesSet)
def _ties_set(state: State, event: TiesSet) -> State:
    hero = replace(state.board.hero(event.seat), ties=event.ties)
    member = state.board.member(event.seat)
    edit = member and member.edit and replace(member.edit, ties=event.ties)
    return state.with_member(event.seat, hero=hero, edit=edit)


@applies(Restyled)
def _restyled(state: State, event: Restyled) -> State:
    hero = restyled(state.board.hero(event.seat))
    member = state.board.member(event.seat)
    edit = member and member.edit and replace(member.edit, portrait=hero.portrait)
    return state.with_member(event.seat, hero=hero, edit=edit)
