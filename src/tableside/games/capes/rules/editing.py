"""Changing a character who is in the cast. Debt, Exemplars and ties carry over."""

from msgspec.structs import replace

from tableside.games.capes.characters.character import Character
from tableside.games.capes.events import CastSet
from tableside.games.capes.rules.casting import check_fits
from tableside.games.capes.rules.checks import cast_member, refuse, require_not_anothers
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, Move, name_of, require
from tableside.kit.story import Ties


class Edit(Move, tag="edit"):
    """Rewrite the cast's member of this number."""

    lasting = True

    number: int
    character: Character

    def check(self, view: View) -> None:
        old = cast_member(view.board, self.number)
        refuse(why_no_edit(view, self.number))
        check_fits(view.board, self.character, self.number)
        kept = {pile.drive for pile in self.character.piles()}
        for pile in old.piles():
            what = pile.drive or "their Powers and single pile"
            reason = f"{old.name} must keep {what} until its {pile.debt} Debt is gone."
            require(not pile.debt or pile.drive in kept, reason)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        old, name = state.cast[self.number], self.character.name
        had = {drive.name: drive for drive in old.drives}
        drives = tuple(
            replace(had.get(drive.name) or replace(drive, debt=0), rank=drive.rank)
            for drive in self.character.drives
        )
        kept = ("name", "look", "portrait", "drawn_as", "ties", "debt")
        new = replace(self.character, drives=drives, **{key: getattr(old, key) for key in kept})
        if name == old.name:
            return [CastSet(self.number, new)]
        cast = {self.number: new} | {n: x for n, x in state.cast.items() if n != self.number}
        renamed = {number: each.after_renaming(old.name, name) for number, each in cast.items()}
        return [CastSet(number, now) for number, now in renamed.items() if now != cast[number]]


class Tie(Move, tag="tie"):
    """Change whom a character cares about, what they fear and their pronouns, at any time."""

    lasting = True

    number: int
    ties: Ties

    def check(self, view: View) -> None:
        require_not_anothers(view, self.number)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [CastSet(self.number, replace(state.cast[self.number], ties=self.ties))]


def why_no_edit(view: View, number: int) -> str:
    state, scene = view.board, view.board.scene
    if view.seat is None:
        return "Take a seat to play."
    for role in scene.roles if scene else ():
        if role.character != number:
            continue
        name = state.cast[number].name
        if role.seat != view.seat:
            return f"{name_of(state.players, role.seat)} is playing {name}."
        if role.used or any(card.side_of(number) for card in state.this_scene.conflicts):
            return f"{name} has joined the action. Edit them when the scene is over."
    return ""
