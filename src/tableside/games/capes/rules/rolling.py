"""Rolling a die with a trait, and then accepting the roll or putting the die back."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from tableside.games.capes.characters.character import DriveName, Trait, TraitName
from tableside.games.capes.conflicts import Conflict, Spot
from tableside.games.capes.events import Allied, DieSet, ReactionsOpened, Rolled, ThrowSettled
from tableside.games.capes.rules.checks import (
    Listed,
    actor,
    actors,
    face_at,
    live,
    own_action,
    require_unspent,
    turn_marked,
)
from tableside.games.capes.rules.deeds import DeedMove, attempt, check_deed
from tableside.games.capes.rules.traits import check_trait, fresh_traits, trait_named, use_trait
from tableside.games.capes.state import Role, Scene, State, Throw, View
from tableside.kit import Chance, Event, Move, Refusal, applies, name_of, present


class Roll(DeedMove, Listed, tag="roll"):
    spot: Spot
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None
    face: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_unspent(own_action(view))

    def check(self, view: View) -> None:
        state = view.board
        role, face = actor(state, self.character), face_at(state.this_scene, self.spot, self.face)
        check_trait(state, role, self.trait, self.drive, face, "the die shows")
        check_deed(view, role, self.spot, self.deed, self.trait)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for role in actors(view.board):
            able: dict[int, list[Trait]] = {}
            for spot, face in view.board.this_scene.dice():
                if face not in able:
                    able[face] = fresh_traits(view.board, role, face)
                for trait in able[face]:
                    yield cls(spot, trait.name, role.character, None, face)

    def is_lasting(self, view: View) -> bool:
        return trait_named(view.board, actor(view.board, self.character), self.trait).super

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        role = actor(state, self.character)
        rolled = roll_die(state, role, self.spot, self.trait, self.drive, chance)
        told = attempt(state, role, self.spot, self.deed, self.trait)
        return [*told, *rolled, turn_marked(state, character=role.character, acted=True)]


class RollAnswer(Move):
    @classmethod
    def check_moment(cls, view: View) -> None:
        if (roller := _throw(view.board).seat) != view.seat:
            raise Refusal(f"That is {name_of(view.board.players, roller)}'s roll.")


class Accept(RollAnswer, tag="accept"):
    idle = True

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene, throw = state.this_scene, _throw(state)
        changed = change_die(scene, throw.character, throw.spot, throw.face)
        opened = [] if scene.reactions else [open_reactions(state, seat, throw.spot)]
        return [ThrowSettled(True), *changed, *opened]


class Reject(RollAnswer, tag="reject"):
    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [ThrowSettled(False)]


def roll_die(
    state: State, role: Role, spot: Spot, name: str, drive: DriveName | None, chance: Chance
) -> list[Event]:
    trait, who = trait_named(state, role, name), state.cast[role.character].name
    why = f"{who} uses “{trait.name}” to roll {state.this_scene.die_at(spot)}"
    throw = Throw(role.seat, role.character, spot, chance.die(why=why))
    return [Rolled(throw, trait.name), *use_trait(state, role, trait, drive)]


def change_die(scene: Scene, character: int, spot: Spot, face: int) -> list[Event]:
    """Changing a die allies a character with the side that it helps."""
    card, was = scene.card(spot.conflict), scene.face(spot)
    events = [set_die(scene, spot, face)] if face != was else []
    if face > was:
        events.append(Allied(card.id, spot.side, character))
    elif face < was and len(card.sides) == 2 and not card.side_of(character):
        other = next(side.colour for side in card.sides if side.colour != spot.side)
        events.append(Allied(card.id, other, character))
    return events


def set_die(scene: Scene, spot: Spot, face: int) -> Event:
    after = scene.card(spot.conflict).with_die(spot, face)
    leader, totals = after.control, tuple([side.total for side in after.sides])
    return DieSet(spot, face, totals, leader.colour if leader else None)


def open_reactions(state: State, seat: int, spot: Spot) -> Event:
    return ReactionsOpened(spot, (seat,) if state.options.roller_reacts == "summary" else ())


def _throw(state: State) -> Throw:
    return present(live(state).throw, "There is no roll to accept or reject.")


def dice_changed(state: State, spot: Spot, card: Conflict) -> State:
    """Whoever passed on reacting is asked again when the face changes."""
    window = state.this_scene.reactions
    if window and window.spot == spot:
        window = replace(window, passed=())
    return state.with_card(card, dice_moved=True, reactions=window)


@applies(Rolled)
def _rolled(state: State, event: Rolled) -> State:
    if window := state.this_scene.reactions:
        window = replace(window, spent=(*window.spent, event.throw.seat))
    return state.with_scene(throw=event.throw, reactions=window)


@applies(ThrowSettled)
def _throw_settled(state: State, event: ThrowSettled) -> State:
    return state.with_scene(throw=None)


@applies(DieSet)
def die_set(state: State, event: DieSet) -> State:
    card = state.this_scene.card(event.spot.conflict)
    return dice_changed(state, event.spot, card.with_die(event.spot, event.face))


@applies(Allied)
def _allied(state: State, event: Allied) -> State:
    card = state.this_scene.card(event.conflict)
    others = (pair for pair in card.allies if pair[0] != event.character)
    return state.with_card(replace(card, allies=(*others, (event.character, event.side))))
