"""Whom an adventure is about: a person's own character, or else its written lead."""

from tableside.games.capes.characters.character import Character
from tableside.games.capes.rules.owning import own_hero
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
    return min(cast, key=lambda role: (not role.anyone, role.is_foe), default=None)


def own_lead(state: State) -> int | None:
    """A generated adventure is about people's own characters, each in turn."""
    if state.plot.key != GENERATED or not state.plot.adventure:
        return None
    others = {role.name for role in state.plot.adventure.cast if not role.anyone}
    heroes = (own_hero(state, seat) for seat in state.people())
    own = [n for n in heroes if n and state.cast[n].name not in others]
    return own[len(state.plot.campaign.chapters) % len(own)] if own else None
