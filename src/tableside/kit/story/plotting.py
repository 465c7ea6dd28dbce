"""An adventure in play: where it stands, the leads that are open, and how it moves on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, Self, TypeVar

from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.lines import Narrated
from tableside.kit.panels import Panel
from tableside.kit.prompts import Choice, Prompt
from tableside.kit.records import Event, Record
from tableside.kit.refusal import require
from tableside.kit.rules import Move, applies
from tableside.kit.story.adventures import Adventure, Role, Scene
from tableside.kit.story.campaigns import (
    PARTS_REMEMBERED,
    Campaign,
    Chapter,
    Memory,
    Star,
    remembered,
)
from tableside.kit.story.changes import changed
from tableside.kit.story.conditions import facts_in
from tableside.kit.story.slots import fill
from tableside.kit.story.steps import Step, facts_set_by, performed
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


def begin(key: str, adventure: A, campaign: Campaign | None = None) -> AdventureBegan[A]:
    facts = changed(campaign.facts if campaign else (), adventure.steps()[0].sets)
    leads = leads_of(adventure, facts)
    return AdventureBegan(key, adventure, leads, facts, adventure.things_had(facts))


def happen(
    plot: Plot[Any], steps: Iterable[Step], slots: Mapping[str, str], moment: Iterable[str] = ()
) -> list[Event]:
    """The events that tell these steps, as one paragraph, and that set their facts."""
    texts, facts = performed(steps, plot.facts, moment)
    told = (
        [Narrated(" ".join(fill(text, {**plot.slots, **slots}) for text in texts))] if texts else []
    )
    return [*told, *facts_becoming(plot, facts)]


def plot_after(plot: Plot[A], events: Iterable[Event]) -> Plot[A]:
    """The plot with the facts that these events set, for deciding what comes next in one move."""
    for event in events:
        plot = _with_facts(plot, event) if isinstance(event, FactsSet) else plot
    return plot


def facts_becoming(plot: Plot[Any], facts: Sequence[str]) -> list[Event]:
    new = tuple(fact for fact in facts if fact not in plot.facts)
    cleared = tuple(fact for fact in plot.facts if fact not in facts)
    things = plot.adventure.things_had(facts) if plot.adventure else plot.things
    event = FactsSet(new, cleared, None if things == plot.things else things)
    return [event] if new or cleared else []


def close_scene(plot: Plot[Any], won: bool | None, facts: Sequence[str] = ()) -> list[Event]:
    """What follows from the end of the adventure's scene, if one is open.

    `facts` are any that the scene sets as it ends, besides those of winning or losing.
    """
    if not plot.adventure or plot.scene is None:
        return []
    scene = plot.adventure.scenes[plot.scene]
    sets = () if won is None else (scene.won if won else scene.lost).sets
    known = changed(plot.facts, (*facts, *scene.marks(won), *sets))
    leads = leads_of(plot.adventure, known)
    if plot.adventure.ending_after(known) or not leads:
        ending, kept = finale(plot, known, won)
        return [*facts_becoming(plot, known), *kept, SceneClosed(won, (), ending=ending)]
    return [*facts_becoming(plot, known), SceneClosed(won, (), leads)]


def finale(plot: Plot[Any], facts: Sequence[str], won: bool | None) -> tuple[Finale, list[Event]]:
    """How it ends on these facts, and what the campaign is to remember."""
    assert plot.adventure
    ending = plot.adventure.ending_after(facts)
    # A table that left the written paths has no written ending, but must not be stuck.
    name, is_won = (ending.name, ending.won) if ending else ("The end", bool(won))
    written = [replace(m, text=fill(m.text, plot.slots)[:200]) for m in plot.adventure.memories]
    memories = remembered(plot.campaign.memories, written, facts)
    kept: list[Event] = [MemoriesSet(memories)] if memories != plot.campaign.memories else []
    return Finale(name, is_won, len(plot.adventure.endings)), kept


def renamed(facts: Iterable[str], names: Mapping[str, str]) -> tuple[str, ...]:
    parts = (fact.partition(">=") for fact in facts)
    return tuple(dict.fromkeys(names.get(name, name) + sign + n for name, sign, n in parts))


def leads_of(adventure: Adventure, facts: Sequence[str]) -> tuple[Lead, ...]:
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
        facts = changed(state.plot.facts, state.plot.adventure.scenes[self.lead].sets)
        stars = () if state.plot.star else self.stars(state)
        # In a group, each adventure is about the next person.
        turn = len(state.plot.campaign.chapters)
        chosen = [StarChosen.of(stars[turn % len(stars)], state.plot)] if stars else []
        companions = () if state.plot.scenes_played else tuple(self.companions(state))
        return [*chosen, *facts_becoming(state.plot, facts), LeadFollowed(self.lead, companions)]

    @classmethod
    def companions(cls, state: Any) -> Sequence[str]:
        """The names of the characters that bots play beside people, in the order of their seats."""
        return ()

    @classmethod
    def stars(cls, state: Any) -> Sequence[Star]:
        """People's own characters or, if they have none, any of the party."""
        return ()

    @classmethod
    def prompt(cls, view: Any) -> Prompt:
        texts = {lead.scene: lead.text for lead in view.plot.leads}
        choices = [Choice(texts[move.lead], move) for move in cls.offers(view)] if texts else []
        return Prompt("What next?", choices) if choices else Prompt()


