"""Spending an Inspiration on a die, or raising one with a trait."""

from collections.abc import Iterator
from typing import Self

from tableside.games.capes.characters.character import DriveName, TraitName
from tableside.games.capes.conflicts import Spot
from tableside.games.capes.events import InspirationMoved
from tableside.games.capes.rules.checks import (
    Few,
    Listed,
    actor,
    actors,
    face_at,
    own_action,
    refuse,
    require_unspent,
    turn_marked,
)
from tableside.games.capes.rules.deeds import DeedMove, attempt, check_deed
from tableside.games.capes.rules.rolling import change_die, open_reactions
from tableside.games.capes.rules.traits import check_trait, fresh_traits, trait_named, use_trait
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, applies, require

HIGHEST_INSPIRATION = 6


class Inspire(DeedMove, Listed, tag="inspire"):
    lasting = True

    spot: Spot
    rank: Few
    character: int | None = None
    face: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        turn = own_action(view)
        if _is_extra(view.board):
            require(not turn.inspired, "An action gets one Inspiration.")
        else:
            require_unspent(turn)

    def check(self, view: View) -> None:
        role = actor(view.board, self.character)
        _require_held(view, self.rank)
        face = face_at(view.board.this_scene, self.spot, self.face)
        refuse(_why_no_change(view.board, self.rank, face))
        check_deed(view, role, self.spot, self.deed, tactic="inspiration")

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for role in actors(view.board):
            for rank in _held(view):
                for spot, face in view.board.this_scene.dice():
                    if not _why_no_change(view.board, rank, face):
                        yield cls(spot, rank, role.character, face)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        character = actor(state, self.character).character
        changed = change_die(state.this_scene, character, self.spot, self.rank)
        told = attempt(state, state.this_scene.role(character), self.spot, self.deed)
        events = [*told, InspirationMoved(seat, self.rank, 0), *changed]
        if _is_extra(state):
            return [*events, turn_marked(state, character=character, inspired=True)]
        done = turn_marked(state, character=character, acted=True)
        return [*events, done, open_reactions(state, seat, self.spot)]


class RaiseInspiration(Listed, tag="raise_inspiration"):
    lasting = True

    rank: Few
    trait: TraitName
    character: int | None = None
    drive: DriveName | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_unspent(own_action(view))

    def check(self, view: View) -> None:
        role = actor(view.board, self.character)
        _require_held(view, self.rank)
        can_rise = self.rank < HIGHEST_INSPIRATION
        require(can_rise, f"An Inspiration goes no higher than {HIGHEST_INSPIRATION}.")
        check_trait(view.board, role, self.trait, self.drive, self.rank, "the Inspiration is")

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for role in actors(view.board):
            for rank in _held(view):
                for trait in fresh_traits(view.board, role, rank):
                    yield cls(rank, trait.name, role.character)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        role = actor(state, self.character)
        used = use_trait(state, role, trait_named(state, role, self.trait), self.drive)
        done = turn_marked(state, character=role.character, acted=True)
        return [*used, InspirationMoved(seat, self.rank, self.rank + 1), done]


def _is_extra(state: State) -> bool:
    return state.options.inspiration == "published"


def _held(view: View) -> list[int]:
    return sorted(set(view.board.purse(view.seat).inspirations))


def _require_held(view: View, rank: int) -> None:
    require(rank in _held(view), f"You have no Inspiration of rank {rank}.")


def _why_no_change(state: State, rank: int, face: int) -> str:
    if rank <= face and _is_extra(state):
        return f"An Inspiration only raises a die, and that one shows {face}."
    return f"That die already shows {face}." if rank == face else ""


@applies(InspirationMoved)
def inspiration_moved(state: State, event: InspirationMoved) -> State:
    ranks = [*state.purse(event.seat).inspirations, *([event.now] if event.now else [])]
    if event.was:
        ranks.remove(event.was)
    return state.with_purse(event.seat, inspirations=tuple(sorted(ranks)))
