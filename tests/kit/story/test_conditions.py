import pytest

from tableside.kit.story import holds
from tableside.kit.story.changes import changed
from tableside.kit.story.conditions import facts_in

FACTS = {"won:stair", "sawthejar", "nothing", "order"}


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ([], True),
        (["won:stair"], True),
        (["lost:stair"], False),
        (["not lost:stair"], True),
        (["not won:stair"], False),
        (["won:stair", "lost:roof"], False),
        (["lost:roof or won:stair"], True),
        (["lost:roof or lost:stair"], False),
        (["not won:stair or not lost:roof"], True),
        (["not won:stair or lost:roof"], False),
    ],
)
def test_all_conditions_must_hold_and_any_alternative_will_do(conditions, expected):
    assert holds(conditions, FACTS) is expected


@pytest.mark.parametrize("condition", ["Saw_The_Jar", "saw the jar", "NOT  lost:stair OR x"])
def test_case_and_spacing_do_not_matter(condition):
    assert holds([condition], FACTS)


def test_a_fact_may_start_like_not_or_like_or():
    assert holds(["nothing", "order"], FACTS)
    assert not holds(["notable"], FACTS)


def test_the_facts_that_conditions_ask_about():
    assert facts_in(["not a or B", "c_d"]) == {"a", "b", "cd"}


@pytest.mark.parametrize(
    ("sets", "true", "false"),
    [
        (["alarm", "not alarm"], "not alarm", "alarm"),
        (["clues += 1", "Clues+=1"], "clues = 2", "clues > 2"),
        (["clues += 3", "clues"], "clues >= 3", "clues < 3"),
        (["clues = 3", "clues −= 1"], "clues <= 2", "clues != 2"),
        (["clues -= 1", "clues += 1"], "clues", "clues = 0"),
        (["clues += 2", "not clues"], "clues = 0", "not clues < 1"),
        (["has:pail", "not has:pail"], "gone:pail", "has:pail"),
        (["gone:pail", "has:pail"], "has:pail", "gone:pail"),
        (["down:lefty"], "gone:lefty", "not down:lefty"),
        (["down:lefty", "not gone:lefty"], "not down:lefty", "gone:lefty"),
    ],
)
def test_facts_are_set_cleared_and_counted(sets, true, false):
    facts = changed((), sets)
    assert (holds([true], facts), holds([false], facts)) == (True, False)
