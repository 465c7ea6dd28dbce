"""A file with only a title, a goal and two outcomes."""

import pytest

from tableside.games import find_game
from tableside.games.adventures import read_adventure
from tests.games.deeds.story.evenings import fiction, play_to_the_end
from tests.support.sitting import Sitting

FILE = """
game = "GAME"
kind = "adventure"
[[scenes]]
title = "Two hundred steps"
goal = "Climb the clock tower"
won = "You reach the top."
lost.text = "It is dawn."
"""


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_it_is_filled_in_as_the_editor_would(game):
    adventure = read_adventure(find_game(game), FILE.replace("GAME", game))
    (scene,) = adventure.scenes
    assert (adventure.name, scene.lead) == ("Two hundred steps", "Climb the clock tower")
    assert (scene.won.text, len(adventure.endings)) == ("You reach the top.", 2)


def test_deeds_asks_five_different_questions_about_the_goal_with_deeds():
    text = FILE.replace("GAME", "deeds")
    sitting = Sitting("deeds", role="player", bots=1, adventure_text=text)
    play_to_the_end(sitting)
    told = fiction(sitting)
    assert len({line for line in told if "“Climb the clock tower”" in line}) == 5
