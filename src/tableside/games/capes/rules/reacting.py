"""After a roll is accepted, each player may roll that same die once."""

from collections.abc import Iterable, Iterator
from typing import Self

from msgspec.structs import replace

from tableside.games.capes.characters.character import DriveName, TraitName
from tableside.games.capes.conflicts import Spot
from tableside.games.capes.events import Declined, Muted, ReactionsClosed, ReactionsOpened
from tableside.games.capes.rules.checks import Listed, face_at, live, on_table, own_role
from tableside.games.capes.rules.deeds import DeedMove, attempt, check_deed
from tableside.games.capes.rules.rolling import roll_die
from tableside.games.capes.rules.traits import check_trait, fresh_traits, trait_named
from tableside.games.capes.state import Reactions, State, View
from tableside.kit import Chance, Event, Move, Refusal, applies, name_of, present, require, without


class React(DeedMove, Listed, tag="react"):
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None
    face: int | None = None
    spot: Spot | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        state = view.board
        if view.seat in _window(state).spent:
            own = ", and not to your own roll" if state.options.roller_reacts == "summary" else ""
            raise Refusal(f"You get one reaction{own}.")
        if throw := state.this_scene.throw:
            raise Refusal(f"{name_of(state.players, throw.seat)} has just rolled that die.")

    def check(self, view: View) -> None:
        state, spot = view.board, _window(view.board).spot
        require(self.spot in (None, spot), "Reactions to that roll have closed.")
        role = own_role(state, view.seat, self.character)
        face = face_at(state.this_scene, spot, self.face)
        check_trait(state, role, self.trait, self.drive, face, "the die shows")
        check_deed(view, role, spot, self.deed, self.trait)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        scene, spot = view.board.this_scene, _window(view.board).spot
        face = scene.face(spot)
        for role in scene.roles_of(view.seat):
            for trait in fresh_traits(view.board, role, face):
                yield cls(trait.name, role.character, None, face, spot)

    def is_lasting(self, view: View) -> bool:
        role = own_role(view.board, view.seat, self.character)
        return trait_named(view.board, role, self.trait).super

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        role = own_role(state, seat, self.character)
        spot = _window(state).spot
        told = attempt(state, role, spot, self.deed, self.trait)
        return told + roll_die(state, role, spot, self.trait, self.drive, chance)


class Decline(Move, tag="decline"):
    """Pass on reacting."""

    idle = True

    face: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        window = _window(view.board)
        require(view.seat not in window.spent + window.passed, "You have already answered.")

    def check(self, view: View) -> None:
        face_at(view.board.this_scene, _window(view.board).spot, self.face)

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls(view.board.this_scene.face(_window(view.board).spot))]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Declined(seat)]


class Mute(Move, tag="mute"):
    """Stop, or start again, being asked to react on a conflict."""

    conflict: int
    muted: bool = True

    def check(self, view: View) -> None:
        on_table(live(view.board), self.conflict)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Muted(self.conflict, seat, self.muted)]


def reactors(state: State, seats: Iterable[int]) -> Iterator[int]:
    """Those of these seats that are being asked to react."""
    scene, window = state.this_scene, _window(state)
    done = window.spent + window.passed + scene.card(window.spot.conflict).muted
    face = scene.face(window.spot)
    for seat in seats:
        if seat not in done and any(fresh_traits(state, r, face) for r in scene.roles_of(seat)):
            yield seat


def _window(state: State) -> Reactions:
    return present(live(state).reactions, "There is nothing to react to.")


@applies(ReactionsOpened)
def _opened(state: State, event: ReactionsOpened) -> State:
    return state.with_scene(reactions=Reactions(event.spot, event.barred))


@applies(Declined)
def _declined(state: State, event: Declined) -> State:
    if window := state.this_scene.reactions:
        window = replace(window, passed=(*window.passed, event.seat))
    return state.with_scene(reactions=window)


@applies(ReactionsClosed)
def _closed(state: State, event: ReactionsClosed) -> State:
    return state.with_scene(reactions=None)


@applies(Muted)
def _muted(state: State, event: Muted) -> State:
    card = state.this_scene.card(event.conflict)
    muted = without(card.muted, event.seat) + (event.seat,) * event.muted
    return state.with_card(replace(card, muted=muted))
