"""The rules by which a plot moves on, for a game's rulebook."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tableside.kit.lines import Narrated
from tableside.kit.records import Event
from tableside.kit.rules import applies
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.campaigns import PARTS_REMEMBERED, Campaign, Chapter, remembered
from tableside.kit.story.changes import changed
from tableside.kit.story.events import (
    AdventureBegan,
    AdventureUnsealed,
    AdventureUpdated,
    DifficultySet,
    FactsSet,
    LeadFollowed,
    MemoriesSet,
    SceneClosed,
    StarChosen,
)
from tableside.kit.story.plot import A, Finale, Lead, Plot, Stop
from tableside.kit.story.slots import fill
from tableside.kit.story.steps import Step, performed
from tableside.kit.text import fold


def begin(key: str, adventure: A, campaign: Campaign | None = None) -> AdventureBegan[A]:
    facts = changed(campaign.facts if campaign else (), adventure.starting_facts)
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
    memories = remembered(plot.campaign, written, facts)
    kept: list[Event] = [MemoriesSet(memories)] if memories != plot.campaign.memories else []
    return Finale(name, is_won, len(plot.adventure.endings)), kept


def renamed(facts: Iterable[str], names: Mapping[str, str]) -> tuple[str, ...]:
    parts = (fact.partition(">=") for fact in facts)
    return tuple(dict.fromkeys(names.get(name, name) + sign + n for name, sign, n in parts))


def leads_of(adventure: Adventure, facts: Sequence[str]) -> tuple[Lead, ...]:
    return tuple(Lead(at, adventure.scenes[at].lead) for at in adventure.leads_after(facts))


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
    plot = state.plot
    return _with(state, star=event.star, dear_ones=plot.dear_ones + event.introduces(plot))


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
    known = (role.known for role in adventure.cast_of(scene, state.plot.facts))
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
