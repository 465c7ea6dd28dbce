"""The exact distribution of Progress under best play, over every hand of five.

Two cards of a suit are alike if the same traits cover them, so hands are counted by kind, a suit
at a time. For each tier of `best_play`, a hand comes down to how many rounds it matches by suit,
and what is left over for traits. Both are packed into one integer, three bits to a count.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

from tableside.games.deeds.analysis.best_play import TIERS
from tableside.games.deeds.cards import DECK, MOOD_OF, MOODS, ROUNDS, VALUE, Mood

Distribution = dict[int, Fraction]

_HANDS = comb(len(DECK), ROUNDS)
_TIER_BITS = 3 * (ROUNDS + 1)
_SUIT_VALUES = [VALUE[card] for card in DECK if MOOD_OF[card] == "calm"]


def _suit_table(covers: Counter[int], mood: Mood, rounds: int) -> list[Counter[int]]:
    """By number of cards, the ways to hold each kind of one suit."""
    table: list[Counter[int]] = [Counter() for _ in range(ROUNDS + 1)]
    for size in range(ROUNDS + 1):
        for cards in combinations_with_replacement(sorted(covers), size):
            if ways := prod(comb(covers[kind], cards.count(kind)) for kind in set(cards)):
                packed = 0
                for tier in TIERS:
                    # The cards that are hardest to cover are the ones to match by suit.
                    matched = min(size, rounds) if mood in tier else 0
                    spare = sum(1 << 3 * kind for kind in cards[matched:] if kind)
                    packed = (packed << _TIER_BITS) + matched + spare
                table[size][packed] += ways
    return table


def _joined(
    left: list[Counter[int]], right: list[Counter[int]], sizes: Iterable[int]
) -> list[Counter[int]]:
    table: list[Counter[int]] = [Counter() for _ in range(ROUNDS + 1)]
    for size in sizes:
        both = table[size]
        for some in range(size + 1):
            others = list(right[size - some].items())
            for packed, ways in left[some].items():
                for other, more in others:
                    both[packed + other] = both.get(packed + other, 0) + ways * more
    return table


@cache
def _successes(packed: int) -> int:
    covered = 0
    for kind in range(1, ROUNDS + 1):
        covered = min(kind, covered + (packed >> 3 * kind & 7))
    return covered + (packed & 7)


@lru_cache(maxsize=1024)
def hero_ways(scores: tuple[int, ...], deck: tuple[Mood, ...]) -> dict[int, int]:
    """How many hands give each Progress."""
    covers = Counter(min(ROUNDS, sum(score >= value for score in scores)) for value in _SUIT_VALUES)
    calm, suspense, dastardly, heroic = (
        _suit_table(covers, mood, deck.count(mood)) for mood in MOODS
    )
    every = range(ROUNDS + 1)
    black, red = _joined(calm, suspense, every), _joined(dastardly, heroic, every)
    hands = _joined(black, red, [ROUNDS])[ROUNDS]
    floor, mask = sum(MOODS[mood].failure for mood in deck), (1 << _TIER_BITS) - 1
    high, middle, low = (sum(mood in tier for mood in deck) for tier in TIERS)
    ways: Counter[int] = Counter()
    for packed, number in hands.items():
        won = min(high, _successes(packed >> 2 * _TIER_BITS))
        won += min(middle, _successes(packed >> _TIER_BITS & mask))
        ways[floor + won + min(low, _successes(packed & mask))] += number
    return dict(ways)


def party_progress(party: Iterable[tuple[int, ...]], deck: tuple[Mood, ...]) -> Distribution:
    ways, hands = {0: 1}, 1
    for scores in party:
        more: Counter[int] = Counter()
        for gain, number in hero_ways(tuple(sorted(scores)), tuple(sorted(deck))).items():
            for progress, others in ways.items():
                more[progress + gain] += number * others
        ways, hands = more, hands * _HANDS
    return {progress: Fraction(ways[progress], hands) for progress in sorted(ways)}


def win_chance(progress: Distribution, goal: int) -> Fraction:
    return sum((chance for made, chance in progress.items() if made >= goal), Fraction(0))


def expected(progress: Distribution) -> Fraction:
    return sum((made * chance for made, chance in progress.items()), Fraction(0))


def goal_for(progress: Distribution, wanted: Fraction) -> int:
    """The goal whose chance comes nearest to the wanted one."""
    return min(progress, key=lambda goal: abs(win_chance(progress, goal) - wanted))
