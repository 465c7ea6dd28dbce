from tableside.kit.seating import Player, Seated
from tests.games.bastard.playing import Crew, grinder, thinker


def beside_a_bot(sheet):
    """Ann's seat is a bot's, and comes first. Bo is a person."""
    crew = Crew(ann=grinder(), bo=sheet).go()
    crew.apply(Seated((Player(0, "Gina"), Player(1, "Ann", bot=True), Player(2, "Bo"))))
    return crew


def test_a_person_with_dice_for_a_task_is_asked_before_any_bot_and_leads():
    crew = beside_a_bot(grinder()).call()
    assert [*crew.waiting()] == ["bo"]
    assert [*crew.bet("bo", 1).waiting()] == ["ann"]
    assert crew.board.roll.lead == 2


def test_the_bots_step_up_when_the_person_stays_out():
    assert [*beside_a_bot(grinder()).call().do("bo", "stay_out").waiting()] == ["ann"]


def test_bots_do_not_wait_for_a_person_with_no_dice_or_the_wrong_size():
    assert "ann" in beside_a_bot(thinker()).call().waiting()
    assert "ann" in beside_a_bot(grinder(breed="Halftroll")).call(tags=["too_big"]).waiting()
