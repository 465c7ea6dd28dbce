"""What keyboards, chats and other languages do to plain text."""

import pytest

from tableside.kit.direction import CLOSE, OPEN, isolated
from tableside.kit.refusal import Faults
from tests.kit.test_files import FILE, pet
from tests.table.evening import with_heroes


@pytest.mark.parametrize("marks", ['""', "“”", "„“", "«»", '“"'])
@pytest.mark.parametrize("dash", [" -- ", " — ", "\xa0–\xa0"])
def test_a_typed_move_reads_the_same_from_any_keyboard(marks, dash):
    sitting, (left, right) = with_heroes(), marks
    sitting.move("Gina", f"frame Hold the bridge success={left}Saved — at last{right}{dash}Rain")
    scene = repr(sitting.table.state)
    assert ("'Hold the bridge'" in scene, "success='Saved — at last'" in scene) == (True, True)
    assert sitting.table.story[-1].narration == "Rain"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("legs = 1.000", "legs: .*“1.000” is ambiguous"),
        ("legs = 1,000", "line 4 has a number that is ambiguous"),
        ('legs = "1 000"', "ambiguous"),
        ("story = “Hi”", "line 4 has curly quotes"),
        ('story =\xa0"It’s"', "line 4 has a no-break space"),
        ("```", "line 4 has a Markdown code fence"),
        ("a." * 200 + "a = 1", "nested too deeply"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_slip_in_a_file_is_named(line, cause):
    with pytest.raises(Faults, match=cause):
        pet(FILE.replace("legs = 2", line))


@pytest.mark.parametrize(
    "marked",
    ["Waiting for <דנה>, <שרה> and Bo.", "<דנה> 3, <علي> 2 left", "Goal: <לך, מהר!>", "Zoë"],
)
def test_right_to_left_words_are_kept_apart_from_ours(marked):
    plain = marked.replace("<", "").replace(">", "")
    assert isolated(plain) == marked.replace("<", OPEN).replace(">", CLOSE)
