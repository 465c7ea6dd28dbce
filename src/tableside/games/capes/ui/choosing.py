"""What the prompts and the sheets both need, to put a choice to a player."""

from collections.abc import Iterable, Sequence
from typing import Self

from tableside.games.capes.characters.character import DriveName, Trait
from tableside.games.capes.rules.checks import actors
from tableside.games.capes.rules.inspirations import RaiseInspiration
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.traits import roomiest
from tableside.games.capes.state import Role, State, View
from tableside.kit import Record


class TraitChoice(Record):
    """A character's traits to pick from, and the Drives that their Debt could rest on."""

    character: int
    name: str
    traits: list[Trait]
    drives: list[tuple[DriveName | None, str]]
    """Empty if there is nothing to choose."""

    @classmethod
    def of(cls, state: State, role: Role, traits: Iterable[Trait]) -> Self:
        character = state.cast[role.character]
        ordered = sorted(traits, key=lambda trait: (trait.super, trait.rank))
        drives: list[tuple[DriveName | None, str]] = []
        if len(character.drives) > 1 and any(trait.super for trait in ordered):
            drives.append((None, f"{roomiest(character).drive} (roomiest)"))
            drives += [(d.name, f"{d.name}: {d.debt} of {d.rank}") for d in character.drives]
        return cls(role.character, character.name, ordered, drives)


def trait_choices(state: State, moves: Sequence[React | RaiseInspiration]) -> list[TraitChoice]:
    """Offered moves, as a choice of traits for each character."""
    offered_to: dict[int, list[str]] = {}
    for move in moves:
        offered_to.setdefault(move.character or 0, []).append(move.trait)
    return [
        TraitChoice.of(
            state, role, (t for t in role.traits if t.name in offered_to[role.character])
        )
        for role in map(state.this_scene.role, offered_to)
    ]


def roles_to_hand(view: View) -> list[Role]:
    """The characters that could act now or, out of turn, all of this seat's."""
    scene = view.board.this_scene
    acting = actors(view.board) if scene.turn and scene.turn.seat == view.seat else []
    return acting or scene.roles_of(view.seat)
