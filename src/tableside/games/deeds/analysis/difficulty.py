"""Goals that give one party, against one mood deck, a wanted chance to win."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from tableside.games.deeds.analysis.hands import Distribution, party_progress, win_chance
from tableside.games.deeds.cards import Mood
from tableside.games.deeds.characters.heroes import Hero
from tableside.games.deeds.state import Board
from tableside.kit import Chance

_GRAIN = 10_000
COST_OF_GUESSING = 0.1
"""The Progress that a hero loses by not knowing the deck's two extra cards, from simulation."""


def beginners_progress(board: Board, seats: Sequence[int], deck: tuple[Mood, ...]) -> Distribution:
    """Without the heroes' raises, so that a level never cancels what they have earned."""
    return party_progress([_unraised(board.hero(seat)) for seat in seats], deck)


def _unraised(hero: Hero) -> tuple[int, ...]:
    """A sheet counts its raises but does not place them, so each comes off the highest score."""
    scores = [trait.score for trait in hero.traits]
    for _ in range(hero.raises):
        scores[scores.index(max(scores))] -= 1
    return tuple(scores)


def goals_around(progress: Distribution, wanted: float) -> tuple[int, int, Fraction]:
    """The goals on each side of the wanted chance, and the share of scenes for the harder one."""
    easier = max(goal for goal in progress if win_chance(progress, goal) >= wanted)
    surplus = win_chance(progress, easier) - Fraction(wanted)
    return easier, easier + 1, surplus / progress[easier]


def draw_goal(progress: Distribution, wanted: float, chance: Chance, guessers: int = 0) -> int:
    """Goals are whole numbers, so the wanted chance is met on average.

    `guessers` are the heroes who cannot tell what is in the mood deck.
    """
    easier, _, share = goals_around(progress, wanted)
    return floor(easier + share - guessers * COST_OF_GUESSING + chance.below(_GRAIN) / _GRAIN)
