"""An adventure's scenes: choosing a lead, the conflicts that come with it, and how they end."""

from tableside.games.capes.conflicts import WRITTEN, Colour, Conflict, Script
from tableside.games.capes.events import (
    CastSet,
    CodeMarked,
    CodeSet,
    Decided,
    Introduced,
    SceneFramed,
)
from tableside.games.capes.rules.teams import listed, side_of_team
from tableside.games.capes.state import LONGEST_CODE, Part, Scene, State, View
from tableside.games.capes.story import goals, wording
from tableside.games.capes.story.names import number_of, recast
from tableside.games.capes.story.stars import cameo_facts, may_be_replaced, star_of, written_lead
from tableside.kit import Chance, Event, Narrated, applies, replace, require, story


class Follow(story.Follow, tag="follow"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.scene, "Finish this scene first.")
        require(len(view.board.players) > 1, "Capes needs two players. Invite one, or add a bot.")

    @classmethod
    def stars(cls, state: State) -> list[story.Star]:
        if not (role := written_lead(state)):
            return []
        known = state.cast.get(number_of(state, role) or 0)
        return [star_of(known) if known else story.Star(role.name, role.ties)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        cameos = cameo_facts(state)
        plot = replace(state.plot, facts=tuple(x for x in state.plot.facts if x not in cameos))
        events = [
            # Their ties are not worth telling if a player's own character may take their place.
            replace(event, meets_dear=False)
            if isinstance(event, story.StarChosen) and may_be_replaced(state)
            else event
            for event in super().decide(replace(state, plot=plot), seat, chance)
        ]
        return [*story.plotting.facts_becoming(state.plot, plot.facts), *events]


def open_scene(state: State) -> list[Event]:
    """Frame the scene that has been chosen, if one has. Its people join the cast."""
    adventure, at = state.plot.adventure, state.plot.scene
    if not adventure or at is None:
        return []
    parts, events = list[Part](), list[Event]()
    for role in listed(state):
        if not (number := number_of(state, role)):
            number = state.characters_made + len(events) + 1
            events.append(CastSet(number, adventure.character(role, state.options.drives)))
        parts.append(Part(number, role.is_against(state.plot.facts), role.key))
    tables = tuple(line for line in state.code if line not in state.written_code)
    code = tuple(dict.fromkeys(tables + adventure.code))[:LONGEST_CODE]
    if code != state.code and not state.plot.scenes_played:
        events.append(CodeSet(code))
    starter, title = state.next_voter(state.framer or 0), recast(state, adventure.scenes[at].title)
    return [*events, SceneFramed(starter, title, tuple(parts))]


def next_conflicts(state: State, scene: Scene) -> list[Event]:
    """The written conflicts that come out now."""
    if scene.written:
        return []
    events: list[Event] = []
    for number, (at, conflict) in enumerate(to_come(state, scene), state.conflicts_made + 1):
        assert state.plot.adventure
        script = conflict.script(at)
        text = story.fill(recast(state, conflict.text), state.plot.slots)
        slots = {"actor": state.plot.adventure.role(conflict.by).name, "goal": text}
        events.append(Introduced(number, "goal", text, scene.starter, script=script))
        events += wording.happen(state, [conflict.arrival()], **slots)
        events += marks(number, script)
    return events


def marks(conflict: int, script: Script) -> list[Event]:
    return [CodeMarked(conflict, c, True) for c in WRITTEN if script.cause(c).forbidden]


def to_come(state: State, scene: Scene) -> list[tuple[int, goals.Conflict]]:
    """The next to come out together, once those on the table are settled."""
    latest = max(dict(scene.settled), default=-1)
    for wave in goals.waves(_written(state, scene)):
        due = [(at, c) for at, c in wave.items() if story.holds(c.when, state.plot.facts)]
        if due and min(wave) > latest:
            return due
    return []


def outcome(
    state: State, card: Conflict, winner: Colour | None, picked: int | None = None
) -> list[Event]:
    """What a written card comes to in the story, as it ends."""
    if not (goal := wording.written(state, card)):
        return []
    colour, events = card.told_as(winner), list[Event]()
    if isinstance(goal, goals.Conflict) and card.script and card.script.at is not None:
        events.append(Decided(card.script.at, colour == side_of_team(state, goal, is_rival=False)))
    if goal.way(colour).forbidden:  # The table has lifted the Code, and only a gloat is written.
        return [*events, Narrated(wording.plainly(card, winner))]
    slots = wording.slots(state, card, wording.champion(state, card, winner or colour))
    return events + wording.happen(state, goal.way(colour).settling(picked), **slots)


def close_scene(state: State, scene: Scene) -> list[Event]:
    """A scene that is ended before all its conflicts have come out is neither won nor lost."""
    adventure, at, conflicts = state.plot.adventure, state.plot.scene, _written(state, scene)
    if not (adventure and conflicts) or at is None:
        return []
    results, facts = dict(scene.results), list[str]()
    for place, colour in scene.settled:
        if place not in results:  # In older logs, facts and results waited for the scene's end.
            results[place] = colour == side_of_team(state, conflicts[place], is_rival=False)
            facts += conflicts[place].way(colour).sets
    if results and not to_come(state, scene):
        return story.close_scene(state.plot, results[max(results)], facts)
    known = story.changed(state.plot.facts, (*facts, *adventure.scenes[at].marks(None)))
    goes_on = adventure.ending_after(known) or adventure.leads_after(known)
    # A generated scene's result tells what the next one builds on.
    is_lost = not goes_on or state.plot.key == story.GENERATED
    return story.close_scene(state.plot, False if is_lost else None, facts)


def _written(state: State, scene: Scene) -> tuple[goals.Conflict, ...]:
    adventure, at = state.plot.adventure, state.plot.scene
    return adventure.scenes[at].conflicts if scene.parts and adventure and at is not None else ()


@applies(Decided)
def _decided(state: State, event: Decided) -> State:
    return state.with_scene(results=(*state.this_scene.results, (event.at, event.won)))
