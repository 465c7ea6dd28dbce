"""How often a careful crew passes a vital task, in its two tries.

It reckons with the Luck, statics and deeds that such a crew usually has, and not with those that this
one has, so that playing well still pays. The usual amounts are those of bots' play.
"""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from tableside.games.bastard.analysis.throws import Chances, at_least, total, whole_hand, worth
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.dice import Handful
from tableside.games.bastard.state import Board
from tableside.kit import Record, replace
from tableside.kit.text import fold

Passes = Callable[[int], float]
"""The chance at each difficulty."""
EARNED = 0.5
"""How often a deed with a condition is open."""
_LEAN, _FLUSH = 0.4, 1.6
"""A crew's Luck comes and goes together, as one hard roll takes everyone's."""
_STATICS_A_RUMOUR = 2.5
"""Any more go to the subjects that suit their grinders."""


class Usual(Record):
    """How a careful crew usually stands when it meets a vital task."""

    vital_tasks: int
    """How many share the risk. Counting the real ones would give them away."""
    luck: float
    """The Luck in hand, for each die in the crew's pools."""
    wear: float
    """The share of a pool's dice that earlier 1s have cost."""
    threat: float
    """How often the Skipper has a Threat to add."""
    walkovers: float = 0
    """How often the crew's route goes round every vital task."""
    lone_fights: float = 0
    """How often a lone grinder loses the heist in a fight, however mild."""


WHOLE_HEIST = Usual(vital_tasks=2, luck=0.08, wear=0.3, threat=0.6, lone_fights=0.08)
ONE_LEG = Usual(vital_tasks=1, luck=0.26, wear=0.17, threat=0.4, walkovers=0.07)
"""A leg is short, and begins with full pools and the Luck of the legs before it."""
LATE_IN_A_LEG = Usual(vital_tasks=1, luck=0.06, wear=0.25, threat=0.6)
"""An earlier vital roll has taken most of the Luck, and worn the pools. A fight seldom does."""


class Approach(Record):
    """A way to go at a task: one of its deeds, or a player's own words."""

    task: Task
    harder: int = 0
    is_open: float = 1


def vital_passes(
    board: Board, crew: list[Member], approaches: Sequence[Approach], usual: Usual
) -> Passes:
    """The crew takes its best deed, and then its next best. Each time it owes a die if that turns it."""
    throws = [at_least(_worn_throw(board, crew, each.task, usual.wear)) for each in approaches]
    dice = sum(member.brawn + member.brain for member in crew)
    lean, flush = (total([(1 - usual.luck * x, usual.luck * x)] * dice) for x in (_LEAN, _FLUSH))
    luck = _mixed(lean, flush, 0.5)

    def in_two_tries(needed: int) -> float:
        tries = [
            (throw(needed + each.harder - 1), throw(needed + each.harder), each.is_open)
            for throw, each in zip(throws, approaches, strict=True)
        ]
        fails = retry_fails = 1.0
        # From the worst up, each deed that is open takes the place of those before it.
        for plain, threatened, is_open in sorted(tries):
            first = plain + usual.threat * (threatened - plain)
            fails += is_open * ((1 - first) * retry_fails - fails)
            retry_fails += is_open * (1 - plain - retry_fails)
        return 1 - fails

    return lambda needed: sum(
        chance * in_two_tries(needed - spare) for spare, chance in enumerate(luck)
    )


def usual_statics(board: Board, crew: list[Member], subject: str) -> Chances:
    """What statics spread evenly over the rumours are worth: each is a success, and a die."""
    rumours = [fold(rumour) for rumour in board.job.rumours] if board.job else []
    if fold(subject) not in rumours:
        return (1.0,)
    each = sum(member.grinder.statics for member in crew) / len(rumours)
    whole, part = divmod(min(each, _STATICS_A_RUMOUR), 1)
    return total([*[(0, 0.5, 0.5)] * int(whole), (1 - part, part / 2, part / 2)])


def _worn_throw(board: Board, crew: list[Member], task: Task, wear: float) -> Chances:
    hands = [_worn(whole_hand(member, task), wear) for member in crew]
    return total([*hands, usual_statics(board, crew, task.subject)])


def _worn(hand: Handful, wear: float) -> Chances:
    less = replace(hand, bet=max(0, hand.bet - 1))
    return _mixed(worth(hand, True), worth(less, True), min(1, wear * hand.bet))


def _mixed(one: Chances, other: Chances, share: float) -> Chances:
    return tuple(a * (1 - share) + b * share for a, b in zip_longest(one, other, fillvalue=0.0))
