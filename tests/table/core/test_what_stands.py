from tableside.paper.chronicle import chronicle
from tests.support.replays import replay
from tests.support.sitting import log_of
from tests.table.evening import board, in_round_one, refused


def test_corrections_wait_while_play_is_paused():
    sitting = in_round_one()
    sitting.request("Gina", "stand")
    asked = sitting.request("Ann", "correct", key="progress", value=3)
    sitting.request("Bo", "pause")
    with refused("paused"):
        sitting.request("Bo", "correct", key="progress", value=2)
    with refused("paused"):
        sitting.request("Bo", "answer", proposal=asked.seq, agree=True)
    sitting.request("Bo", "stand")
    assert board(sitting).scene.progress != 3


def test_the_replays_board_has_no_move_that_was_taken_back():
    sitting = in_round_one()
    before = sitting.table.state
    sitting.request("Gina", "correct", key="progress", value=3)
    told = sitting.request("Ann", "narrate", text="Meanwhile")
    sitting.request("Gina", "take_back")
    assert replay(sitting.table, sitting.entries, told.seq).table.state == before


def test_the_chronicle_credits_someone_who_has_left():
    sitting = in_round_one()
    sitting.move("Ann", narration="I leap")
    sitting.request("Ann", "remove", person=sitting.person("Ann"))
    text = chronicle(log_of(sitting.table, sitting.entries), "markdown")
    assert "with Gina, Ann" in text
    assert "(Ann):** I leap" in text
