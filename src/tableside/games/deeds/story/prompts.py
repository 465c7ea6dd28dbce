"""What bots say, and how they keep from repeating themselves."""

from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.state import Board
from tableside.games.deeds.story.prompt_tables import BEATS, SCENES
from tableside.kit import Chance

_FOES = {goal: foe for scenes in SCENES.values() for foe, goal, _, _ in scenes}


def scene_idea(board: Board, chance: Chance) -> tuple[str, str, str]:
    """A goal that has not come up lately, with what success and failure would bring."""
    scenes = SCENES[board.next_mood]
    return chance.pick([each for each in scenes if each[1] not in board.recent_goals] or scenes)[1:]


def describe_mood(board: Board, chance: Chance) -> str:
    """The tables are read in order, from a place that differs from one party to the next."""
    scene = board.this_scene
    mood, names = (
        scene.moods[-1],
        [board.hero_name(m.seat) for m in board.members if m.seat in scene.framing.seats],
    )
    turn = board.moods_turned[list(MOODS).index(mood)] + board.first_beat
    foe = _FOES.get(scene.framing.goal, "the enemy")
    beat = BEATS[mood][turn % len(BEATS[mood])]
    return beat.format(foe=foe, Foe=foe[0].upper() + foe[1:], hero=chance.pick(names))
