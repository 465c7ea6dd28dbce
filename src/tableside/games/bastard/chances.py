"""Exact chances for a handful of dice.

A distribution is a dict from outcome to weight. An outcome packs its successes, Luck and costly 1s
into one integer, so that adding outcomes is one addition.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from tableside.core.records import Record

Weights = dict[int, int]
ONE, LUCK, SUCCESS = 1, 1 << 8, 1 << 16


class Handful(Record, frozen=True):
    """What one grinder throws."""

    bet: int
    extra: int = 0
    target: int = 4
    lucky: bool = False
    stubborn: bool = False


class Spread(Record, frozen=True):
    """Every outcome with fewer than some number of successes. The rest of `total` has more."""

    weights: Weights
    total: int


def unpack(outcome: int) -> tuple[int, int, int]:
    """Successes, Luck and costly 1s."""
    return outcome >> 16, outcome >> 8 & 255, outcome & 255


def times(left: Weights, right: Weights, limit: int) -> Weights:
    product: Weights = {}
    get = product.get
    for step, ways in right.items():
        room = limit - step
        for outcome, weight in left.items():
            if outcome < room:
                outcome += step
                product[outcome] = get(outcome, 0) + weight * ways
    return product


def _plus(*parts: Weights) -> Weights:
    whole: Weights = {}
    for part in parts:
        for outcome, weight in part.items():
            whole[outcome] = whole.get(outcome, 0) + weight
    return whole


def _scaled(weights: Weights, factor: int, shift: int = 0) -> Weights:
    return {outcome + shift: weight * factor for outcome, weight in weights.items()}


class _Dice:
    """The parts of one die's distribution, bonus dice included."""

    def __init__(self, hand: Handful, below: int, joint: bool, all_ones_cost: bool) -> None:
        self.limit = below * SUCCESS
        self.pool_one, self.other_one = ONE * joint, ONE * (joint and all_ones_cost)
        six, middle = (
            SUCCESS + LUCK * joint,
            _plus({0: hand.target - 2}, {SUCCESS: 6 - hand.target}),
        )
        # A bonus die's chain, by whether it ends on a 1. Past `below` sixes, nothing is counted.
        depth = below if hand.lucky else 1
        self.bonus_total = 6**depth
        to_one = {six * n: 6 ** (depth - n - 1) for n in range(depth)}
        clean = _plus(times(to_one, middle, self.limit), {six * depth: 1})
        self.bonus = _plus(clean, _scaled(to_one, 1, self.other_one))
        # A first die that is no 1, out of 6 * bonus_total.
        self.clean = _plus(_scaled(middle, self.bonus_total), _scaled(clean, 1, six))
        self.to_one = _scaled(to_one, 1, six)
        self.no_one = _plus(self.clean, _scaled(self.to_one, 1, self.other_one))

    def whole(self, from_pool: bool) -> Weights:
        return _plus(
            self.no_one, {self.pool_one if from_pool else self.other_one: self.bonus_total}
        )


@lru_cache(maxsize=512)
def spread(hand: Handful, below: int, joint: bool = False, all_ones_cost: bool = True) -> Spread:
    """Without `joint`, only successes are counted."""
    dice = _Dice(hand, below, joint, all_ones_cost)
    limit, each = dice.limit, 6 * dice.bonus_total
    if not hand.bet + hand.extra:
        return Spread({0: 1}, 1)
    if not hand.stubborn:
        fewer = Handful(
            hand.bet - (not hand.extra), max(0, hand.extra - 1), hand.target, hand.lucky
        )
        rest = spread(fewer, below, joint, all_ones_cost)
        return Spread(times(rest.weights, dice.whole(not hand.extra), limit), rest.total * each)
    # The re-roll goes to the first throw's first 1 or, if it has none, to a bonus die's.
    no_first: Weights = {0: 1}
    first: Weights = {}
    no_bonus: Weights = {0: 1}
    bonus: Weights = {}
    for at in range(hand.bet + hand.extra):
        whole = dice.whole(at < hand.bet)
        first = _plus(
            times(first, whole, limit), _scaled(times(no_first, whole, limit), dice.bonus_total)
        )
        no_first = times(no_first, dice.no_one, limit)
        bonus = _plus(times(bonus, dice.no_one, limit), times(no_bonus, dice.to_one, limit))
        no_bonus = times(no_bonus, dice.clean, limit)
    weights = _plus(first, _scaled(times(bonus, dice.bonus, limit), 6), _scaled(no_bonus, each))
    return Spread(weights, each ** (hand.bet + hand.extra + 1))


def chance_of(hands: Iterable[Handful], successes: int) -> Fraction:
    """The chance that these grinders throw at least so many successes between them."""
    if successes <= 0:
        return Fraction(1)
    weights, total = {0: 1}, 1
    for hand in hands:
        one = spread(hand, successes)
        weights, total = times(weights, one.weights, successes * SUCCESS), total * one.total
    return 1 - Fraction(sum(weights.values()), total)


def chance_of_sum(dice: Iterable[int], at_least: int) -> Fraction:
    """The chance that dice with these numbers of sides add up to at least so much."""
    weights, total = {0: 1}, 1
    for sides in dice:
        weights, total = (
            times(weights, dict.fromkeys(range(1, sides + 1), 1), at_least),
            total * sides,
        )
    return 1 - Fraction(sum(w for outcome, w in weights.items() if outcome < at_least), total)
