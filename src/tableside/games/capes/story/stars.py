"""Whom an adventure is about: a person's own character, or else its written lead."""

from tableside.games.capes.characters.character import Character
from tableside.games.capes.state import State
from tableside.games.capes.story.adventure import Role
from tableside.kit import replace
from tableside.kit.story import GENERATED, Star


def star_of(character: Character) -> Star:
    """With nobody named as dear, an Exemplar of Love is."""
    loved = next((drive.exemplar for drive in character.drives if drive.name == "Love"), "")
    return Star(character.name, replace(character.ties, dear=character.ties.dear or loved))


def written_lead(state: State) -> Role | None:
    cast = state.plot.adventure.cast if state.plot.adventure else ()
    return min(cast, key=lambda role: (not role.anyone, role.is_rival), default=None)


def own_lead(state: State) -> int | None:
    """A generated adventure is about people's own characters, each in turn."""
    own = [n for seat in state.people() if (n := state.own.get(seat)) and n in state.cast]
    if state.plot.key != GENERATED or not own:
        return None
    return own[len(state.plot.campaign.chapters) % len(own)]
