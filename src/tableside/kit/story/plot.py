"""Where an adventure in play stands."""

from typing import Generic, Literal, Self, TypeVar

from msgspec.structs import replace

from tableside.kit.records import Record
from tableside.kit.story.adventures import Adventure, Role, Scene
from tableside.kit.story.campaigns import Campaign, Star
from tableside.kit.story.conditions import facts_in
from tableside.kit.story.steps import facts_set_by
from tableside.kit.text import fold

A = TypeVar("A", bound=Adventure)
Difficulty = Literal["written", "easy", "fair", "hard"]
"""How a bot GM sets its numbers: as written, or from the odds for this party."""

_NOBODY = Star("somebody")
_WIN_CHANCES = {"easy": 0.85, "fair": 0.7, "hard": 0.5}


class Lead(Record):
    scene: int
    text: str


class Finale(Record, omit_defaults=True):
    name: str
    won: bool
    of: int = 0
    """How many endings there are."""


class Stop(Record, omit_defaults=True):
    """A scene that the players have reached."""

    title: str
    place: str = ""
    look: str = ""
    won: bool | None = None

    @classmethod
    def at(cls, adventure: Adventure, scene: Scene) -> Self:
        place = adventure.place_of(scene)
        return cls(scene.title, place.name if place else "", adventure.look_of(scene))


class Plot(Record, Generic[A], omit_defaults=True):
    """With no adventure, it holds only the difficulty, and any facts that the game sets."""

    difficulty: Difficulty = "written"
    key: str = ""
    title: str = ""
    leads: tuple[Lead, ...] = ()
    scene: int | None = None
    """The place in the adventure's `scenes` of the one that has been chosen, until it closes."""
    scene_title: str = ""
    scenes_played: int = 0
    met: tuple[Role, ...] = ()
    ending: Finale | None = None
    adventure: A | None = None
    """This and `facts` are secrets."""
    facts: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    """The names of those that the players have."""
    star: Star | None = None
    campaign: Campaign = Campaign()
    road: tuple[Stop, ...] = ()
    companions: tuple[str, ...] = ()
    """Those whom the campaign has introduced."""
    dear_ones: tuple[tuple[str, str], ...] = ()
    """Likewise, each after the name of the lead who cares for them."""

    @property
    def slots(self) -> dict[str, str]:
        """Those that any text of a scene or an ending may use."""
        return (self.star or _NOBODY).slots

    def public(self) -> Self:
        return replace(self, adventure=None, facts=()) if self.adventure else self

    def without_what_is_to_come(self) -> Self:
        """For a GM who runs the scene in play, from someone else's adventure, with its own facts."""
        if not self.adventure or self.scene is None:
            return self.public()
        outline, scene = self.adventure.outline([self.scene]), self.adventure.scenes[self.scene]
        adventure = replace(outline, scenes=(*outline.scenes[:-1], scene))
        steps = list(scene.step("").all())
        own = {*facts_in(c for x in steps for c in x.when), *map(fold, facts_set_by(steps[:1]))}
        facts = tuple(fact for fact in self.facts if fact.partition(">=")[0] in own)
        return replace(self, adventure=adventure, facts=facts)

    @property
    def under_way(self) -> bool:
        return bool(self.title) and not self.ending

    @property
    def win_chance(self) -> float | None:
        """How often a careful party should win a scene. None means by the written numbers."""
        return _WIN_CHANCES.get(self.difficulty)
