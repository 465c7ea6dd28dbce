from tableside.table.core import history
from tests.games.deeds.story.test_adventures import play_scene, running


def lines(sitting, tone):
    told = history.story(sitting.table.story)
    return [line.text for each in told for line in each.lines if line.tone == tone]


def test_the_goal_that_a_person_sets_is_part_of_the_story():
    sitting = running()
    sitting.move("Gina", {"type": "frame", "goal": "Look up"})
    assert lines(sitting, "story")[-1] == "Your goal: Look up."


def test_a_scene_that_was_chosen_before_the_session_ended_opens_the_next():
    sitting = running()
    play_scene(sitting)
    sitting.move("Gina", {"type": "follow", "lead": sitting.table.state.plot.leads[0].scene})
    sitting.move("Gina", "end")
    title = sitting.table.state.plot.scene_title
    play_scene(sitting)
    assert lines(sitting, "scene")[1:] == [title, title]
