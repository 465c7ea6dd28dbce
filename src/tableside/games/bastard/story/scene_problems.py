"""Which of a leg's challenges have been met."""

from collections.abc import Iterable, Sequence

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.writing import rebriefing
from tableside.games.bastard.state import State
from tableside.games.bastard.story.adventure import Leg
from tableside.games.bastard.story.heists import Challenge, result
from tableside.kit import Event, replace, story


class SceneProblems(story.SceneProblems):
    def problems(self, scene: Leg) -> Sequence[Challenge]:
        return scene.challenges

    def marks(self, problem: Challenge) -> Sequence[str]:
        return [] if problem.kind == "choice" else problem.facts()

    def reached(self, state: State) -> Iterable[int]:
        return _among(state, state.met)

    def in_hand(self, state: State) -> Iterable[int]:
        board = state.board
        is_open = board.roll or board.fight or board.options_open or board.setback
        return _among(state, state.met[-1:] if is_open else ())

    def obstacles(self, state: State, has_new_cast: bool) -> Iterable[str]:
        if state.aside:
            yield "This heist is no part of the adventure. Finish it first."

    def refit(self, state: State, scene: Leg, facts: Sequence[str]) -> Sequence[Event]:
        heist, job = scene.heist(facts), state.board.job
        # The opening has been told, and would make no sense in the middle.
        known = replace(heist, briefing=job.briefing) if job else heist
        return [e.HeistWritten(heist, is_stock=True), *rebriefing(state.board, known)]

    def settled(self, state: State, event: Event) -> Iterable[tuple[int, bool]]:
        if not isinstance(event, e.HeistEnded):
            return ()
        met = _among(state, state.met)
        return [(at, result(name, False) not in state.plot.facts) for at, name in met.items()]


def _among(state: State, names: Sequence[str]) -> dict[int, str]:
    plot = state.plot
    leg = plot.adventure.scenes[plot.scene] if plot.adventure and plot.scene is not None else None
    return {at: x.name for at, x in enumerate(leg.challenges if leg else ()) if x.name in names}
