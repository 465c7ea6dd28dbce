"""Whom an adventure is about: a person's own character, or else its written lead."""

from tableside.games.capes.characters.character import Character
from tableside.games.capes.rules.owning import own_hero
from tableside.games.capes.state import State
from tableside.games.capes.story.adventure import Role
from tableside.kit import replace
from tableside.kit.story import GENERATED, Star, facts_in


def star_of(character: Character) -> Star:
    """With nobody named as dear, an Exemplar of Love is."""
    loved = next((drive.exemplar for drive in character.drives if drive.name == "Love"), "")
    return Star(character.name, replace(character.ties, dear=character.ties.dear or loved))


def written_lead(state: State) -> Role | None:
    cast = state.plot.adventure.cast if state.plot.adventure else ()
    return min(cast, key=lambda role: (not role.anyone, role.is_foe), default=None)


def _outsiders(state: State) -> list[int]:
    """People's own characters who are not among the adventure's other parts."""
    cast = state.plot.adventure.cast if state.plot.adventure else ()
    others = {role.name for role in cast if not role.anyone}
    heroes = (own_hero(state, seat) for seat in state.people())
    return [n for n in heroes if n and state.cast[n].name not in others]


def own_lead(state: State) -> int | None:
    """A generated adventure is about people's own characters, each in turn."""
    own = _outsiders(state) if state.plot.key == GENERATED and state.plot.adventure else []
    return own[len(state.plot.campaign.chapters) % len(own)] if own else None


def _strangers(state: State) -> list[str]:
    lead = written_lead(state)
    return [name for n in _outsiders(state) if lead and (name := state.cast[n].name) != lead.name]


def may_be_replaced(state: State) -> bool:
    lead = written_lead(state)
    return bool(lead and lead.anyone and _strangers(state) and not own_lead(state))


def cameo_facts(state: State) -> set[str]:
    """The memories on which the adventure would show, in passing, someone whom a person plays."""
    plot, names = state.plot, _strangers(state)
    if not (plot.adventure and names and plot.campaign.memories) or plot.scenes_played:
        return set()
    opening, scenes, endings = plot.adventure.steps()
    steps = (step for whole in (opening, *scenes, *endings) for step in whole.all())
    cameos = (step for step in steps if any(name in step.text for name in names))
    return {*facts_in(c for step in cameos for c in step.when)} & {*plot.campaign.facts}
