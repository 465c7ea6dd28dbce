"""An adventure, as people write it. Each game adds its own content to `Scene`."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, json
from msgspec.structs import replace

from tableside.kit.backdrops import changed
from tableside.kit.files import Document
from tableside.kit.portraits import Figure, look
from tableside.kit.records import Record
from tableside.kit.refusal import Fault
from tableside.kit.story import checking
from tableside.kit.story.campaigns import Memory
from tableside.kit.story.changes import GONE, HAS, TURNED, Facts, changes_of
from tableside.kit.story.companions import MANNERS
from tableside.kit.story.conditions import Conditions, holds
from tableside.kit.story.problems import Echoes, Outcome, line_steps
from tableside.kit.story.steps import Step
from tableside.kit.story.voice import Keys, Storyline
from tableside.kit.text import Name, Phrase, Prose, fold

MOST_SCENES = 16
Title = Annotated[str, Meta(max_length=80)]
Called = Annotated[tuple[Name, ...], Meta(max_length=6)]
"""Other words by which the texts name someone or something."""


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
    called: Called = ()
    drawn_as: Name = ""
    """What their face follows from, if not their name."""

    @property
    def known(self) -> "Role":
        """What is public once they have been met."""
        return Role(self.key, self.name, self.about, look=self.look, drawn_as=self.drawn_as)

    @property
    def is_foe(self) -> bool:
        """Whether they start on the other side from the players."""
        return self.opponent

    def is_against(self, facts: Container[str]) -> bool:
        return self.is_foe != (TURNED + fold(self.key) in facts)

    @property
    def figure(self) -> Figure:
        kind, _, detail = self.look.partition(" ")
        return Figure(self.name, look(kind or "person", self.drawn_as or self.name, detail))


class Place(Record, omit_defaults=True):
    key: Name
    name: Title
    about: Phrase = ""
    """What the players know of it, once they have been there."""
    look: Phrase = ""
    """Words for its backdrop, such as "night rain works gasholder"."""


class Thing(Record, omit_defaults=True):
    """Something that can be had, and lost."""

    key: Name
    name: Name
    called: Called = ()
    had: bool = False
    """Whether the players start with it."""


class Scene(Record, omit_defaults=True, kw_only=True):
    """It is offered as a lead once its conditions hold, and is played once."""

    key: Name
    title: Title
    lead: Phrase
    """What the players choose to do, to get here."""
    when: Conditions = ()
    place: Name = ""
    look: Phrase = ""
    """Words that change its place's backdrop, such as "night"."""
    cast: Annotated[tuple[Name, ...], Meta(max_length=12)] = ()
    opening: Prose = ""
    echoes: Echoes = ()
    notes: Prose = ""
    """For a GM."""
    won: Outcome = Outcome()
    lost: Outcome = Outcome()
    sets: Facts = ()
    """As it opens."""
    recalls: Keys = ()
    gap: bool = False
    """In a scheme, a situation is to go here."""
    thing: Phrase = ""
    """In a gap, what the players have come for. Its situation calls that `{thing}`."""

    def outline(self) -> Self:
        """What the players know of it once it opens. Override it if a field of yours has no default."""
        return type(self)(
            key=self.key,
            title=self.title,
            lead=self.lead,
            place=self.place,
            look=self.look,
            cast=self.cast,
        )

    def marks(self, won: bool | None) -> list[str]:
        """`won` is None for a scene that was neither won nor lost."""
        results = [] if won is None else [f"{'won' if won else 'lost'}:{self.key}"]
        return [f"played:{self.key}", *results]

    def play(self, place: str) -> Sequence[Step]:
        """Every way that the game's own content can go, for the checker."""
        return ()

    def ends_when(self, won: bool) -> Sequence[str]:
        """For a game whose `play` decides the result: the conditions on which it is this one."""
        return ()

    def step(self, place: str) -> Step:
        ends = [
            Step(
                when=self.ends_when(won), sets=self.marks(won), then=[end.step(f"{place}.{field}")]
            )
            for won, field, end in ((True, "won", self.won), (False, "lost", self.lost))
        ]
        echoes = line_steps(self.echoes, f"{place}.echoes")
        opening = Step(f"{place}.opening", self.opening, sets=self.sets, then=echoes)
        then = [opening, *self.play(place), Step(one_of=ends)]
        when = [*self.when, f"not played:{self.key}"]
        return Step(place, self.lead, when, recalls=self.recalls, then=then)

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
    recalls: Keys = ()

    def step(self, place: str, then: Sequence[Step]) -> Step:
        echoes = line_steps(self.echoes, f"{place}.echoes")
        return Step(place, self.text, self.when, recalls=self.recalls, then=[*echoes, *then])


