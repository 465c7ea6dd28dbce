"""The most Progress that a hand can make against known moods.

The rounds that a hand can win together form a matroid, so the best line wins as many as it can of
the rounds with most at stake, then as many as it can with the next tier added, and so on. Each
tier is worth 1 more than the next, so the best total is the sum of those three counts.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from tableside.games.deeds.cards import MOOD_OF, MOODS, VALUE, Card, Mood

TIERS: tuple[tuple[Mood, ...], ...] = tuple(
    tuple(mood for mood, rule in MOODS.items() if rule.success - rule.failure >= stake)
    for stake in (3, 2, 1)
)


def covered(values: Iterable[int], scores: Sequence[int]) -> int:
    """How many of these card values the traits can cover. `scores` runs from high to low."""
    used = 0
    for value in sorted(values, reverse=True):
        if used < len(scores) and scores[used] >= value:
            used += 1
    return used


def best_progress(hand: Sequence[Card], scores: Iterable[int], moods: Sequence[Mood]) -> int:
    total, tiers = _stakes(tuple(moods))
    if not tiers:
        return total
    high_first = sorted(hand, key=VALUE.__getitem__, reverse=True)
    ranked = sorted(scores, reverse=True)
    for rounds, times in tiers:
        unmatched, spare = list(rounds), []
        for card in high_first:
            if MOOD_OF[card] in unmatched:
                unmatched.remove(MOOD_OF[card])
            else:
                spare.append(VALUE[card])
        lost = max(0, len(unmatched) - covered(spare, ranked)) if unmatched else 0
        total += times * (len(rounds) - lost)
    return total


@cache
def _stakes(moods: tuple[Mood, ...]) -> tuple[int, tuple[tuple[tuple[Mood, ...], int], ...]]:
    """The Progress if all fail, and each tier's rounds, with how many tiers have just those."""
    tiers = Counter(tuple(mood for mood in moods if mood in tier) for tier in TIERS)
    del tiers[()]
    return sum(MOODS[mood].failure for mood in moods), tuple(tiers.items())
