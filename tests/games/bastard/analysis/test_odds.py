from collections import Counter
from fractions import Fraction

import icepool
import pytest

from tableside.games.bastard.analysis.odds import joint
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.dice import Handful
from tableside.kit.chance import Chance, NeedFaces, RealDice
from tableside.lab import odds


@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ({}, "23/96"),
        ({"target": 3}, "35/81"),
        ({"lucky": True}, "1/4"),
        ({"stubborn": True}, "845/2592"),
        ({"dice": 5}, "343/576"),
        ({"dice": 2, "sharer": ["2", "1"]}, "343/576"),
        ({"dice": 2, "extra": 1, "difficulty": 5, "statics": 2}, "23/96"),
        ({"statics": 3}, "1"),
        ({"save": 8}, "9/20"),
        ({"save": 8, "hard": True}, "1/5"),
        ({"save": 8, "owed": 1}, "5/8"),
        ({"save": 8, "dice": 2, "options": {"saves": "pool"}}, "7/12"),
    ],
)
def test_the_known_figures(question, chance):
    assert odds("bastard", **question).figures["success"] == Fraction(chance)


@pytest.mark.parametrize(("number", "target"), [(1, 4), (4, 3), (6, 5)])
def test_the_joint_distribution_agrees_with_icepool(number, target):
    def score(face):
        return icepool.Vector((int(face >= target), int(face == 6), int(face == 1)))

    bonus = icepool.d6.map(score)
    pool = number @ icepool.d6.map(lambda face: bonus + score(face) if face == 6 else score(face))
    theirs = {tuple(outcome): pool.probability(outcome) for outcome in pool.outcomes()}
    assert joint([Handful(number, 0, target)], 2 * number + 1) == theirs


def every_throw(hand, below, all_ones_cost, faces=()):
    """Walks the table's own dice code through every sequence of faces."""
    if faces.count(6) >= below:
        return
    try:
        thrown = dice.throw(RealDice(faces, Chance(0)), hand)
    except NeedFaces:
        for face in range(1, 7):
            yield from every_throw(hand, below, all_ones_cost, (*faces, face))
        return
    ones = sum(die.shows == 1 and (all_ones_cost or "pool" in die.marks) for die in thrown)
    hits, luck = sum("hit" in die.marks for die in thrown), sum(die.shows == 6 for die in thrown)
    if hits < below:
        yield (hits, luck, min(ones, hand.bet)), Fraction(1, 6 ** len(faces))


@pytest.mark.parametrize("all_ones_cost", [True, False])
@pytest.mark.parametrize(
    "hand",
    [
        Handful(2, 1, 4, False, True),
        Handful(1, 1, 3, True, True),
        Handful(2, 1, 5, True),
        Handful(1, 2, 2),
    ],
    ids=str,
)
def test_the_solver_agrees_exactly_with_the_dice_that_the_table_throws(hand, all_ones_cost):
    walked = Counter()
    for outcome, chance in every_throw(hand, 4, all_ones_cost):
        walked[outcome] += chance
    assert joint([hand], 4, all_ones_cost) == walked


def test_owing_for_every_success_is_always_safe():
    figures = odds("bastard").figures
    assert (
        figures["success"]
        < figures["safe_with"][0]
        < figures["safe_with"][2]
        < figures["safe_with"][3]
        == 1
    )


@pytest.mark.parametrize("lucky", [False, True])
def test_the_opening_roll_leans_to_luck_on_one_reading_and_is_even_on_the_other(lucky):
    figures = odds("bastard", opening=True, dice=3, lucky=lucky).figures
    means = [
        sum(n * chance for n, chance in figures[name].items())
        for name in ("balance", "balance_if_bonus_ones_count")
    ]
    assert means == pytest.approx([figures["expected_balance"], 0], abs=1e-8)
    assert figures["expected_balance"] == (Fraction(3, 30) if lucky else Fraction(3, 36))
