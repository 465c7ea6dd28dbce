"""Where luck comes from: a secure source at a table, a seed in the lab, a list in tests."""

import random
from collections.abc import Iterable, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta

from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.kit.text import count, fold

T = TypeVar("T")
Handful = tuple[int, int, str]
"""How many dice, their sides, and whose they are and what for: the arguments of `dice`."""


class Chance:
    """Dice and draws. With no seed, they come from the system's secure source."""

    def __init__(self, seed: int | str | None = None) -> None:
        if isinstance(seed, str):
            seed = seed.encode(errors="replace").decode()  # A shell can pass any bytes.
        self._source = random.SystemRandom() if seed is None else random.Random(seed)
        self.used = False

    def below(self, bound: int) -> int:
        self.used = True
        return int(self._source.random() * bound)

    def dice(self, number: int, sides: int = 6, why: str = "") -> tuple[int, ...]:
        """`why` is shown to someone who rolls real dice: whose roll it is, and what for."""
        return tuple(self.below(sides) + 1 for _ in range(number))

    def die(self, sides: int = 6, why: str = "") -> int:
        return self.dice(1, sides, why)[0]

    def together(self, *handfuls: Handful) -> None:
        """Announce the next calls of `dice`, so that real ones are asked for in one prompt."""

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def draw(self, deck: Sequence[T], number: int) -> tuple[T, ...]:
        """Cards are drawn when needed: an order that is never stored cannot leak."""
        left = list(deck)
        return tuple(left.pop(self.below(len(left))) for _ in range(number))


class NeedFaces(Refusal):
    """The typed faces ran out. Nothing is stored; the move comes again with more."""

    def __init__(self, *handfuls: Handful) -> None:
        super().__init__(*handfuls)
        self.handfuls = handfuls

    def __str__(self) -> str:
        number, sides, _ = self.handfuls[0]
        return f"Roll {number}d{sides} and type the {'face' + 's' * (number > 1)}."


class RealDice(Chance):
    """A player's own dice, typed in. Cards still come from `rest`."""

    def __init__(self, faces: Iterable[int], rest: Chance) -> None:
        self.faces, self._rest = list(faces), rest
        self.used = self.rolled = False

    def below(self, bound: int) -> int:
        self.used = True
        return self._rest.below(bound)

    def dice(self, number: int, sides: int = 6, why: str = "") -> tuple[int, ...]:
        thrown = self.faces[:number]
        for face in thrown:
            if not 1 <= face <= sides:
                raise Refusal(f"A d{sides} cannot show {face}.")
        if len(thrown) < number:
            raise NeedFaces((number - len(thrown), sides, why))
        del self.faces[:number]
        if thrown:
            self.used = self.rolled = True
        return tuple(thrown)

    def together(self, *handfuls: Handful) -> None:
        trial = RealDice(self.faces, self._rest)
        for at, handful in enumerate(handfuls, 1):
            try:
                trial.dice(*handful)
            except NeedFaces as need:
                later = [each for each in handfuls[at:] if each[0]]
                raise NeedFaces(*need.handfuls, *later) from None

    def check_all_used(self) -> None:
        if self.faces:
            raise Refusal(f"That is {count(len(self.faces), 'face')} more than this roll needs.")


class Stacked(Chance):
    """Given dice and cards come first, and then the seed's: for retelling a game exactly."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self._faces: list[int] = []
        self._cards: list[str] = []

    def stack_dice(self, faces: str) -> None:
        self._faces += read(
            tuple[Annotated[int, Meta(ge=1, le=100)], ...], faces.replace(",", " ").split()
        )

    def stack_cards(self, cards: str) -> None:
        self._cards += map(fold, cards.replace(",", " ").split())

    def dice(self, number: int, sides: int = 6, why: str = "") -> tuple[int, ...]:
        given, self._faces = self._faces[:number], self._faces[number:]
        self.used = self.used or bool(given)
        checked = RealDice(given, self).dice(len(given), sides)
        return checked + super().dice(number - len(given), sides)

    def pick(self, choices: Sequence[T]) -> T:
        return self.draw(choices, 1)[0]

    def draw(self, deck: Sequence[T], number: int) -> tuple[T, ...]:
        left, given = list(deck), list[T]()
        for card in list(self._cards):
            names = [fold(each) if isinstance(each, str) else None for each in left]
            if len(given) < number and card in names:
                given.append(left.pop(names.index(card)))
                self._cards.remove(card)
                self.used = True
        return (*given, *super().draw(left, number - len(given)))
