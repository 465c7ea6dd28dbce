"""What happens to a plot. These are stored, so their tags and meanings never change."""

from typing import Any, Generic, Self

from tableside.kit.records import Event
from tableside.kit.story.adventures import Role
from tableside.kit.story.campaigns import Memory, Star
from tableside.kit.story.plot import A, Difficulty, Finale, Lead, Plot


class AdventureBegan(Event, Generic[A], tag="adventure_began"):
    """The table's own copy, so that editing the file changes nothing here."""

    key: str
    adventure: A
    leads: tuple[Lead, ...]
    facts: tuple[str, ...] = ()
    things: tuple[str, ...] = ()


class AdventureUnsealed(Event, Generic[A], tag="adventure_unsealed"):
    """The whole adventure takes the place of the outline that an archive brought."""

    adventure: A


class AdventureUpdated(Event, Generic[A], tag="adventure_updated"):
    """A rewritten adventure, and the table's place in it."""

    adventure: A
    leads: tuple[Lead, ...]
    facts: tuple[str, ...]
    things: tuple[str, ...]
    met: tuple[Role, ...]
    opened: tuple[int, ...]
    """The places in its `scenes` of those that have been reached."""
    scene: int | None
    ending: Finale | None
    """If it now ends where the table stands."""
    renamed_facts: dict[str, str]
    renamed_roles: dict[str, str]
    """By folded key."""
    problems: dict[int, int]
    """Where each problem of the scene in play now stands, counting from 0."""
    renamed_problems: dict[str, str]
    new_names: dict[str, str] = {}
    """Of the people and places that have been met, by their old names."""


class DifficultySet(Event, tag="difficulty_set"):
    difficulty: Difficulty


class StarChosen(Event, tag="star_chosen"):
    star: Star
    meets_dear: bool = False
    """Whether the adventure speaks of their ties. A sealed adventure could not be asked."""

    @classmethod
    def of(cls, star: Star, plot: Plot[Any]) -> Self:
        return cls(
            star, bool(plot.adventure and any(map(plot.adventure.uses_slot, ("dear", "dread"))))
        )

    def introduces(self, plot: Plot[Any]) -> tuple[tuple[str, str], ...]:
        """The star and their dear one, unless the campaign has met the two already."""
        pair = self.star.name, self.star.slots["dear"]
        return (pair,) * (self.meets_dear and pair not in plot.dear_ones)


class MemoriesSet(Event, tag="memories_set"):
    memories: tuple[Memory, ...]


class LeadFollowed(Event, tag="lead_followed", omit_defaults=True):
    reveals = True

    scene: int
    companions: tuple[str, ...] = ()
    """Those who set out, in an adventure's first scene."""


class FactsSet(Event, tag="facts_set"):
    facts: tuple[str, ...]
    cleared: tuple[str, ...] = ()
    things: tuple[str, ...] | None = None
    """What the players now have, if that changes."""


class SceneClosed(Event, tag="scene_closed"):
    reveals = True

    won: bool | None
    facts: tuple[str, ...]
    leads: tuple[Lead, ...] = ()
    ending: Finale | None = None
