"""An adventure's scenes: choosing a lead, and the cast and conflicts that come with it."""

from collections.abc import Iterator

from tableside.games.capes.conflicts import Colour, Script
from tableside.games.capes.events import (
    Allied,
    CastSet,
    CodeMarked,
    CodeSet,
    Introduced,
    SceneFramed,
)
from tableside.games.capes.rules.casting import named
from tableside.games.capes.rules.comics_code import LONGEST_CODE
from tableside.games.capes.state import Part, Scene, State, View
from tableside.games.capes.story.adventure import Adventure, Conflict
from tableside.kit import Event, require, story


class Follow(story.Follow, tag="follow"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.scene, "Finish this scene first.")
        require(len(view.board.players) > 1, "Capes needs two players. Invite one, or add a bot.")


def open_scene(state: State) -> list[Event]:
    """Frame the scene that has been chosen, if one has. Its people join the cast."""
    adventure, at = state.plot.adventure, state.plot.scene
    if not adventure or at is None:
        return []
    written, parts = adventure.scenes[at], []
    events: list[Event] = []
    for role in dict.fromkeys(map(adventure.role, written.cast)):
        if not (number := named(state, role.name)):
            number = state.characters_made + len(events) + 1
            events.append(CastSet(number, adventure.character(role, state.options.drives)))
        parts.append(Part(number, role.is_rival))
    if adventure.code and not state.plot.scenes_played:
        events.append(CodeSet(tuple(dict.fromkeys(state.code + adventure.code))[:LONGEST_CODE]))
    starter = state.next_voter(state.framer or 0)
    return [*events, SceneFramed(starter, written.title, tuple(parts))]


def next_conflicts(state: State, scene: Scene) -> list[Event]:
    """The written conflicts that come out now, with the two teams on their sides."""
    adventure = state.plot.adventure
    if not adventure or any(card.script and card.script.at is not None for card in scene.conflicts):
        return []
    events: list[Event] = []
    for count, (at, conflict) in enumerate(to_come(state, scene)):
        if count and conflict.later:
            break
        number = state.conflicts_made + count + 1
        script = conflict.script(at)
        events.append(Introduced(number, "goal", conflict.text, scene.starter, script=script))
        for character, is_rival in _teams(state, scene):
            events.append(Allied(number, _colour(adventure, conflict, is_rival), character))
        events += marks(number, script)
    return events


def marks(conflict: int, script: Script) -> list[Event]:
    colours: tuple[Colour, ...] = ("blue", "red")
    return [CodeMarked(conflict, c, True) for c in colours if script.cause(c).forbidden]


def to_come(state: State, scene: Scene) -> list[tuple[int, Conflict]]:
    settled = dict(scene.settled)
    return [(at, each) for at, each in enumerate(_written(state, scene)) if at not in settled]


def close_scene(state: State, scene: Scene) -> list[Event]:
    """Conflicts that were never settled go as they would if nobody won."""
    adventure, conflicts = state.plot.adventure, _written(state, scene)
    if not (adventure and conflicts):
        return []
    settled = dict(scene.settled)
    winners = [settled.get(at, each.script().by_default) for at, each in enumerate(conflicts)]
    ways = [c.blue if won == "blue" else c.red for c, won in zip(conflicts, winners, strict=True)]
    won = winners[-1] == _colour(adventure, conflicts[-1], is_rival=False)
    return story.close_scene(state.plot, won, [fact for way in ways for fact in way.sets])


def _written(state: State, scene: Scene) -> tuple[Conflict, ...]:
    adventure, at = state.plot.adventure, state.plot.scene
    return adventure.scenes[at].conflicts if scene.parts and adventure and at is not None else ()


def _colour(adventure: Adventure, conflict: Conflict, is_rival: bool) -> Colour:
    return "blue" if adventure.role(conflict.by).is_rival == is_rival else "red"


def _teams(state: State, scene: Scene) -> Iterator[tuple[int, bool]]:
    """Characters, and whether each is a rival. A bot's stranger joins the smaller team."""
    written = {part.character: part.rival for part in scene.parts}
    seats = {r.seat: written[r.character] for r in reversed(scene.roles) if r.character in written}
    for role in scene.roles:
        if role.seat not in seats and role.seat not in state.people():
            seats[role.seat] = 2 * sum(seats.values()) < len(seats)
        if role.seat in seats:
            yield role.character, written.get(role.character, seats[role.seat])
