from tableside.kit import Line
from tableside.paper.paragraphs import blocks
from tableside.table.core.state import Passage


def test_an_outcome_is_not_set_before_the_wordless_moves_that_led_to_it():
    moves = [
        Line("Round 5.", "cue"),
        Line("Sal plays a 6.", "good"),
        Line("The door gives.", "story"),
    ]
    passages = [Passage(seq, 0, "Ann", "", lines=(line,)) for seq, line in enumerate(moves)]
    assert [(block.text, block.asides) for block in blocks(passages, (), mechanics=True)] == [
        ("", ["Round 5.", "Sal plays a 6."]),
        ("The door gives.", []),
    ]
