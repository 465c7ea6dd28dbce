"""A player may change their hero's portrait and ties at any time, and at no cost."""

from msgspec import UNSET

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
    return _with_both(state, event.seat, ties=event.ties)


@applies(Restyled)
def _restyled(state: State, event: Restyled) -> State:
    rolls = restyled(state.board.hero(event.seat)).portrait
    return _with_both(state, event.seat, portrait=rolls, drawn_as=UNSET)


def _with_both(state: State, seat: int, **changes: object) -> State:
    """Changes the hero, and any edit that is waiting to take their place."""
    member = state.board.at(seat)
    edit = member.edit and replace(member.edit, **changes)
    return state.with_member(seat, hero=replace(member.hero, **changes), edit=edit)