class Adventure(Document, omit_defaults=True):
    kind: ClassVar[str] = "adventure"
    slots: ClassVar[Iterable[str]] = ()
    """The slots that the game fills in any text."""
    line_slots: ClassVar[Iterable[str]] = ()
    """Further slots that it fills in lines, and in its own content."""
    moments: ClassVar[Iterable[str]] = ()
    """The facts of the moment that lines and lessons may ask for."""
    qualities: ClassVar[Iterable[str]] = ()
    """The facts about a character that a deed may ask for, such as "trait:Nimble"."""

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
    things: Annotated[tuple[Thing, ...], Meta(max_length=24)] = ()
    epilogue: Echoes = ()
    """It is told after any ending."""
    memories: Annotated[tuple[Memory, ...], Meta(max_length=24)] = ()
    """What the campaign is to remember."""
    parts: Annotated[tuple[Title, ...], Meta(max_length=MOST_SCENES + 1)] = ()
    """What it was generated from, so that a campaign is not given those again."""

    @classmethod
    def in_full(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A scene needs only a title, a goal and two outcomes."""
        full = dict(fields) if "name" in map(fold, fields) else {"name": "", **fields}
        for name, scenes in fields.items():
            if fold(name) == "scenes" and isinstance(scenes, list):
                full[name] = [_in_full(scene, at) for at, scene in enumerate(scenes, 1)]
        return full

    def outline(self, opened: Collection[int]) -> Self:
        """Only what the players know, once these scenes have opened. Each keeps its place."""
        known = {at: self.scenes[at].outline() for at in opened}
        scenes = tuple(
            known.get(at)
            or replace(scene.outline(), key="", title="", lead="", place="", look="", cast=())
            for at, scene in enumerate(self.scenes[: max(opened, default=-1) + 1])
        )
        met = [role for scene in known.values() for role in self.cast_of(scene)]
        visited = [self.place_of(scene) for scene in known.values()]
        cast = tuple(replace(r, motive="", opponent=False) for r in self.cast if r in met)
        places = tuple(place for place in self.places if place in visited)
        return type(self)(self.name, cast=cast, places=places, scenes=scenes, parts=self.parts)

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

    def cast_of(self, scene: Scene, facts: Container[str] = ()) -> list[Role]:
        """Less any who, by these facts, are gone."""
        keys = [key for key in map(fold, scene.cast) if GONE + key not in facts]
        return [role for role in self.cast if fold(role.key) in keys]

    def things_had(self, facts: Container[str]) -> tuple[str, ...]:
        return tuple(each.name for each in self.things if HAS + fold(each.key) in facts)

    @property
    def named(self) -> Sequence[Role | Thing]:
        return (*self.cast, *self.things)

    def named_in(self, text: str) -> list[str]:
        """The folded keys of the people and things that a text names."""
        return [fold(x.key) for x in self.named if _says(text, x.name, *x.called)]

    def uses_slot(self, slot: str) -> bool:
        return f"{{{slot}}}".encode() in json.encode(self).lower()

    def truth(self, facts: Container[str]) -> Callable[[str], bool]:
        """A test of whether a text names nobody and nothing that is gone."""
        gone = [each for each in self.named if GONE + fold(each.key) in facts]
        names = [name for each in gone for name in (each.name, *each.called)]
        return lambda text: not (names and _says(text, *names))

    @property
    def starting_facts(self) -> list[str]:
        return [HAS + each.key for each in self.things if each.had]

    def steps(self) -> tuple[Step, list[Step], list[Step]]:
        """Its opening, its scenes and its endings."""
        last = line_steps(self.epilogue, "epilogue")
        last += [Step(f"memories[{at}]", when=m.when) for at, m in enumerate(self.memories, 1)]
        return (
            Step(sets=self.starting_facts),
            [scene.step(f"scenes[{at}]") for at, scene in enumerate(self.scenes, 1)],
            [ending.step(f"endings[{at}]", last) for at, ending in enumerate(self.endings, 1)],
        )

    def known_facts(self) -> list[str]:
        """Every fact that it can set, in its author's spelling."""
        opening, scenes, _ = self.steps()
        sets = (text for part in (opening, *scenes) for step in part.all() for text in step.sets)
        spelled = {c.fact: c.spelled for text in sets for c in changes_of(text) if c.number}
        return [fact for fact in spelled.values() if not fact.startswith("#")]

    def free_facts(self) -> Sequence[str]:
        """Those that play supplies, while a scene is on."""
        return [*self.moments, *self.qualities, *MANNERS, "several"]

    def place_of(self, scene: Scene) -> Place | None:
        return next((place for place in self.places if fold(place.key) == fold(scene.place)), None)

    def look_of(self, scene: Scene) -> str:
        """Blank if neither it nor its place has one."""
        place = self.place_of(scene)
        return changed(place.look if place else "", scene.look)

    def faults(self) -> list[Fault]:
        return checking.faults(self)

    def warnings(self) -> list[Fault]:
        return checking.warnings(self)


def _in_full(scene: Any, number: int) -> Any:
    if not isinstance(scene, dict):
        return scene
    spelled, full = {fold(name): name for name in scene}, dict(scene)
    if "key" not in spelled:
        full["key"] = f"scene-{number}"
    if "lead" not in spelled:
        is_plain = "goal" in spelled and "{" not in str(scene[spelled["goal"]])
        full["lead"] = full.pop(spelled["goal"]) if is_plain else ""
    for name in filter(None, map(spelled.get, ("won", "lost"))):
        if isinstance(scene[name], str):
            full[name] = {"text": scene[name]}
    return full


@lru_cache(maxsize=4096)  # The same deeds are looked through after every move.
def _says(text: str, *names: str) -> bool:
    return bool(_naming(*names).search(text))


@lru_cache(maxsize=512)
def _naming(*names: str) -> re.Pattern[str]:
    """Case matters only to a name with a capital, so that Rose is not found in “the sun rose”."""
    bare = (re.sub(r"(?i)^(the|an?) ", "", name) for name in names if name)
    each = (f"(?i:{re.escape(name)})" if name[:1].islower() else re.escape(name) for name in bare)
    return re.compile(rf"(?<!\w)(?:{'|'.join(each) or '(?!)'})(?!\w)")
