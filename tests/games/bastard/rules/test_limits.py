"""Nothing that dice show, or that people type, makes work without end."""

import pytest

from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.attacking import RollDamage
from tableside.games.bastard.rules.dice import LONGEST_CHAIN
from tableside.games.bastard.rules.sessions import OpeningRoll
from tableside.games.bastard.rules.tasks import Bet
from tableside.kit.chance import Chance
from tableside.kit.runner import play
from tests.games.bastard.playing import Crew, alone, grinder, refused


class Sixes(Chance):
    def below(self, bound):
        return bound - 1


def thrown(crew, move):
    _, events = play(GAME, crew.state, 1, move, Sixes())
    return next(len(event.dice) for event in events if hasattr(event, "dice"))


def test_endless_6s_end_a_lucky_grinders_bonus_dice():
    assert thrown(alone("Lucky").call(), Bet(3)) == 3 * (LONGEST_CHAIN + 1)


def test_endless_6s_end_the_opening_roll():
    crew = Crew(ann=grinder("Lucky")).do("gm", "open_session")
    assert thrown(crew, OpeningRoll()) == 3 * (LONGEST_CHAIN + 1)


def test_endless_6s_end_an_echo():
    assert thrown(alone().fight().attack("ann", 1, "5"), RollDamage()) == LONGEST_CHAIN + 1


@pytest.mark.parametrize("number", [10**9, "9" * 5000], ids=["a billion", "5,000 digits"])
def test_a_huge_number_is_refused_before_anything_is_rolled(number):
    crew = alone()
    for attempt in (
        lambda: crew.bet("ann", number),
        lambda: crew.attack("ann", number),
        lambda: crew.call(number),
        lambda: crew.call(threat=number),
        lambda: crew.call(kind="fight", foes=[{"name": "Ogre", "hit_dice": number}]),
        lambda: crew.do("ann", "fit", name="Claw", subject="locks", slots=number),
        lambda: crew.do("gm", "hurt", seats=[1], sides=number),
    ):
        with refused("must be from"):
            attempt()


def test_a_5000_digit_number_in_a_heist_file_is_refused():
    with refused("not valid TOML"):
        Crew().do("gm", "load_heist", text='game = "bastard"\nname = "A"\nxp = ' + "9" * 5000)
