"""The most Progress that a hand can make against known moods.

The rounds that a hand can win together form a matroid, so the best line wins as many as it can of
the rounds with most at stake, then as many as it can with the next tier added, and so on. Each
tier is worth 1 more than the next, so the best total is the sum of those three counts.
"""

from collections.abc import Iterable, Sequence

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
    high_first = sorted(hand, key=VALUE.__getitem__, reverse=True)
    ranked = sorted(scores, reverse=True)
    total = sum(MOODS[mood].failure for mood in moods)
    for tier in TIERS:
        rounds = [mood for mood in moods if mood in tier]
        unmatched, spare = list(rounds), []
        for card in high_first:
            if MOOD_OF[card] in unmatched:
                unmatched.remove(MOOD_OF[card])
            else:
                spare.append(VALUE[card])
        total += len(rounds) - max(0, len(unmatched) - covered(spare, ranked))
    return total
