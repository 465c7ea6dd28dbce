"""What comes of a round, once its cards are down."""

from tableside.games.deeds.state import Played, Scene, State
from tableside.games.deeds.story.problems import problem_now, problem_slots, settler
from tableside.kit import Event, Narrated, replace
from tableside.kit.story import happen


def mark(scene: Scene, what: object) -> str:
    """Names a seat's card, or the outcome, so that sending a card back can strike it."""
    return f"{scene.number}.{scene.round}.{what}"


def settled(state: State, last: Played) -> list[Event]:
    """`state` is from before the round's last card."""
    board, scene = state.board, state.board.this_scene
    if not (problem := problem_now(state)):
        return []
    plays = {play.seat: play for play in (*scene.plays, last)}
    play = plays[settler(board)]
    steps = problem.settling(play.deed, play.success)
    events = happen(state.plot, steps, problem_slots(state), scene.moods[-1:])
    marked = mark(scene, "outcome")
    return [replace(each, mark=marked) if isinstance(each, Narrated) else each for each in events]
