"""Exact chances for a handful of dice.

A distribution is a dict from outcome to weight. An outcome packs its successes, Luck and costly 1s
into one integer, so that adding outcomes is one addition.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from tableside.games.bastard.rules.dice import Handful
from tableside.kit import Record, replace

Weights = dict[int, int]
ONE, LUCK, SUCCESS = 1, 1 << 8, 1 << 16


class Spread(Record):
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


class _Dice(Record):
    """The parts of one die's distribution, bonus dice included, in a compact form.

    Here an outcome is only the 6s and the costly 1s. Its weight is a row of digits, `width` bits
    each, for 0, 1, 2… successes on other faces, so one multiplication does a whole row. A die's
    weights are out of 6, and out of 6 again for each 6 that it shows.
    """

    limit: int
    bonus: Weights
    clean: Weights
    """Shows no 1 at all."""
    to_one: Weights
    """Shows a 6, and then a 1 on a bonus die."""
    no_one: Weights
    """Is not itself a 1."""
    from_pool: Weights
    extra: Weights


@lru_cache(maxsize=64)
def _dice(target: int, lucky: bool, below: int, costs: tuple[int, int], width: int) -> _Dice:
    """`costs` is what a 1 adds to an outcome: on a die from the pool, and on any other."""
    other_one = costs[1]
    misses, hits = target - 2, 6 - target
    # When only successes are counted, a hit can pass for a 6, and a row is one digit.
    middle = {0: misses + (hits << width)} if costs[0] else {0: misses, LUCK: 6 * hits}
    # A bonus die's chain, by whether it ends on a 1. Past `below` sixes, nothing is counted.
    ends_on_one = {sixes * LUCK: 1 for sixes in range(below if lucky else 1)}
    ends_well = _plus(times(ends_on_one, middle, below * LUCK), {} if lucky else {LUCK: 6})
    clean, to_one = _plus(middle, _scaled(ends_well, 1, LUCK)), _scaled(ends_on_one, 1, LUCK)
    no_one = _plus(clean, _scaled(to_one, 1, other_one))
    bonus = _plus(ends_well, _scaled(ends_on_one, 1, other_one))
    from_pool, extra = (_plus(no_one, {cost: 1}) for cost in costs)
    return _Dice(below * LUCK, bonus, clean, to_one, no_one, from_pool, extra)


@lru_cache(maxsize=512)
def _rows(hand: Handful, below: int, costs: tuple[int, int], width: int) -> Weights:
    """In the form of `_Dice`, with room for one re-roll."""
    dice = _dice(hand.target, hand.lucky, below, costs, width)
    limit = dice.limit
    if not hand.bet + hand.extra:
        return {0: 6}
    if not hand.stubborn:
        fewer = (
            replace(hand, extra=hand.extra - 1) if hand.extra else replace(hand, bet=hand.bet - 1)
        )
        last = dice.extra if hand.extra else dice.from_pool
        return times(_rows(fewer, below, costs, width), last, limit)
    # The re-roll goes to the first throw's first 1 or, if it has none, to a bonus die's.
    no_first: Weights = {0: 1}
    first: Weights = {}
    no_bonus: Weights = {0: 1}
    bonus: Weights = {}
    for whole in [dice.from_pool] * hand.bet + [dice.extra] * hand.extra:
        first = times(_plus(first, no_first), whole, limit)
        no_first = times(no_first, dice.no_one, limit)
        bonus = _plus(times(bonus, dice.no_one, limit), times(no_bonus, dice.to_one, limit))
        no_bonus = times(no_bonus, dice.clean, limit)
    return _plus(first, times(bonus, dice.bonus, limit), _scaled(no_bonus, 6))


@lru_cache(maxsize=512)
def spread(hand: Handful, below: int, joint: bool = False, all_ones_cost: bool = True) -> Spread:
    """Without `joint`, only successes are counted."""
    dice = hand.bet + hand.extra
    # A weight is under 6 ** (dice + 1 + sixes). Hands of up to 15 dice share a width, and so their work.
    width = 3 * (max(dice, 15) + 1 + below)
    rows = _rows(hand, below, (ONE * joint, ONE * (joint and all_ones_cost)), width)
    most, digit = max(rows) // LUCK, (1 << width) - 1
    weights: Weights = {}
    for key, row in rows.items():
        sixes = key // LUCK
        scale = 6 ** (most - sixes)
        for outcome in range(sixes * SUCCESS + key * joint, below * SUCCESS, SUCCESS):
            if not row:
                break
            if weight := row & digit:
                weights[outcome] = weights.get(outcome, 0) + weight * scale
            row >>= width
    return Spread(weights, 6 ** (dice + 1 + most))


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
