from fractions import Fraction

import pytest

from tableside.games.capes.analysis.odds import roll_chance
from tableside.games.capes.rules.rolling import Accept, Roll
from tableside.kit.chance import Chance
from tableside.kit.runner import play
from tableside.lab import odds
from tests.support.sitting import Sitting


@pytest.mark.parametrize(
    ("ours", "theirs", "control"),
    [
        ("2,1", ["5"], "1/2"),
        ("6", ["6"], "0"),
        ("4", ["3"], "1"),
        ("1", ["1"], "5/6"),
        ("3", ["5", "5"], "1/6"),
    ],
)
def test_control_after_the_best_single_roll(ours, theirs, control):
    assert odds("capes", ours=ours, theirs=theirs).figures["control"] == Fraction(control)


def test_a_split_breaks_a_tie_of_sixes():
    split = odds("capes", ours=[6], theirs=6).figures["splits"][0]
    assert (split["into"], split["control"]) == ((3, 3), Fraction(1, 2))


def test_an_inspiration_sets_any_die_or_only_raises_one_before_a_roll():
    def uses(preset):
        report = odds("capes", ours=2, theirs=5, inspiration=4, options={"preset": preset})
        return [(use["side"], use["control"]) for use in report.figures["inspirations"]]

    assert uses("summary") == [(0, 0), (1, 0)]
    assert uses("published") == [(0, Fraction(1, 2))]


def test_the_chances_agree_with_rolls_made_through_the_real_rules():
    sitting, chance, checked = Sitting.of_people("capes", 3, seed=4), Chance(1), 0
    for _ in sitting.play_on(80, 0):
        view = sitting.view(sitting.due()[0])
        roll = next((move for move in reversed(view.moves) if isinstance(move, Roll)), None)
        card = roll and view.view.board.scene.card(roll.spot.conflict)
        if not roll or card.lead("blue") > 0:
            continue
        won = 0
        for _ in range(300):
            rolled, _ = play(sitting.game, sitting.table.state, view.seat, roll, chance)
            after = rolled
            for event in sitting.game.decide(rolled, view.seat, Accept(), chance):
                after = sitting.game.evolve(after, event)
            won += after.scene.card(card.id).lead("blue") > 0
        sides = tuple(side.dice for side in card.sides)
        exact = roll_chance(sides, card.sides.index(card.side(roll.spot.side)), roll.spot.die)
        assert won / 300 == pytest.approx(float(exact), abs=0.11)
        checked += 1
    assert checked > 3
