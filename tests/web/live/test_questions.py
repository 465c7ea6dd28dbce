"""What the shared screen asks, as a heist is played."""

from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.support.sitting import Sitting


def test_a_question_goes_when_its_task_is_settled_and_never_comes_back():
    sitting = Sitting.of_people("bastard", 2)
    screen = Screen(Drawn(sitting.table.game, web_features()), None)
    shown = [""]
    for _ in sitting.play_on(45, 0):
        update = screen.update(sitting.table)
        if (now := update["panels"].get("turn-question", shown[-1])) != shown[-1]:
            shown.append(now)
        if "to call the next challenge" in update["status"]:
            assert not shown[-1]
    asked = [each for each in shown if each]
    assert len(asked) == len(set(asked)) > 1
