import pytest

from tableside.kit.chance import NeedFaces
from tests.support.sitting import Sitting
from tests.table.evening import board, in_round_one, refused

ROLL = {"type": "roll_hero"}


def test_typed_faces_make_the_roll_and_the_log_marks_them():
    sitting = Sitting.of_people("deeds", 1)
    sitting.move("Ann", ROLL, faces=[1, 2, 3, 4, 5, 6, 1, 2])
    names = [trait.name for trait in board(sitting).member(1).hero.traits]
    assert names[:4] == ["Mutant", "Duty", "Investigator", "Small"]
    assert sitting.table.story[-1].real_dice


def test_the_servers_dice_are_not_marked():
    sitting = Sitting.of_people("deeds", 1)
    assert not sitting.move("Ann", ROLL).real_dice


@pytest.mark.parametrize(("faces", "more"), [([], 8), ([1, 2, 3], 5)])
def test_too_few_faces_ask_for_the_rest_and_store_nothing(faces, more):
    sitting = Sitting.of_people("deeds", 1)
    before = sitting.table
    with pytest.raises(NeedFaces, match=f"Roll {more}d6"):
        sitting.move("Ann", ROLL, faces=faces)
    assert sitting.table == before


@pytest.mark.parametrize(
    ("faces", "reason"),
    [([7] * 8, "A d6 cannot show 7"), ([0], "A d6 cannot show 0"), ([1] * 9, "1 face more")],
)
def test_faces_that_the_roll_cannot_have_are_refused(faces, reason):
    with refused(reason):
        Sitting.of_people("deeds", 1).move("Ann", ROLL, faces=faces)


def test_cards_still_come_from_the_server_and_count_as_revealed():
    sitting = in_round_one(1)
    sitting.move("Ann", faces=[])
    turned = sitting.move("Gina", faces=[])
    assert (turned.real_dice, turned.revealed) == (False, True)
