import pytest

from tableside.kit.story import joint_attempt


@pytest.mark.parametrize(
    ("attempt", "helpers", "others", "told"),
    [
        ("Al digs.", [], [], "Al digs."),
        ("Al digs.", ["Bo"], [], "Helped by Bo, Al digs."),
        ("Al digs.", [], ["Bo hums.", "Cy naps."], "While Bo hums and Cy naps, Al digs."),
        ("Al digs.", [], ["Bo hums.", "Cy naps.", "Di eats."], "While Cy naps, Al digs."),
        ("Al digs.", ["Di"], ["Bo hums.", "Cy naps."], "While Cy naps, Al digs, with Di helping."),
        ("Al digs.", [], ["Bo says, “No.”"], "Bo says, “No.” Al digs."),
        ("", [], ["the Fox hums."], "The Fox hums."),
    ],
)
def test_the_deed_that_settles_comes_last_after_one_short_aside(attempt, helpers, others, told):
    assert joint_attempt(attempt, helpers, others, 1) == told
