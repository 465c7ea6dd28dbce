"""What throws are worth together, Luck included. These are floats, and quick enough for a move."""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from itertools import accumulate

from tableside.games.bastard.analysis.distributions import spread, unpack
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.dice import Handful
from tableside.games.bastard.rules.difficulty import handful, most_bet
from tableside.kit import replace

Chances = tuple[float, ...]
"""The chance of 0, of 1, and so on."""
_MOST_FREE_DICE = 5
"""Any more are left out, as the work grows steeply."""


def whole_hand(member: Member, task: Task) -> Handful:
    return handful(member, task, most_bet(member, task))


@lru_cache(maxsize=512)
def worth(hand: Handful, with_luck: bool) -> Chances:
    """A throw's successes, and with them any that the Luck from its 6s would buy."""
    hand = replace(hand, extra=min(hand.extra, _MOST_FREE_DICE))
    below = 2 * (hand.bet + hand.extra) + 1
    thrown, chances = spread(hand, below, with_luck), [0.0] * (2 * below)
    for outcome, weight in thrown.weights.items():
        successes, luck, _ = unpack(outcome)
        chances[successes + luck] += weight / thrown.total
    chances[-1] += 1 - sum(chances)
    return tuple(chances)


def added(left: Chances, right: Chances) -> Chances:
    chances = [0.0] * (len(left) + len(right) - 1)
    for one, this in enumerate(left):
        for other, that in enumerate(right):
            chances[one + other] += this * that
    while chances[-1] < 1e-6:
        chances.pop()
    return tuple(chances)


def total(parts: Iterable[Chances]) -> Chances:
    return reduce(added, parts, (1.0,))


def at_least(chances: Chances) -> Callable[[int], float]:
    tails = list(accumulate(reversed(chances)))[::-1]
    return lambda number: tails[max(0, number)] if number < len(tails) else 0.0
