import pytest

from tableside.kit.story import fill, joint_attempt
from tableside.kit.story.companions import introduction


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Next, {who} digs.", "Next, the Mole digs."),
        ("{who} digs. “Stop!” {who} stops.", "The Mole digs. “Stop!” The Mole stops."),
        ("“{who}?” says {who}.", "“The Mole?” says the Mole."),
        (
            "{Party} dig, and {party} rest.",
            "The Mole and the Rat dig, and the Mole and the Rat rest.",
        ),
        ("At The Anchor is {other}.", "At The Anchor is Theo."),
    ],
)
def test_the_has_a_capital_only_at_the_start_of_a_sentence(text, told):
    assert fill(text, {"who": "The Mole", "party": "The Mole and The Rat", "other": "Theo"}) == told


def test_joined_attempts_have_no_capital_within():
    told = joint_attempt("The Mole digs.", ["The Rat"], ["The Toad waits."], 0)
    assert told == "While the Toad waits, the Mole digs, with the Rat helping."
    assert joint_attempt("The Mole digs.", [], [], 0) == "The Mole digs."


def test_a_new_companion_is_introduced_alone_and_keeps_their_manner():
    assert introduction(["Al", "The Rat"], ["Al"]) == "With you is the Rat, who counts the exits."


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("{foe} falls. *{foe}* is up! “{foe} wins.”", "A rat falls. *A rat* is up! “A rat wins.”"),
        ("“Run.” {foe} does.\n{foe} stops", "“Run.” A rat does.\nA rat stops"),
        ("“Run!” {foe} says: {foe}... {foe} ({foe})", "“Run!” a rat says: a rat... a rat (a rat)"),
    ],
)
def test_any_slot_has_a_capital_at_the_start_of_a_sentence(text, told):
    assert fill(text, {"foe": "a rat"}) == told
