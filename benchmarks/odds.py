"""The speed of exact odds, beside Icepool in the same run."""

import time
from collections.abc import Callable

import icepool

from tableside.games.bastard.analysis import distributions as pools
from tableside.games.bastard.rules.dice import Handful
from tableside.games.deeds.analysis import hands
from tableside.games.deeds.analysis.setups import read_deck

REPEATS = 7


def least_seconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    return min(times)


def our_pools() -> list[dict[int, int]]:
    for cached in (pools.spread, pools._rows, pools._dice):
        cached.cache_clear()
    return [pools.spread(Handful(dice), 25, True).weights for dice in range(1, 13)]


def icepool_pools() -> list[icepool.Die]:
    def score(face: int) -> int:
        return (face >= 4) * pools.SUCCESS + (face == 6) * pools.LUCK + (face == 1) * pools.ONE

    bonus = icepool.d6.map(score)
    die = icepool.d6.map(lambda face: bonus + score(face) if face == 6 else score(face))
    return [dice @ die for dice in range(1, 13)]


def party_odds(party: list[tuple[int, ...]]) -> float:
    def uncached() -> object:
        hands.hero_ways.cache_clear()
        hands._successes.cache_clear()
        return hands.party_progress(party, read_deck("dastardly"))

    return least_seconds(uncached)


def main() -> None:
    assert [len(die) for die in icepool_pools()] == [len(weights) for weights in our_pools()]
    ours, theirs = least_seconds(our_pools), least_seconds(icepool_pools)
    print(
        f"Joint distributions, pools 1 to 12: {ours * 1000:.1f} ms; Icepool {theirs * 1000:.1f} ms; {theirs / ours:.1f} times as fast"
    )
    starting = [
        (6, *[2] * 7),
        (5, 3, *[2] * 6),
        (4, 4, *[2] * 6),
        (4, 3, 3, *[2] * 5),
        (3, 3, 3, 3, 2, 2, 2, 2),
    ]
    varied = [
        (9, 8, 7, 6, 5, 4, 4, 4),
        (8, 7, 6, 5, 4, 3, 3, 3),
        (7, 6, 5, 4, 3, 2, 2, 2),
        (9, 8, 7, 5, 4, 4, 4, 4),
    ]
    varied += [
        (9, 7, 6, 5, 4, 4, 4, 4),
        (8, 6, 5, 4, 3, 3, 3, 3),
        (7, 5, 4, 3, 2, 2, 2, 2),
        (9, 8, 6, 5, 4, 4, 4, 4),
    ]
    print(
        f"Odds, uncached: all five starting builds {party_odds(starting) * 1000:.0f} ms; eight unlike veterans {party_odds(varied) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    main()
