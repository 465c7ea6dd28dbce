"""A stake, the split that it allows and a roll of the smaller piece, as one move."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from tableside.games.capes.characters.character import DriveName, TraitName
from tableside.games.capes.conflicts import Spot
from tableside.games.capes.rules import actions, rolling, staking, traits
from tableside.games.capes.rules.checks import actor, face_at
from tableside.games.capes.rules.deeds import DeedMove, attempt, check_deed
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.staking import Split, StakeDebt
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, Rulebook, replace

_EFFECTS = Rulebook(actions, rolling, staking, traits).effects


class AllIn(DeedMove, tag="all_in"):
    lasting = True

    spot: Spot
    trait: TraitName
    debt: Annotated[int, Meta(ge=0, le=99)] = 1
    """Nothing, if enough is staked already."""
    drive: DriveName | None = None
    character: int | None = None
    face: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        Roll.check_moment(view)

    def check(self, view: View) -> None:
        state = view.board
        role = actor(state, self.character)
        face_at(state.this_scene, self.spot, self.face)
        for wager in self._wagers():
            wager.check(View(view.seat, state))
            state = _after(state, wager.events(state))
        self.roll.check(View(view.seat, state))
        check_deed(view, role, self.spot, self.deed, self.trait, "stake")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        events = attempt(state, actor(state, self.character), self.spot, self.deed, self.trait)
        for wager in self._wagers():
            events += (made := wager.events(state))
            state = _after(state, made)
        return events + self.roll.decide(state, seat, chance)

    @property
    def roll(self) -> Roll:
        return Roll(replace(self.spot, die=self.spot.die + 1), self.trait, self.character)

    def _wagers(self) -> Iterator[StakeDebt | Split]:
        spot = self.spot
        if self.debt:
            yield StakeDebt(spot.conflict, spot.side, self.debt, self.drive, self.character)
        yield Split(spot, 2, self.character)


def _after(state: State, events: list[Event]) -> State:
    for event in events:
        state = _EFFECTS[type(event)](state, event)
    return state
