from tests.games.deeds.story.test_adventures import running


def test_the_aim_that_a_person_sets_is_not_folded_away():
    sitting = running()
    sitting.move("Gina", {"type": "frame", "goal": "Look up"})
    (aim,) = (line for each in sitting.table.story for line in each.lines if "Look up" in line.text)
    assert (aim.text, aim.stays, aim.chip) == ("The aim: Look up", True, "")
