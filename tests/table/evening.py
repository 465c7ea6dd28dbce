"""Tables of Deeds at the moments that these tests start from."""

from tableside.checks.sitting import NAMES
from tests.games.deeds.playing import refused
from tests.support.sitting import Sitting

__all__ = ["board", "hand", "in_round_one", "refused", "seat", "with_heroes"]


def with_heroes(players=2, **wish):
    """Gina is the host and the GM. Ann is in seat 1, and Bo in seat 2."""
    sitting = Sitting.of_people("deeds", players, **wish)
    for name in NAMES[:players]:
        sitting.move(name, {"type": "roll_hero"})
    return sitting


def in_round_one(players=2, **wish):
    sitting = with_heroes(players, **wish)
    sitting.move("Gina", {"type": "frame", "goal": "Save the city"})
    sitting.move("Gina", {"type": "turn_mood"})
    return sitting


def board(sitting):
    return sitting.table.state.board


def hand(sitting, name):
    return sitting.view(name).view.hand


def seat(sitting, number):
    """A seat's owner and its holder, by name. A bot's name is empty."""
    roster = sitting.table.roster
    return roster.name(roster.seat(number).owner), roster.name(roster.seat(number).holder)
