"""Which of a scene's conflicts have come out."""

from collections.abc import Collection, Iterable, Sequence

from tableside.games.capes.events import Decided
from tableside.games.capes.state import State
from tableside.games.capes.story.adventure import Scene
from tableside.games.capes.story.goals import Conflict, waves
from tableside.kit import Event, story


class SceneProblems(story.SceneProblems):
    def problems(self, scene: Scene) -> Sequence[Conflict]:
        return scene.conflicts

    def reached(self, state: State) -> Iterable[int]:
        return [at for at, _ in state.scene.settled] if state.scene else []

    def in_hand(self, state: State) -> Iterable[int]:
        scripts = [card.script for card in state.scene.conflicts] if state.scene else []
        return [script.at for script in scripts if script and script.at is not None]

    def passed(self, problems: Sequence[Conflict], come_up: Collection[int]) -> Iterable[int]:
        last = max(come_up, default=-1)
        return [at for wave in waves(problems) if min(wave) <= last for at in wave]

    def obstacles(self, state: State, has_new_cast: bool) -> Iterable[str]:
        if has_new_cast:
            yield f"“{state.plot.scene_title}” is being played, so its cast cannot change yet."

    def settled(self, state: State, event: Event) -> Iterable[tuple[int, bool]]:
        return [(event.at, event.won)] if isinstance(event, Decided) else ()
