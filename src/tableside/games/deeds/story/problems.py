"""The problem that goes with the mood card that is up."""

from tableside.games.deeds.state import Board
from tableside.games.deeds.story.adventure import Adventure, Problem
from tableside.games.deeds.story.free_play import episode_of, stock_problem
from tableside.kit.story import Plot


def written_problem(board: Board, plot: Plot[Adventure]) -> Problem | None:
    """The adventure's problems of one mood come in the order that they are written."""
    scene = board.live
    if not (plot.adventure and plot.scene is not None and scene and scene.framing.title):
        return None
    moods = scene.moods
    fitting = [
        each for each in plot.adventure.scenes[plot.scene].problems if each.mood in moods[-1:]
    ]
    turned = moods.count(moods[-1]) if fitting else 0
    return fitting[turned - 1] if 0 < turned <= len(fitting) else None


def problem_now(board: Board, plot: Plot[Adventure]) -> Problem:
    return written_problem(board, plot) or stock_problem(board)


def problem_slots(board: Board) -> dict[str, str]:
    """A problem's `{hero}` goes round the party."""
    scene = board.this_scene
    seats = [member.seat for member in board.members if member.seat in scene.framing.seats]
    villain, _ = episode_of(scene.framing.goal)
    return {
        "hero": board.hero_name(seats[(scene.number + scene.round) % len(seats)]),
        "foe": villain.name if villain else "the enemy",
    }
