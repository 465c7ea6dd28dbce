"""An adventure played to its ending by one person, who takes every hint."""

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint
from tests.support.sitting import Sitting


def to_the_ending(game, seed=1):
    first = next(iter(adventures_of(find_game(game))))
    sitting = Sitting(game, seed=seed, bots=3, adventure=first, standing_orders=True)
    while not plot_of(sitting.table.state).ending:
        sitting.move("Ann", hint(sitting.table, 1).move, offered_line=True)
    return sitting


def sample(game):
    """For tests that load many versions of one adventure. The Final Demand is slow to check."""
    adventures = adventures_of(find_game(game))
    return adventures["low-water" if game == "deeds" else next(iter(adventures))]