class Leads(Panel):
    """The choice of what to do next, for a game to place in its dock."""

    template = "story/leads.html"

    choices: list[tuple[Follow, str]]

    @classmethod
    def of(cls, follow: type[Follow], view: Any) -> Self | None:
        choices = [(choice.move, choice.text) for choice in follow.prompt(view).choices]
        return cls(choices) if choices else None


def _with(state: Any, **changes: Any) -> Any:
    return replace(state, plot=replace(state.plot, **changes))


@applies(AdventureBegan)
def _began(state: Any, event: AdventureBegan[Any]) -> Any:
    adventure, difficulty = event.adventure, state.plot.difficulty
    plot = Plot(difficulty, event.key, adventure.name, event.leads, adventure=adventure)
    campaign = state.plot.campaign
    campaign = replace(campaign, parts=(*campaign.parts, *adventure.parts)[-PARTS_REMEMBERED:])
    plot = replace(plot, facts=event.facts, things=event.things, campaign=campaign)
    plot = replace(plot, companions=state.plot.companions, dear_ones=state.plot.dear_ones)
    return replace(state, plot=plot)


@applies(StarChosen)
def _star_chosen(state: Any, event: StarChosen) -> Any:
    plot, pair = state.plot, (event.star.name, event.star.slots["dear"])
    is_new = event.meets_dear and pair not in plot.dear_ones
    return _with(state, star=event.star, dear_ones=plot.dear_ones + (pair,) * is_new)


@applies(MemoriesSet)
def _memories_set(state: Any, event: MemoriesSet) -> Any:
    return _with(state, campaign=replace(state.plot.campaign, memories=event.memories))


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
    known = (
        Role(r.key, r.name, r.about, look=r.look)
        for r in adventure.cast_of(scene, state.plot.facts)
    )
    met = tuple(dict.fromkeys((*state.plot.met, *known)))
    road = (*state.plot.road, Stop.at(adventure, scene))
    state = _with(state, companions=tuple(dict.fromkeys(state.plot.companions + event.companions)))
    return _with(state, scene=event.scene, scene_title=scene.title, leads=(), met=met, road=road)


def _with_facts(plot: Plot[A], event: FactsSet) -> Plot[A]:
    kept = (fact for fact in plot.facts if fact not in event.cleared)
    things = plot.things if event.things is None else event.things
    return replace(
        plot, facts=tuple(dict.fromkeys((*kept, *map(fold, event.facts)))), things=things
    )


@applies(FactsSet)
def _facts_set(state: Any, event: FactsSet) -> Any:
    return replace(state, plot=_with_facts(state.plot, event))


@applies(SceneClosed)
def _scene_closed(state: Any, event: SceneClosed) -> Any:
    played = state.plot.scenes_played + 1
    state = _facts_set(state, FactsSet(event.facts))
    state = _with_chapter(state, event.ending)
    road = (*state.plot.road[:-1], *(replace(last, won=event.won) for last in state.plot.road[-1:]))
    return _with(
        state, scene=None, scenes_played=played, leads=event.leads, ending=event.ending, road=road
    )


def _with_chapter(state: Any, end: Finale | None) -> Any:
    if not end:
        return state
    plot = state.plot
    chapters = (*plot.campaign.chapters, Chapter(plot.key, plot.title, end.name, end.won, end.of))
    return _with(state, campaign=replace(plot.campaign, chapters=chapters), ending=end)


@applies(AdventureUpdated)
def _updated(state: Any, event: AdventureUpdated[Any]) -> Any:
    adventure, at = event.adventure, event.scene
    title = state.plot.scene_title if at is None else adventure.scenes[at].title
    state = _with(state, adventure=adventure, title=adventure.name, scene=at, scene_title=title)
    state = _with(state, leads=event.leads, facts=event.facts, things=event.things, met=event.met)
    state = _with_chapter(state, event.ending)
    return state.after_update(event) if hasattr(state, "after_update") else state
