import re

import pytest

from tableside.kit.story import joint_attempt


@pytest.mark.parametrize(
    ("attempt", "helpers", "others", "told"),
    [
        ("Al digs.", [], [], "Al digs."),
        ("Al digs.", ["Bo"], [], "Helped by Bo, Al digs."),
        ("Al digs.", [], ["Bo hums.", "Cy naps.", "Di eats."], "While Cy naps, Al digs."),
        ("Al digs.", ["Di"], ["Bo hums.", "Cy naps."], "While Cy naps, Al digs, with Di helping."),
        ("Al digs.", [], ["Bo says, “No.”"], "Bo says, “No.” Al digs."),
        ("", [], ["the Fox hums."], "The Fox hums."),
    ],
)
def test_the_deed_that_settles_comes_last_after_one_short_aside(attempt, helpers, others, told):
    assert joint_attempt(attempt, helpers, others, 1) == told


@pytest.mark.parametrize(
    ("attempt", "helpers", "label", "turn", "told"),
    [
        ("Al digs.", [], "Burn it", 0, "Bo is about to burn it when Al digs."),
        ("Al digs.", ["Di"], "Burn it", 1, "Before Bo can burn it, Al digs, with Di helping."),
        ("Al digs.", [], "Burn it", 2, "Bo means to burn it, but gets no chance. Al digs."),
        ("Al digs.", [], "Stop, and think", 1, "Bo has no time to stop. Al digs."),
        ("Al digs.", [], "Dig your heels in", 0, "Bo is about to try another way when Al digs."),
        ("Al digs.", [], "The left door", 1, "Before Bo can try another way, Al digs."),
        ("Al digs.", [], "“Never!”", 1, "Before Bo can try another way, Al digs."),
        ("", [], "Burn it", 0, "Bo means to burn it, but gets no chance."),
    ],
)
def test_a_rival_deed_is_told_as_never_done(attempt, helpers, label, turn, told):
    assert joint_attempt(attempt, helpers, (), turn, overtaken=[("Bo", label, False)]) == told


@pytest.mark.parametrize("turn", range(3))
def test_a_rival_whose_card_succeeded_is_not_told_as_having_done_nothing(turn):
    told = joint_attempt("Al digs.", [], (), turn, overtaken=[("Bo", "Burn it", True)])
    assert re.fullmatch(r"Bo .* to burn it, .*(useful|steadies|helps).*\. Al digs\.", told)
