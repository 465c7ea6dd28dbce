"""Rows of distant things. Each gives an outline, and the lines along which its windows lie."""

from collections.abc import Callable
from random import Random

Row = Callable[[Random, int], tuple[str, str]]


def _built(dice: Random, high: int, tops: Callable[[int], list[str]], wide: int) -> tuple[str, str]:
    x, outline, windows = -330, "M-330 1", ""
    while x < 320:
        w, h = dice.randint(wide // 8, wide // 4) * 4, dice.randint(high * 2 // 5, high)
        outline += f"V{-h}{dice.choice(tops(w))}"
        windows += f"M{x + 8} {6 - h}V-4" + (f"m{w - 17} 0V{8 - h}" if x % 8 == 2 else "")
        x += w
    return outline + "V1z", windows


def _towers(dice: Random, high: int) -> tuple[str, str]:
    def tops(w: int) -> list[str]:
        spire = f"h6v-9h{w // 2 - 8}l2-24 2 24h{w // 2 - 8}v9h6"
        return [f"h{w}", f"h{w}", f"l{w}-10", f"h7v-8h{w - 14}v8h7", spire]

    return _built(dice, high * 5 // 4, tops, 48)


def _roofs(dice: Random, high: int) -> tuple[str, str]:
    def tops(w: int) -> list[str]:
        gable, hipped = f"l{w // 2}-18 {w // 2} 18", f"l8-13h5v-8h6v8h{w - 27}l8 13"
        return [gable, gable, hipped, hipped, hipped, f"h{w - 16}v-14l7-34 7 34v14h2"]

    return _built(dice, high * 2 // 3, tops, 64)


def _mills(dice: Random, high: int) -> tuple[str, str]:
    def tops(w: int) -> list[str]:
        stack = f"h{w - 20}l2-{high * 2 // 3}h-1v-4h9v4h-1l2 {high * 2 // 3}h9"
        return [stack, stack, f"l{w // 2}-13v13l{w // 2}-13v13", f"q{w // 2}-26 {w} 0"]

    return _built(dice, high * 2 // 3, tops, 64)


def _hills(dice: Random, high: int) -> tuple[str, str]:
    ups = (dice.randint(high // 4, high * 3 // 4) for _ in range(5))
    way = (f"S{x - 70} {-h} {x} {-h}" for x, h in zip(range(-240, 400, 150), ups, strict=True))
    return f"M-330 1V{-high // 2}{''.join(way)}V1z", ""


def _peaks(dice: Random, high: int) -> tuple[str, str]:
    way = (
        f"L{x} {-dice.randint(high * 3 // 4, high * 5 // 4)}l20 20 10-4L{x + 65} {-high // 2}l18-14 9 3"
        for x in range(-340 + dice.randint(0, 30), 340, 130)
    )
    return f"M-340 1{''.join(way)}V1z", ""


def _billows(dice: Random, high: int) -> tuple[str, str]:
    way = (f"A24 22 0 0 1 {x} {-dice.randint(high // 4, high // 2)}" for x in range(-290, 350, 44))
    return f"M-330 1V{-high // 3}{''.join(way)}V1z", ""


ROWS: dict[str, Row] = {
    "towers": _towers,
    "roofs": _roofs,
    "mills": _mills,
    "hills": _hills,
    "peaks": _peaks,
    "billows": _billows,
}
