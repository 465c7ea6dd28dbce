"""A game's fiction. Its words are chosen as a move is made, and are stored with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from tableside.kit.lines import Line
from tableside.kit.records import Event
from tableside.kit.rules import Move
from tableside.kit.story.adventures import Adventure, Scene
from tableside.kit.story.companions import introduction
from tableside.kit.story.conditions import holds
from tableside.kit.story.events import (
    AdventureBegan,
    AdventureUpdated,
    LeadFollowed,
    SceneClosed,
    StarChosen,
)
from tableside.kit.story.scene_problems import SceneProblems
from tableside.kit.story.voice import Storyline, Voice
from tableside.kit.text import as_sentence, capital

_TIES = "{Lead} cares deeply for {dear}, and has never got over a fear of {dread}."


class Storyteller:
    adventure_type: ClassVar[type[Adventure] | None] = None
    """With one, the game's state and view have a `plot`, and `story/adventures` holds its own."""
    scene_problems: ClassVar[SceneProblems] = SceneProblems()

    def slots(self, state: Any) -> Mapping[str, str]:
        """Words that any line may use now, such as the party's names. They are public."""
        return {}

    def narrate(self, view: Any, move: Move, voice: Voice) -> str:
        """A line for a legal move that is about to be made. A bot says it; a person is offered it."""
        return ""

    def recount(self, before: Any, after: Any, event: Event, voice: Voice) -> Iterable[Line]:
        """What an event comes to in the story, given the states around it."""
        return ()

    def turns(self, before: Any, after: Any, event: Event, voice: Voice) -> Iterator[Line]:
        """The adventure's own words for how it opens, turns and ends."""
        was, plot = before.plot, after.plot
        if not (adventure := plot.adventure):
            return

        def told(text: str, echoes: Sequence[Storyline] = ()) -> Iterator[Line]:
            texts = (text, *(echo.text for echo in echoes if holds(echo.when, plot.facts)))
            return (Line(voice.fill(each), "story") for each in texts if each)

        match event:
            case AdventureBegan():
                yield Line(adventure.name, "title")
                yield from told(adventure.opening)
            case AdventureUpdated():
                yield Line("The adventure has been updated.")
                for old, new in event.new_names.items():
                    yield Line(f"{capital(old)} is now called {new}.", stays=True)
            case StarChosen() if plot.dear_ones != was.dear_ones:
                yield from told(_TIES)
            case LeadFollowed(at):
                scene = adventure.scenes[at]
                yield Line(introduction(event.companions, was.companions), "story")
                opening = list(told(scene.opening, scene.echoes))
                if len(was.leads) > 1 and opening:
                    yield Line(f"You choose: {scene.lead}")
                yield Line(scene.title, "scene")
                yield from opening or _goal(scene)
            case SceneClosed(won) if was.scene is not None:
                scene = adventure.scenes[was.scene]
                if won is not None:
                    outcome = scene.won if won else scene.lost
                    yield from told(outcome.text, outcome.echoes)
        if isinstance(event, AdventureUpdated | SceneClosed) and event.ending:
            yield Line(event.ending.name, "ending")
            if ending := adventure.ending_after(plot.facts):
                yield from told(ending.text, (*ending.echoes, *adventure.epilogue))


def _goal(scene: Scene) -> Iterator[Line]:
    """Without an opening, nothing else in the story would say what a scene is about."""
    if scene.lead != scene.title:
        yield Line(f"Your goal: {as_sentence(scene.lead)}", "story")
