from msgspec.structs import replace

from tableside.kit.files import write_document
from tests.support.sitting import Sitting
from tests.web.editor.writer import one_scene


def test_a_goal_that_is_rewritten_before_its_scene_is_framed_is_told():
    adventure = one_scene("deeds").adventure
    adventure = replace(adventure, scenes=(replace(adventure.scenes[0], title="Up"),))
    sitting = Sitting.of_people("deeds", 1, adventure_text=write_document("deeds", adventure))
    sitting.move("Ann", {"type": "roll_hero"})
    sitting.move("Ann", {"type": "follow", "lead": 0})
    adventure = replace(adventure, scenes=(replace(adventure.scenes[0], lead="Ring the bell"),))
    sitting.request("Gina", "update_adventure", text=write_document("deeds", adventure))
    goals = [line for line in sitting.play(1, 0).log() if line.startswith("Your goal")]
    assert goals == ["Your goal: Climb the tower.", "Your goal is now: Ring the bell."]
