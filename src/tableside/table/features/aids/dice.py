"""Free dice, such as `2d6+1`: reading them within limits, and throwing them."""

import re

from tableside.kit import Chance, Malformed, Record
from tableside.kit.text import plain_marks, quoted
from tableside.table.features.aids.events import DiceRolled, Handful

MOST_DICE, MOST_SIDES, MOST_ADDED = 40, 1000, 10_000
_TERM = r"(?:[0-9]*d(?:[0-9]+|%)|[0-9]+)"
_SUM = re.compile(rf"\s*([+-]?{_TERM}(?:\s*[+-]\s*{_TERM})*)(?:\s+(?![\s+*/-])|$)", re.IGNORECASE)
_PART = re.compile(r"([+-]?)([0-9]*)(?:d([0-9]+))?")
_EXAMPLE = "Write dice such as 2d6+1, d20 or d8+d6-2."


class Dice(Record):
    """A number of dice of one kind, which add to the total or take from it."""

    number: int
    sides: int
    minus: bool


def looks_like_dice(text: str) -> bool:
    return re.match(r"\s*[+-]?\d*d[\d%]", text, re.IGNORECASE) is not None


def roll(text: str, chance: Chance) -> DiceRolled:
    """Any words after the dice say what the roll is for."""
    if not (found := _SUM.match(plain_marks(text))) or "d" not in found[1].lower():
        raise Malformed(f"{quoted(text)} is not a roll. {_EXAMPLE}" if text else _EXAMPLE)
    written = "".join(found[1].lower().replace("%", "100").split())
    wanted, added = _read(written)
    thrown = tuple(
        Handful(each.sides, chance.dice(each.number, each.sides), each.minus) for each in wanted
    )
    total = added + sum(-sum(each.faces) if each.minus else sum(each.faces) for each in thrown)
    return DiceRolled(written, thrown, total, text[found.end() :])


def _read(written: str) -> tuple[list[Dice], int]:
    """Every limit is checked before any die is thrown."""
    wanted, added = [], 0
    for sign, number, sides in _PART.findall(written):
        if sides:
            wanted.append(Dice(int(number or 1), int(sides), sign == "-"))
        elif number:
            added += int(sign + number)
    if min(each.number for each in wanted) < 1 or sum(each.number for each in wanted) > MOST_DICE:
        raise Malformed(f"{quoted(written)}: a roll has from 1 to {MOST_DICE} dice.")
    if not all(2 <= each.sides <= MOST_SIDES for each in wanted):
        raise Malformed(f"{quoted(written)}: a die has from 2 to {MOST_SIDES} sides.")
    if abs(added) > MOST_ADDED:
        raise Malformed(f"{quoted(written)}: a roll adds or takes away at most {MOST_ADDED}.")
    return wanted, added
