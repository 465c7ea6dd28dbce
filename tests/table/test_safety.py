"""Pause, and the subjects to leave out."""

import pytest

from tableside.table.core.entries import encode
from tableside.table.features.safety.feature import MOST_SUBJECTS, Safety, is_paused
from tests.table.evening import board, in_round_one, refused


def test_anyone_pauses_and_play_stops_until_anyone_resumes():
    sitting = in_round_one()
    sitting.join("Wes", "watcher")
    move = sitting.view("Ann").moves[0]
    sitting.request("Wes", "pause")
    assert (sitting.due(), sitting.view("Ann").moves) == ([], ())
    with refused("Play is paused"):
        sitting.move("Ann", move)
    sitting.request("Ann", "say", text="Take your time.")
    sitting.request("Bo", "resume")
    sitting.move("Ann", move)
    assert sitting.due() == ["Bo"]


def test_bots_stop_too():
    sitting = in_round_one()
    sitting.request("Ann", "pause")
    sitting.request("Gina", "hand_seat", number=2)
    assert board(sitting).scene.plays == ()
    sitting.request("Ann", "resume")
    assert len(board(sitting).scene.plays) == 1


def test_a_take_back_does_not_undo_a_pause_or_a_subject():
    sitting = in_round_one()
    sitting.move("Ann")
    sitting.request("Bo", "pause")
    sitting.request("Bo", "leave_out", subject="Spiders")
    sitting.request("Ann", "take_back")
    assert (is_paused(sitting.table), Safety.of(sitting.table).subjects) == (True, ("Spiders",))


@pytest.mark.parametrize(
    "requests",
    [
        [{"type": "pause"}, {"type": "resume"}],
        [{"type": "leave_out", "subject": "Fire"}, {"type": "allow_again", "subject": "Fire"}],
    ],
    ids=["pause", "subjects"],
)
def test_neither_the_stored_log_nor_the_story_tells_who_asked(requests, monkeypatch):
    monkeypatch.setattr("tableside.table.core.landing.now", lambda: 0)

    def record(name):
        sitting = in_round_one()
        entries = [sitting.send(name, request=request) for request in requests]
        return encode([entries, sitting.table.story[-2:]])

    assert record("Ann") == record("Bo") == record("Gina")


def test_the_list_of_subjects_is_shared_and_holds_each_once():
    sitting = in_round_one()
    sitting.request("Ann", "leave_out", subject="spiders")
    sitting.request("Bo", "leave_out", subject="Fire")
    sitting.request("Bo", "leave_out", subject="Spiders")
    assert sitting.view("Gina").table.subjects == ("Fire", "Spiders")
    sitting.request("Gina", "allow_again", subject="fire")
    assert sitting.view("Ann").table.subjects == ("Spiders",)


def test_the_list_takes_no_blank_subject_and_has_an_end():
    sitting = in_round_one()
    with refused("Type a subject"):
        sitting.request("Ann", "leave_out", subject=" ")
    for number in range(MOST_SUBJECTS):
        sitting.request("Ann", "leave_out", subject=f"Subject {number}")
    with refused(f"holds {MOST_SUBJECTS} subjects"):
        sitting.request("Ann", "leave_out", subject="One more")
