"""Take-backs, real dice, corrections and seats, through a whole table."""

import pytest
from msgspec.structs import replace

from tableside.games.bastard.events import RollSettled
from tableside.games.bastard.game import GAME
from tableside.games.bastard.ui.panels import panels
from tableside.kit.chance import NeedFaces
from tableside.table.features.consent.feature import Proposals
from tests.games.bastard.playing import alone, grinder, refused
from tests.support.sitting import Sitting

TASK = {"type": "call", "challenge": {"pool": "brawn"}, "seats": [1]}


def arrive(sitting, name):
    sitting.move(name, {"type": "bring_grinder", "grinder": grinder(name=name)})
    sitting.move(name, {"type": "opening_roll"}, faces=[3, 3, 3])
    sitting.move(name, {"type": "set_statics", "subjects": ["talk"]})


@pytest.fixture
def sitting():
    sitting = Sitting.of_people("bastard", 2)
    sitting.move("Gina", {"type": "brief", "source": "bundled"})
    arrive(sitting, "Ann")
    arrive(sitting, "Bo")
    sitting.move("Gina", {"type": "go"})
    return sitting


def board(sitting):
    return sitting.table.state.board


def test_real_dice_ask_for_the_bonus_die_and_store_nothing_until_it_comes(sitting):
    sitting.move("Gina", TASK)
    before = sitting.table
    with pytest.raises(NeedFaces, match="Roll 1d6"):
        sitting.move("Ann", {"type": "bet", "dice": 3}, faces=[6, 4, 1])
    assert sitting.table == before
    assert sitting.move("Ann", {"type": "bet", "dice": 3}, faces=[6, 4, 1, 2]).real_dice
    assert (board(sitting).at(1).luck, board(sitting).at(1).brawn) == (1, 2)


def test_taking_back_an_owed_die_takes_back_its_threat(sitting):
    sitting.move("Gina", TASK)
    sitting.move("Ann", {"type": "bet", "dice": 0})
    before = board(sitting)
    sitting.move("Ann", {"type": "spend", "owe": True})
    sitting.request("Ann", "take_back")
    assert board(sitting) == before


def test_a_throw_is_taken_back_only_when_the_others_agree(sitting):
    sitting.move("Gina", TASK)
    before = board(sitting)
    sitting.move("Ann", {"type": "bet", "dice": 3}, faces=[1, 1, 1])
    asked = sitting.request("Ann", "take_back")
    assert board(sitting).at(1).brawn == 0
    for name in ("Gina", "Bo"):
        if Proposals.of(sitting.table).proposals:
            sitting.request(name, "answer", proposal=asked.seq, agree=True)
    assert board(sitting) == before


def test_a_corrected_score_settles_the_task(sitting):
    sitting.move("Gina", TASK)
    sitting.move("Ann", {"type": "bet", "dice": 0})
    sitting.request("Gina", "correct", key="score 0", value=3)
    assert sitting.log()[-2].endswith("success, 3 of 3.")


def test_a_correction_leaves_room_for_a_die_that_can_still_be_kept():
    assert alone().call().bet("ann", 1, "1").correctable()["brawn 1"].high == 2


def test_correcting_the_last_foe_to_0_wins_the_fight():
    assert not alone().fight().correct("foe 0", 0).board.fight


def test_a_latecomer_rolls_in_sets_statics_freely_and_joins_the_next_task(sitting):
    sitting.move("Gina", TASK | {"seats": []})
    sitting.join("Cy")
    assert sitting.due() == ["Ann", "Bo"]
    sitting.move("Gina", {"type": "settle"})
    arrive(sitting, "Cy")
    sitting.move("Gina", {"type": "retry"})
    assert sitting.due() == ["Ann", "Bo", "Cy"]


def test_a_seat_is_cleared_between_rolls_and_its_debt_stays_in_the_tally(sitting):
    sitting.request("Gina", "correct", key="owed 2", value=2)
    sitting.move("Gina", TASK | {"challenge": {"harm": 4}})
    sitting.request("Bo", "stand")
    with refused("is in play"):
        sitting.request("Gina", "clear_seat", number=2)
    sitting.move("Gina", {"type": "settle"})
    sitting.request("Gina", "clear_seat", number=2)
    assert (board(sitting).balance, board(sitting).statics_on("talk")) == (-2, 1)
    assert board(sitting.play(150, boldness=0)).sessions > 1


def test_turning_a_die_moves_successes_luck_and_the_pool_with_it():
    crew = alone().call(4).bet("ann", 2, "1 4")
    pool = crew["ann"].brain + crew["ann"].brawn
    crew.correct("die 0 0", 6)
    assert (crew.successes, crew["ann"].luck, crew["ann"].brain + crew["ann"].brawn) == (
        2,
        1,
        pool + 1,
    )
    crew.correct("die 0 0", 1)
    assert (crew.successes, crew["ann"].luck, crew["ann"].brain + crew["ann"].brawn) == (1, 0, pool)


def test_turning_a_saves_die_can_pass_it():
    assert not alone().save().do("ann", "throw", "1").correct("die 0 0", 20).board.roll


def test_a_take_back_says_that_it_would_erase_the_skippers_writing(sitting):
    sitting.move("Gina", TASK)
    sitting.move("Ann", {"type": "bet", "dice": 0})
    sitting.move("Gina", {"type": "write_challenge", "number": 1, "challenge": {"name": "A moat"}})
    sitting.request("Ann", "take_back")
    [asked] = Proposals.of(sitting.table).proposals
    assert "erases the Skipper's work on the heist" in asked.asks_to
    assert "moat" not in asked.asks_to


def test_a_bot_that_stands_in_leaves_levelling_up_to_the_player(sitting):
    bo = sitting.table.roster.seat(2).owner
    sitting.request("Bo", "hand_seat", number=2)
    sitting.move("Gina", {"type": "end_heist", "won": True})
    sitting.request("Gina", "correct", key="xp", value=900)
    sitting.move("Gina", {"type": "close_session"})
    assert (board(sitting).level, board(sitting).at(2).grinder.level) == (1, 0)
    sitting.request("Bo", "hand_seat", number=2, to=bo)
    assert "Bo" in sitting.due()
    sitting.move("Bo", {"type": "level_up", "save": "reflex"})
    assert board(sitting).at(2).grinder.level == 1


def test_two_grinders_of_one_name_are_told_apart(sitting):
    sitting.join("Cy")
    sitting.move("Cy", {"type": "bring_grinder", "grinder": grinder(name="ann")})
    sitting.move("Cy", {"type": "opening_roll"}, faces=[3, 3, 3])
    assert any(line.startswith("ann (Cy)") for line in sitting.log()[-3:])
    shown = panels(GAME.view(sitting.table.state, 0))
    assert [name for _, name, _ in shown["board"].crew] == ["Ann (Ann)", "Bo", "ann (Cy)"]


def test_a_line_states_the_difficulty_that_was_recorded(sitting):
    sitting.move("Gina", TASK)
    before = sitting.table.state
    [settled] = [e for e in sitting.move("Gina", {"type": "settle"}).game if type(e) is RollSettled]
    harder = before.with_board(roll=replace(before.board.roll, base=9))
    assert next(iter(GAME.tell(harder, settled))).text.endswith("0 of 3.")
