import pytest

from tableside.table.compose import FEATURES
from tableside.table.core.entries import decode, encode
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow
from tests.support.sitting import Sitting
from tests.table.evening import refused

INVISIBLE = ["", "  ", "\t\n", "\u200b", "\u200d\u2060", "\u3164", "\u2800", "\u0301", "\x00", "-"]


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_a_name_with_nothing_to_see_is_refused(name):
    with refused("Type a name"):
        Sitting("deeds", name)
    with refused("Type a name"):
        Sitting("deeds").join(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ann", " aNN "),
        ("Ann", "A\u200dnn"),
        ("Ann", "Ann\U000e0100"),
        ("Ann", "Ａｎｎ"),
        ("Mary Jo", "mary-jo"),
        ("Zoë", "Zoe\u0308"),
        ("O'Neil", "O’Neil"),
        ("Грюк", "ГРЮК"),
    ],
    ids=ascii,
)
def test_a_name_that_reads_the_same_as_another_is_taken(first, second):
    with refused("is taken here"):
        Sitting("deeds", first).join(second, "watcher")


@pytest.mark.parametrize("name", ["Ada Bot", "bot gm"])
def test_nobody_can_take_a_bots_name(name):
    with refused("is taken here"):
        Sitting("deeds").join(name)


def test_a_huge_name_is_refused_with_the_limit():
    with refused("the limit is 40"):
        Sitting("deeds").join("n" * 5000)


def test_names_in_any_script_survive_joining_and_the_stored_log():
    names = ["Ælin", "Грюк", "李", "O'Neil", "🦸\u200d♀\ufe0f", "علی\u200cرضا", "देवी", "Zoe", "Zoë"]
    sitting = Sitting("deeds", names[0])
    for name in names[1:]:
        sitting.join(name)
    stored = [decode(sitting.table, encode(entry)) for entry in sitting.entries]
    roster = follow(empty_table(sitting.table.id, sitting.game, FEATURES), stored).roster
    assert [seat.name for seat in roster.seats] == names


def test_a_name_is_free_again_when_its_owner_has_gone():
    sitting = Sitting("deeds")
    sitting.join("Bo")
    first = sitting.person("Bo")
    sitting.request("Bo", "remove", person=first)
    sitting.join("Bo")
    assert sitting.person("Bo") != first
