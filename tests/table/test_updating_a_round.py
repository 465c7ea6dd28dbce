"""A Deeds card can be sent back until the next mood, so its problem must not change before then."""

from msgspec.structs import replace

from tableside.checks.sitting import Sitting
from tableside.kit.files import write_document
from tableside.table.features.adventures.updating import obstacles
from tests.support.adventures import sample


def test_a_problem_cannot_change_while_its_cards_can_be_sent_back():
    sitting = Sitting.of_people("deeds", 2, adventure_text=write_document("deeds", sample("deeds")))
    for _ in sitting.play_on(200, boldness=0):
        state = sitting.table.state
        live = state.board.live
        if live and live.framing.title and live.played and not live.due:
            break
    scenes = list(state.plot.adventure.scenes)
    scene = scenes[state.plot.scene]
    problems = tuple(replace(each, text=f"{each.text} Well?") for each in scene.problems)
    scenes[state.plot.scene] = replace(scene, problems=problems)
    (reason,) = obstacles(sitting.table, 1, replace(state.plot.adventure, scenes=tuple(scenes)))
    assert "is being answered" in reason
