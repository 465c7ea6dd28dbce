"""Pairing the winning dice with the losing ones, for Inspirations."""

from collections.abc import Sequence
from functools import cache


def is_complete(winning: Sequence[int], losing: Sequence[int], against: Sequence[int]) -> bool:
    paired = [other for other in against if other]
    return (
        len(against) == len(winning)
        and len(paired) == len(set(paired)) == min(len(winning), len(losing))
        and all(1 <= other <= len(losing) for other in paired)
    )


def suggested(winning: Sequence[int], losing: Sequence[int]) -> tuple[int, ...]:
    """The pairing that gives the losers least, and then the winner the highest single rank."""

    @cache
    def best(at: int, left: tuple[int, ...]) -> tuple[int, int, tuple[int, ...]]:
        if at == len(winning):
            return sum(left), 0, ()
        outcomes = []
        may_stand_alone = len(winning) - at > len(left)
        for met in {*left, 0} if may_stand_alone else set(left):
            rest = list(left)
            if met:
                rest.remove(met)
            given, top, faces = best(at + 1, tuple(rest))
            margin = winning[at] - met
            outcomes.append((given + max(0, -margin), min(top, -margin), (met, *faces)))
        return min(outcomes)

    unpaired = list(losing)
    against = []
    for face in best(0, tuple(sorted(losing)))[2]:
        against.append(unpaired.index(face) + 1 if face else 0)
        if face:
            unpaired[against[-1] - 1] = 0
    return tuple(against)
