"""Scenes and scores as the lab is told them: `dastardly` or `DDDSS`, and `6,2,2,2,2,2,2,2`."""

import re
from collections import Counter
from typing import Annotated

from tableside.games.deeds.cards import MOOD_OF_LETTER, MOODS, ROUNDS, Mood, mood_deck
from tableside.games.deeds.characters.heroes import LEGENDARY
from tableside.games.deeds.characters.traits import CATEGORIES
from tableside.kit import Malformed
from tableside.kit.files import read
from tableside.kit.lab import asked
from tableside.kit.text import fold, quoted

SceneText = Annotated[
    str, asked("A mood, or the five suits of a deck, such as DDDSS.", max_length=40)
]
ScoresText = Annotated[
    tuple[str, ...],
    asked(
        "The scores of the traits that fit: once for all, or once for each hero.",
        "6,2,2,2,2,2,2,2",
        max_length=8,
    ),
]
Goal = Annotated[int | None, asked("The Progress needed. By default, 2 for each hero.")]
STRONGEST_START = (6, 2, 2, 2, 2, 2, 2, 2)

_LETTERS = str.maketrans({rule.symbol: rule.letter for rule in MOODS.values()} | {",": ""})


def read_deck(text: str) -> tuple[Mood, ...]:
    """The dominant mood comes first."""
    for mood in MOODS:
        if fold(text) == mood:
            return mood_deck(mood)
    letters = fold(text).upper().translate(_LETTERS)
    if len(letters) != ROUNDS or not set(letters) <= set(MOOD_OF_LETTER):
        raise Malformed(
            f"scene: {quoted(text)} is neither a mood ({', '.join(MOODS)}) nor five suits, such as DDDSS"
        )
    cards = Counter(MOOD_OF_LETTER[letter] for letter in letters)
    return tuple(mood for mood, times in cards.most_common() for _ in range(times))


def read_party(texts: tuple[str, ...], players: int) -> tuple[tuple[int, ...], ...]:
    if len(texts) not in (0, 1, players):
        raise Malformed(f"scores: give them once, or once for each of the {players} heroes")
    heroes = [_read_scores(text) for text in texts] or [STRONGEST_START]
    return tuple(heroes * (players // len(heroes)))


def _read_scores(text: str) -> tuple[int, ...]:
    words = [] if fold(text) == "none" else re.findall(r"[^,;\s]+", text)
    if len(words) > len(CATEGORIES):
        raise Malformed(f"scores: a hero has at most {len(CATEGORIES)} traits")
    try:
        scores = read(tuple[int, ...], words)
    except Malformed:
        raise Malformed(f"scores: {quoted(text)} is not a list of whole numbers") from None
    if not all(1 <= score <= LEGENDARY for score in scores):
        raise Malformed(f"scores: each must be from 1 to {LEGENDARY}")
    return tuple(sorted(scores, reverse=True))
