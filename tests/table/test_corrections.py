import pytest

from tests.table.evening import board, in_round_one, refused, with_heroes


def under_a_bot_gm(players):
    sitting = in_round_one(players)
    sitting.request("Gina", "stand")
    return sitting


def test_the_gm_sets_progress_and_the_log_marks_it():
    sitting = in_round_one()
    sitting.request("Gina", "correct", key="progress", value=-3)
    (line,) = sitting.table.story[-1].lines
    assert (line.text, line.tone) == ("Correction: Progress was 0, and is now -3.", "correction")
    sitting.move("Ann")
    assert board(sitting).scene.progress == board(sitting).scene.plays[0].change - 3


def test_a_corrected_goal_decides_the_scene():
    sitting = in_round_one(1)
    sitting.request("Gina", "correct", key="target", value=50)
    sitting.play(10, boldness=0)
    assert board(sitting).scene.outcome == "lost"


def test_a_player_asks_the_gm():
    with refused("Ask the GM"):
        in_round_one().request("Ann", "correct", key="progress", value=3)


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [("progress", -1, "from 0 to 99"), ("progress", 0, "already 0"), ("luck", 1, "not in play")],
)
def test_a_correction_that_makes_no_sense_is_refused(key, value, reason):
    sitting = in_round_one(options={"progress_floor": 0})
    with refused(reason):
        sitting.request("Gina", "correct", key=key, value=value)


def test_there_is_nothing_to_correct_between_scenes():
    with refused("not in play"):
        with_heroes().request("Gina", "correct", key="progress", value=1)


def test_under_a_bot_gm_one_other_player_must_agree():
    sitting = under_a_bot_gm(3)
    asked = sitting.request("Ann", "correct", key="progress", value=3)
    assert sitting.log()[-1] == "Ann asks to correct “Progress” from 0 to 3."
    assert board(sitting).scene.progress == 0
    sitting.request("Cy", "answer", proposal=asked.seq, agree=True)
    assert board(sitting).scene.progress == 3


def test_a_solo_player_corrects_alone():
    sitting = under_a_bot_gm(1)
    sitting.request("Ann", "correct", key="progress", value=3)
    assert board(sitting).scene.progress == 3


def test_a_request_lapses_if_the_number_has_changed_since():
    sitting = under_a_bot_gm(2)
    asked = sitting.request("Ann", "correct", key="progress", value=7)
    sitting.move("Bo")
    progress = board(sitting).scene.progress
    assert progress != 0
    sitting.request("Bo", "answer", proposal=asked.seq, agree=True)
    assert sitting.log()[-1].startswith("The request lapses.")
    assert board(sitting).scene.progress == progress


def test_a_correction_can_be_taken_back():
    sitting = in_round_one()
    sitting.request("Gina", "correct", key="progress", value=3)
    sitting.request("Gina", "take_back")
    assert board(sitting).scene.progress == 0
