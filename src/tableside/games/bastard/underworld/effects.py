"""What effects add up to."""

from collections.abc import Iterable

from tableside.games.bastard.underworld.wares import Effect, Kind
from tableside.kit.text import fold

MOST_BONUS = 5
"""However much is carried or cast, each kind of effect adds up to no more."""
LASTING = ("dice", "difficulty", "armour")


def is_on(effect: Effect, subject: str) -> bool:
    return fold(effect.subject) == fold(subject)


def bonus(effects: Iterable[Effect], kind: Kind, subject: str = "") -> int:
    total = 0
    for effect in effects:
        if effect.kind == kind and (kind == "armour" or is_on(effect, subject)):
            total += effect.amount
    return min(MOST_BONUS, total)


def sides(effects: Iterable[Effect], kind: Kind) -> list[int]:
    """The dice of damage or of healing, the largest first."""
    dice: list[int] = [x.die for x in effects if x.kind == kind for _ in range(x.amount)]
    return sorted(dice, reverse=True)[:MOST_BONUS]


def average(effects: Iterable[Effect], kind: Kind) -> float:
    return sum((die + 1) / 2 for die in sides(effects, kind))
