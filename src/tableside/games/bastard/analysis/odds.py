"""Odds of tasks, saves and the opening roll, for the lab."""

import re
from collections import Counter
from fractions import Fraction
from typing import Annotated, Any

from msgspec import Meta

from tableside.games.bastard.analysis.distributions import (
    LUCK,
    SUCCESS,
    chance_of,
    chance_of_sum,
    spread,
    times,
    unpack,
)
from tableside.games.bastard.options import Options
from tableside.games.bastard.rules.dice import Handful
from tableside.games.bastard.rules.difficulty import save_difficulty
from tableside.kit import Malformed
from tableside.kit.lab import Grid, Question, Report, asked
from tableside.kit.text import count, quoted, signed

MOST_EACH, MOST_IN_ALL = 15, 30
# Lucky dice have no most successes, so tables stop this far past the number of dice.
LUCKY_REACH = 10
_SHARER = re.compile(r"(\d{1,3})(?:[ ,]+([2-6])\+)?((?:[ ,]+(?:lucky|stubborn))*)")

Joint = dict[tuple[int, int, int], Fraction]
"""The chance of each number of successes, Luck won and dice lost."""


def joint(hands: list[Handful], below: int, all_ones_cost: bool = True) -> Joint:
    """Each grinder is taken to have bet their whole pool, which is all that they can lose."""
    weights, total = {0: 1}, 1
    for hand in hands:
        one, capped = spread(hand, below, True, all_ones_cost), Counter[int]()
        for outcome, weight in one.weights.items():
            capped[outcome - max(0, outcome % LUCK - hand.bet)] += weight
        weights, total = times(weights, capped, below * SUCCESS), total * one.total
    return {
        unpack(outcome): Fraction(weight, total)
        for outcome, weight in sorted(weights.items())
        if weight
    }


def _marginal(outcomes: Joint, of: Any) -> dict[int, Fraction]:
    chances: dict[int, Fraction] = {}
    for outcome, chance in outcomes.items():
        chances[of(*outcome)] = chances.get(of(*outcome), Fraction(0)) + chance
    return dict(sorted(chances.items()))


def _grid(title: str, label: str, chances: dict[int, Fraction]) -> Grid:
    return Grid(
        title, (label, "Chance"), tuple(row for row in chances.items() if row[1] > 0.0005), (1,)
    )


