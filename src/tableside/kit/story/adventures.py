"""An adventure, as people write it. Each game adds its own content to `Scene`."""

from collections.abc import Collection, Container, Iterable
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit.files import Document
from tableside.kit.portraits import Figure, look
from tableside.kit.records import Record
from tableside.kit.refusal import Fault
from tableside.kit.story import checking
from tableside.kit.story.conditions import Conditions, Facts, holds
from tableside.kit.story.voice import Storyline
from tableside.kit.text import Name, Phrase, Prose, fold

MOST_SCENES = 16
Title = Annotated[str, Meta(max_length=80)]
Echoes = Annotated[tuple[Storyline, ...], Meta(max_length=16)]
"""Sentences that recall what happened earlier. Each one whose conditions hold is told."""


class Role(Record, omit_defaults=True):
    """Someone in the cast."""

    key: Name
    name: Name
    about: Phrase = ""
    """What the players know of them, once they have met."""
    motive: Phrase = ""
    """What they want. Only a GM reads this."""
    opponent: bool = False
    look: Phrase = ""
    """Words for their portrait, such as "hero flame"."""

    @property
    def figure(self) -> Figure:
        kind, _, detail = self.look.partition(" ")
        return Figure(self.name, look(kind or "person", self.name, detail))


class Place(Record, omit_defaults=True):
    key: Name
    name: Title
    about: Phrase = ""
    """What the players know of it, once they have been there."""


class Outcome(Record, omit_defaults=True):
    text: Prose = ""
    sets: Facts = ()


class Scene(Record, omit_defaults=True, kw_only=True):
    """It is offered as a lead once its conditions hold, and is played once."""

    key: Name
    title: Title
    lead: Phrase
    """What the players choose to do, to get here."""
    when: Conditions = ()
    place: Name = ""
    cast: Annotated[tuple[Name, ...], Meta(max_length=12)] = ()
    opening: Prose = ""
    echoes: Echoes = ()
    notes: Prose = ""
    """For a GM."""
    won: Outcome = Outcome()
    lost: Outcome = Outcome()

    def outline(self) -> Self:
        """What the players know of it once it opens. Override it if a field of yours has no default."""
        return type(self)(
            key=self.key, title=self.title, lead=self.lead, place=self.place, cast=self.cast
        )

    def facts_after(self, won: bool | None) -> list[str]:
        """`won` is None for a scene that was neither won nor lost."""
        if won is None:
            return [fold(f"played:{self.key}")]
        result = f"won:{self.key}" if won else f"lost:{self.key}"
        sets = self.won.sets if won else self.lost.sets
        return [fold(fact) for fact in (f"played:{self.key}", result, *sets)]

    def forks(self) -> list[list[Iterable[str]]]:
        """For each thing that play decides here, the facts that each way of it sets."""
        return [[self.facts_after(True), self.facts_after(False)]]

    def faults(self, place: str) -> list[Fault]:
        """What is wrong with the game's own content."""
        return []


class Ending(Record, omit_defaults=True):
    """After each scene, the first ending whose conditions hold ends the adventure."""

    name: Title
    when: Conditions
    text: Prose
    won: bool = False
    echoes: Echoes = ()


class Adventure(Document, omit_defaults=True):
    kind: ClassVar[str] = "adventure"
    slots: ClassVar[Iterable[str]] = ()
    """The slots that the game fills in any text."""
    line_slots: ClassVar[Iterable[str]] = ()
    """Further slots that it fills in lines, and in its own content."""
    moments: ClassVar[Iterable[str]] = ()
    """The facts of the moment that lines and lessons may ask for."""

    name: Title
    pitch: Phrase = ""
    opening: Prose = ""
    cast: Annotated[tuple[Role, ...], Meta(max_length=24)] = ()
    places: Annotated[tuple[Place, ...], Meta(max_length=24)] = ()
    scenes: Annotated[tuple[Scene, ...], Meta(max_length=MOST_SCENES)] = ()
    endings: Annotated[tuple[Ending, ...], Meta(max_length=12)] = ()
    lines: Annotated[tuple[Storyline, ...], Meta(max_length=200)] = ()
    lessons: Annotated[tuple[Storyline, ...], Meta(max_length=30)] = ()
    """Rules to teach. Each is told once, when its conditions first hold."""

    def outline(self, opened: Collection[int]) -> Self:
        """Only what the players know, once these scenes have opened. Each keeps its place."""
        known = {at: self.scenes[at].outline() for at in opened}
        scenes = tuple(
            known.get(at) or replace(scene.outline(), key="", title="", lead="", place="", cast=())
            for at, scene in enumerate(self.scenes[: max(opened, default=-1) + 1])
        )
        met = [role for scene in known.values() for role in self.cast_of(scene)]
        visited = [self.place_of(scene) for scene in known.values()]
        cast = tuple(replace(r, motive="", opponent=False) for r in self.cast if r in met)
        places = tuple(place for place in self.places if place in visited)
        return type(self)(self.name, cast=cast, places=places, scenes=scenes)

    @property
    def is_outline(self) -> bool:
        """A whole adventure always has an ending."""
        return not self.endings

    def ending_after(self, facts: Container[str]) -> Ending | None:
        return next((ending for ending in self.endings if holds(ending.when, facts)), None)

    def leads_after(self, facts: Container[str]) -> list[int]:
        """The places in `scenes` of those that can come next."""
        return [
            at
            for at, scene in enumerate(self.scenes)
            if fold(f"played:{scene.key}") not in facts and holds(scene.when, facts)
        ]

    def cast_of(self, scene: Scene) -> list[Role]:
        return [role for role in self.cast if fold(role.key) in map(fold, scene.cast)]

    def place_of(self, scene: Scene) -> Place | None:
        return next((place for place in self.places if fold(place.key) == fold(scene.place)), None)

    def faults(self) -> list[Fault]:
        return checking.faults(self)
