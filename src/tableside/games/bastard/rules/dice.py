"""Throwing a handful of dice: bonus dice, Stubborn's re-roll, and echoes."""

from tableside.kit import Chance, Face, Record

# Chains end here, whatever the dice show. Fair ones get this far once in 6**20.
LONGEST_CHAIN = 20


class Handful(Record):
    """What one grinder throws."""

    bet: int
    extra: int = 0
    target: int = 4
    lucky: bool = False
    stubborn: bool = False


def throw(chance: Chance, hand: Handful, why: str = "") -> list[Face]:
    """Dice from the pool, then `extra` ones, then their bonus dice, each marked for what it is."""
    thrown: list[Face] = []
    sources, stubborn = ["pool"] * hand.bet + ["extra"] * hand.extra, hand.stubborn
    for depth in range(LONGEST_CHAIN + 1):
        faces = list(chance.dice(len(sources), 6, f"{why}: a bonus for each 6" if depth else why))
        again = faces.index(1) if stubborn and 1 in faces else None
        if again is not None:
            faces[again], stubborn = chance.die(6, f"{why}: Stubborn throws a 1 again"), False
        for at, (face, source) in enumerate(zip(faces, sources, strict=True)):
            marks = [source, *["hit"] * (face >= hand.target), *["rerolled"] * (at == again)]
            thrown.append(Face(face, 6, tuple(marks)))
        sources = ["bonus"] * faces.count(6) if hand.lucky or not depth else []
        if not sources:
            break
    return thrown


def echoing(chance: Chance, sides: int, top_faces: int, why: str = "") -> list[Face]:
    thrown = [Face(chance.die(sides, why), sides)]
    while thrown[-1].shows > sides - top_faces and len(thrown) <= LONGEST_CHAIN:
        thrown.append(Face(chance.die(sides, f"{why}: it echoes"), sides, ("bonus",)))
    return thrown


def plain(chance: Chance, number: int, sides: int, why: str) -> tuple[Face, ...]:
    return tuple(Face(face, sides) for face in chance.dice(number, sides, why))


def total(dice: tuple[Face, ...] | list[Face]) -> int:
    return sum(die.shows for die in dice)
