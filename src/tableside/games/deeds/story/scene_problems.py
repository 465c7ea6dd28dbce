"""Which of a scene's problems have come up."""

from collections.abc import Collection, Iterable, Sequence

from tableside.games.deeds.events import CardPlayed
from tableside.games.deeds.state import State
from tableside.games.deeds.story.adventure import Problem, Scene
from tableside.games.deeds.story.problems import posed_so_far, settler
from tableside.kit import Event, Narrated, story
from tableside.kit.text import as_sentence


class SceneProblems(story.SceneProblems):
    def problems(self, scene: Scene) -> Sequence[Problem]:
        return scene.problems

    def reached(self, state: State) -> Iterable[int]:
        return [at - 1 for at in _rounds(state) if at]

    def in_hand(self, state: State) -> Iterable[int]:
        # Even with every card down, the GM can send one back, and the round is then told again.
        return [at - 1 for at in _rounds(state)[-1:] if at]

    def passed(self, problems: Sequence[Problem], come_up: Collection[int]) -> Iterable[int]:
        last = max((at for at in come_up if not problems[at].mood), default=0)
        return [at for at in range(last) if not problems[at].mood]

    def refit(self, state: State, scene: Scene, facts: Sequence[str]) -> Sequence[Event]:
        """With no opening, the story has told the lead as the goal of a scene still to be framed."""
        assert state.plot.adventure and state.plot.scene is not None
        was = state.plot.adventure.scenes[state.plot.scene]
        if state.board.live or was.opening or scene.opening or was.lead == scene.lead:
            return []
        return [Narrated(f"Your goal is now: {as_sentence(scene.lead)}")]

    def settled(self, state: State, event: Event) -> Iterable[tuple[int, bool]]:
        if isinstance(event, CardPlayed):
            play = state.board.this_scene.played[-1]
            if play.seat == settler(state.board):
                return [(at - 1, play.success) for at in _rounds(state)[-1:] if at]
        return ()


def _rounds(state: State) -> list[int]:
    live = state.board.live
    return posed_so_far(state) if live and live.framing.title else []
