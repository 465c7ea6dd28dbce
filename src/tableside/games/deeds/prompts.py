"""What bots say, and how they keep from repeating themselves."""

from collections.abc import Sequence

from tableside.core.chance import Chance
from tableside.games.deeds import events as e
from tableside.games.deeds import moves as m
from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.prompt_tables import BEATS, FAILURES, SCENES, SUCCESSES, TRAIT_USES
from tableside.games.deeds.rules import suggested_mood
from tableside.games.deeds.state import Board

_FOES = {goal: foe for scenes in SCENES.values() for foe, goal, _, _ in scenes}


def suggest_scene(board: Board, chance: Chance) -> m.Frame:
    mood = suggested_mood(board)
    unused = [scene for scene in SCENES[mood] if scene[1] not in board.recent_goals]
    _, goal, success, failure = chance.pick(unused or SCENES[mood])
    return m.Frame(goal, success, failure, mood)


def describe_mood(board: Board, chance: Chance) -> str:
    """The tables are read in order, from a place that differs from one party to the next."""
    scene = board.scene
    assert scene
    mood, names = (
        scene.moods[-1],
        [m.hero.name for m in board.members if m.seat in scene.framing.seats],
    )
    turn = board.moods_turned[list(MOODS).index(mood)] + board.first_beat
    foe = _FOES.get(scene.framing.goal, "the enemy")
    beat = BEATS[mood][turn % len(BEATS[mood])]
    return beat.format(foe=foe, Foe=foe[0].upper() + foe[1:], hero=chance.pick(names))


def narrate(board: Board, events: Sequence[e.Event], chance: Chance) -> str:
    match events[0]:
        case e.MoodTurned():
            return describe_mood(board, chance)
        case e.CardPlayed(play) if member := board.member(play.seat):
            if play.trait:
                trait = member.hero.trait(play.trait).name
                return chance.pick(TRAIT_USES[play.trait]).format(
                    hero=member.hero.name, trait=trait.lower()
                )
            return chance.pick(SUCCESSES if play.success else FAILURES).format(
                hero=member.hero.name
            )
    return ""
