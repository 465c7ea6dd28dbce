"""Whole evenings of Deeds, and how they read."""

from tableside.table.features.advice.hints import hint
from tests.support.sitting import Sitting


def solo(adventure="", bots=3, seed=0, difficulty="fair"):
    """Ann has a hero, a bot GM and some bot friends."""
    wish = {"adventure": adventure, "difficulty": difficulty}
    sitting = Sitting("deeds", seed=seed, role="player", bots=bots, **wish)
    sitting.move("Ann", {"type": "roll_hero"})
    return sitting


def take_hint(sitting):
    name = sitting.due()[0]
    sitting.move(name, hint(sitting.table, sitting.person(name)).move, offered_line=True)


def play_scene(sitting):
    while not sitting.table.state.board.live:
        take_hint(sitting)
    while sitting.table.state.board.live:
        take_hint(sitting)
    return sitting.table.state.board.scene


def play_to_the_end(sitting):
    for _ in range(5):
        play_scene(sitting)
        if ending := sitting.table.state.plot.ending:
            return ending
    raise AssertionError("Five scenes have not reached an ending.")


def fiction(sitting):
    told = []
    for passage in sitting.table.story:
        told += [passage.narration] if passage.narration else []
        told += [line.text for line in passage.lines if line.tone == "story"]
    return told
