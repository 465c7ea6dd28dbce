"""The problem that goes with the mood card that is up."""

from collections.abc import Sequence

from tableside.games.deeds.state import Board, State
from tableside.games.deeds.story.adventure import Problem
from tableside.games.deeds.story.free_play import episode_of, stock_problem
from tableside.kit.text import series


def written_problem(state: State) -> Problem | None:
    """The problems of one mood come in the order that they are written."""
    plot, problems = state.plot, state.problems
    if not ((problems or plot.adventure) and (scene := state.board.live)):
        return None
    if plot.adventure and plot.scene is not None and scene.framing.title:
        problems = plot.adventure.scenes[plot.scene].problems
    moods = scene.moods
    fitting = [each for each in problems if each.mood in moods[-1:]]
    turned = moods.count(moods[-1]) if fitting else 0
    return fitting[turned - 1] if 0 < turned <= len(fitting) else None


def problem_now(state: State) -> Problem:
    return written_problem(state) or stock_problem(state.board)


def problem_slots(board: Board) -> dict[str, str]:
    """A problem's `{hero}` goes round the party."""
    scene = board.this_scene
    seats = [member.seat for member in board.members if member.seat in scene.framing.seats]
    villain, _ = episode_of(scene.framing.goal)
    return {
        "hero": board.hero_name(seats[(scene.number + scene.round) % len(seats)]),
        "foe": villain.name if villain else "the enemy",
    }


def names_in(board: Board, seats: Sequence[int]) -> dict[str, str]:
    """The slots of a scene's goal and stakes."""
    names = [board.hero_name(seat) for seat in seats]
    return {"party": series(names), "hero": names[0]}
