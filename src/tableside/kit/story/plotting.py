"""An adventure in play: where it stands, the leads that are open, and how it moves on."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, Literal, Self, TypeVar

from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.lines import Line
from tableside.kit.panels import Panel
from tableside.kit.records import Event, Record
from tableside.kit.refusal import require
from tableside.kit.rules import Move, applies
from tableside.kit.story.adventures import Adventure, Role
from tableside.kit.story.conditions import holds
from tableside.kit.story.voice import Storyline, Voice
from tableside.kit.text import fold

A = TypeVar("A", bound=Adventure)
Difficulty = Literal["written", "easy", "fair", "hard"]
"""How a bot GM sets its numbers: as written, or from the odds for this party."""

_WIN_CHANCES = {"easy": 0.85, "fair": 0.7, "hard": 0.5}


class Lead(Record):
    scene: int
    text: str


class Finale(Record):
    name: str
    won: bool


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

    def public(self) -> Self:
        return replace(self, adventure=None, facts=()) if self.adventure else self

    def without_what_is_to_come(self) -> Self:
        """For a GM who runs the scene in play, from someone else's adventure."""
        if not self.adventure or self.scene is None:
            return self.public()
        outline, scene = self.adventure.outline([self.scene]), self.adventure.scenes[self.scene]
        adventure = replace(outline, scenes=(*outline.scenes[:-1], scene))
        return replace(self, adventure=adventure, facts=())

    @property
    def under_way(self) -> bool:
        return bool(self.title) and not self.ending

    @property
    def win_chance(self) -> float | None:
        """How often a careful party should win a scene. None means by the written numbers."""
        return _WIN_CHANCES.get(self.difficulty)


class AdventureBegan(Event, Generic[A], tag="adventure_began"):
    """The table's own copy, so that editing the file changes nothing here."""

    key: str
    adventure: A
    leads: tuple[Lead, ...]


class AdventureUnsealed(Event, Generic[A], tag="adventure_unsealed"):
    """The whole adventure takes the place of the outline that an archive brought."""

    adventure: A


class DifficultySet(Event, tag="difficulty_set"):
    difficulty: Difficulty


class LeadFollowed(Event, tag="lead_followed"):
    reveals = True

    scene: int


class FactsSet(Event, tag="facts_set"):
    facts: tuple[str, ...]


class SceneClosed(Event, tag="scene_closed"):
    reveals = True

    won: bool | None
    facts: tuple[str, ...]
    leads: tuple[Lead, ...] = ()
    ending: Finale | None = None


def begin(key: str, adventure: A) -> AdventureBegan[A]:
    return AdventureBegan(key, adventure, _leads(adventure, ()))


def close_scene(plot: Plot[Any], won: bool | None, facts: Sequence[str] = ()) -> list[Event]:
    """What follows from the end of the adventure's scene, if one is open.

    `facts` are any that the scene sets as it ends, besides those of winning or losing.
    """
    if not plot.adventure or plot.scene is None:
        return []
    new = (*map(fold, facts), *plot.adventure.scenes[plot.scene].facts_after(won))
    known = {*plot.facts, *new}
    ending, leads = plot.adventure.ending_after(known), _leads(plot.adventure, known)
    if ending or not leads:
        # A table that left the written paths has no written ending, but must not be stuck.
        finale = Finale(ending.name, ending.won) if ending else Finale("The end", bool(won))
        return [SceneClosed(won, new, ending=finale)]
    return [SceneClosed(won, new, leads)]


def _leads(adventure: Adventure, facts: Sequence[str] | set[str]) -> tuple[Lead, ...]:
    return tuple(Lead(at, adventure.scenes[at].lead) for at in adventure.leads_after(facts))


class Follow(Move):
    """Choose the next scene. A game's subclass has the tag "follow", and says when scenes can start."""

    lead: int

    @classmethod
    def check_moment(cls, view: Any) -> None:
        require(view.plot.leads, "There is no lead to follow just now.")

    def check(self, view: Any) -> None:
        require(any(lead.scene == self.lead for lead in view.plot.leads), "That is not a lead.")

    @classmethod
    def candidates(cls, view: Any) -> list[Self]:
        return [cls(lead.scene) for lead in view.plot.leads]

    def decide(self, state: Any, seat: int, chance: Chance) -> Sequence[Event]:
        return [LeadFollowed(self.lead)]


class Leads(Panel):
    """The choice of what to do next, for a game to place in its dock."""

    template = "story/leads.html"

    choices: list[tuple[Follow, str]]

    @classmethod
    def of(cls, follow: type[Follow], view: Any) -> Self | None:
        texts = {lead.scene: lead.text for lead in view.plot.leads}
        choices = [(move, texts[move.lead]) for move in follow.offers(view)] if texts else []
        return cls(choices) if choices else None


def _with(state: Any, **changes: Any) -> Any:
    return replace(state, plot=replace(state.plot, **changes))


@applies(AdventureBegan)
def _began(state: Any, event: AdventureBegan[Any]) -> Any:
    adventure, difficulty = event.adventure, state.plot.difficulty
    plot = Plot(difficulty, event.key, adventure.name, event.leads, adventure=adventure)
    return replace(state, plot=plot)


@applies(AdventureUnsealed)
def _unsealed(state: Any, event: AdventureUnsealed[Any]) -> Any:
    return _with(state, adventure=event.adventure)


@applies(DifficultySet)
def _difficulty_set(state: Any, event: DifficultySet) -> Any:
    return _with(state, difficulty=event.difficulty)


@applies(LeadFollowed)
def _lead_followed(state: Any, event: LeadFollowed) -> Any:
    adventure = state.plot.adventure
    scene = adventure.scenes[event.scene]
    known = (Role(r.key, r.name, r.about, look=r.look) for r in adventure.cast_of(scene))
    met = tuple(dict.fromkeys((*state.plot.met, *known)))
    return _with(state, scene=event.scene, scene_title=scene.title, leads=(), met=met)


@applies(FactsSet)
def _facts_set(state: Any, event: FactsSet | SceneClosed) -> Any:
    return _with(state, facts=tuple(dict.fromkeys((*state.plot.facts, *map(fold, event.facts)))))


@applies(SceneClosed)
def _scene_closed(state: Any, event: SceneClosed) -> Any:
    played = state.plot.scenes_played + 1
    state = _facts_set(state, event)
    return _with(state, scene=None, scenes_played=played, leads=event.leads, ending=event.ending)


def recount(
    before: Plot[Adventure], after: Plot[Adventure], event: Event, voice: Voice
) -> Iterator[Line]:
    """The adventure's own words for how it opens, turns and ends."""
    if not (adventure := after.adventure):
        return

    def told(text: str, echoes: Sequence[Storyline] = ()) -> Iterator[Line]:
        texts = (text, *(echo.text for echo in echoes if holds(echo.when, after.facts)))
        return (Line(voice.fill(each), "story") for each in texts if each)

    match event:
        case AdventureBegan():
            yield Line(adventure.name, "title")
            yield from told(adventure.opening)
        case LeadFollowed(at):
            scene = adventure.scenes[at]
            if len(before.leads) > 1:
                yield Line(f"You choose: {scene.lead}")
            yield Line(scene.title, "scene")
            yield from told(scene.opening, scene.echoes)
        case SceneClosed(won) if before.scene is not None:
            scene = adventure.scenes[before.scene]
            if won is not None:
                yield from told(scene.won.text if won else scene.lost.text)
            if event.ending:
                yield Line(event.ending.name, "ending")
            if ending := adventure.ending_after(after.facts):
                yield from told(ending.text, ending.echoes)