class RollQuestion(Question):
    dice: Annotated[int, asked("Dice bet from the pool.", ge=0, le=MOST_EACH)] = 3
    difficulty: Annotated[int, asked("Successes needed, before statics.", ge=0, le=30)] = 3
    target: Annotated[
        int, asked("The face that succeeds: 3 if specialised, 5 in a fight.", ge=2, le=6)
    ] = 4
    lucky: Annotated[bool, asked("The roller is Lucky.")] = False
    stubborn: Annotated[bool, asked("The roller is Stubborn.")] = False
    statics: Annotated[
        int, asked("The crew's statics on the subject. Each lowers the difficulty.", ge=0, le=30)
    ] = 0
    extra: Annotated[
        int, asked("The roller's own static and modification dice.", ge=0, le=MOST_EACH)
    ] = 0
    sharer: Annotated[
        tuple[str, ...],
        asked(
            "A helper's dice, then any target face and trait: 2, or 2,3+,lucky. Once for each.",
            max_length=7,
        ),
    ] = ()
    save: Annotated[
        Annotated[int, Meta(ge=0, le=40)] | None, asked("Ask about a save of this value instead.")
    ] = None
    hard: Annotated[bool, asked("The save is hard.")] = False
    owed: Annotated[int, asked("Dice owed on the save.", ge=0, le=10)] = 0
    opening: Annotated[bool, asked("Ask about the opening roll instead.")] = False

    def answer(self, options: Options) -> Report:
        if self.opening:
            return self._opening()
        return self._task(options) if self.save is None else self._save(options, self.save)

    def _task(self, options: Options) -> Report:
        hands = [
            Handful(self.dice, self.extra, self.target, self.lucky, self.stubborn),
            *map(_read_sharer, self.sharer),
        ]
        sizes, needed = (
            [hand.bet + hand.extra for hand in hands],
            max(0, self.difficulty - self.statics),
        )
        if max(sizes) > MOST_EACH or sum(sizes) > MOST_IN_ALL:
            raise Malformed(
                f"The limit is {MOST_EACH} dice for one grinder, and {MOST_IN_ALL} in all."
            )
        below = max(
            needed,
            sum(sizes) + LUCKY_REACH if any(hand.lucky for hand in hands) else 2 * sum(sizes) + 1,
        )
        outcomes = joint(hands if needed else [], below, options.ones_cost == "all")
        success = chance_of(hands, needed)
        short = _marginal(outcomes, lambda hits, luck, _: max(0, needed - hits - luck))
        safe = {
            spare: 1 - sum((c for gap, c in short.items() if gap > spare), Fraction(0))
            for spare in range(needed + 1)
        }
        parts = {
            "successes": _marginal(outcomes, lambda hits, _, __: hits),
            "luck": _marginal(outcomes, lambda _, luck, __: luck),
            "lost": _marginal(outcomes, lambda _, __, lost: lost),
        }
        figures = {
            "success": success,
            "safe_with": safe,
            **parts,
            "beyond": 1 - sum(outcomes.values()),
            "joint": [
                {"successes": s, "luck": k, "lost": n, "chance": c}
                for (s, k, n), c in outcomes.items()
            ],
        }
        grids = (
            _grid("Success, with the Luck just won and this much more Luck or owing", "More", safe),
            _grid("Successes", "Successes", parts["successes"]),
            _grid("Luck won", "Luck", parts["luck"]),
            _grid("Dice lost", "Dice", parts["lost"]),
        )
        summary = f"{count(sum(sizes), 'die', 'dice').capitalize()} against a difficulty of {needed}: {float(success):.2%}, before Luck or owing."
        return Report(summary, figures, grids)

    def _save(self, options: Options, value: int) -> Report:
        thrown, needed = (
            [20] if options.saves == "d20" else [6] * self.dice,
            save_difficulty(options, self.hard),
        )
        chances = {
            owed: chance_of_sum(thrown + [6] * owed, needed - value)
            for owed in range(max(4, self.owed) + 1)
        }
        summary = f"A save of {value} against {needed}, with {self.owed} owed, passes {float(chances[self.owed]):.2%} of the time."
        return Report(
            summary,
            {"success": chances[self.owed], "safe_with": chances},
            (_grid("Passing, by dice owed", "Owed", chances),),
        )

    def _opening(self) -> Report:
        hand, below = (
            Handful(self.dice, 0, 6, self.lucky),
            2 * self.dice + 1 + LUCKY_REACH * self.lucky,
        )
        balances = []
        for bonus_ones_count in (False, True):
            one = spread(hand, below, True, bonus_ones_count)
            outcomes = {
                unpack(outcome): Fraction(weight, one.total)
                for outcome, weight in one.weights.items()
            }
            balances.append(_marginal(outcomes, lambda _, luck, owed: luck - owed))
        # A bonus die is thrown a sixth of the time (a fifth, with Lucky's chains), and shows a 6 a sixth of those.
        lean = self.dice * Fraction(1, 30 if self.lucky else 36)
        rows = tuple(
            (signed(balance), balances[0].get(balance, Fraction(0)), chance)
            for balance, chance in balances[1].items()
            if chance > 0.0005
        )
        figures = {
            "expected_balance": lean,
            "expected_balance_if_bonus_ones_count": Fraction(0),
            "balance": balances[0],
            "balance_if_bonus_ones_count": balances[1],
        }
        grid = Grid(
            "Luck less Owed, after the opening roll",
            ("Balance", "A bonus 1 is harmless", "It is owed"),
            rows,
            (1, 2),
        )
        return Report(
            f"With {count(self.dice, 'die', 'dice')}, the opening roll leans to Luck by {lean}. If a bonus die's 1 were owed, it would be even.",
            figures,
            (grid,),
        )


def _read_sharer(text: str) -> Handful:
    if not (found := _SHARER.fullmatch(text.lower())):
        raise Malformed(f"sharer: {quoted(text)} is not like 2, or 2,3+,lucky")
    return Handful(
        int(found[1]), 0, int(found[2] or 4), "lucky" in found[3], "stubborn" in found[3]
    )
