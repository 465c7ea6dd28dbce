"""The suite that every game must pass, as `tableside check-game` runs it, at more tables."""

import pytest

from tableside.checks import CHECKS, first_fault, rules, setups
from tableside.checks.sitting import Setup
from tableside.games import find_game
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.games.cases import TABLES
from tests.support.games import BUNDLED
from tests.support.sitting import Sitting


@pytest.mark.parametrize("key", BUNDLED)
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_each_game_passes_each_check(key, check):
    assert first_fault(check, setups(find_game(key), 150, "tests")) == ""


@pytest.mark.parametrize(("key", "players", "options"), TABLES, ids=str)
def test_play_goes_on_at_every_size_of_table(key, players, options):
    table = Setup(find_game(key), players, options, 400, "tests")
    assert first_fault(rules.play_goes_on, [table]) == ""


@pytest.mark.parametrize("key", BUNDLED)
def test_patches_add_up_to_the_page(key):
    sitting = Sitting.of_people(key, 3, seed=3)
    drawn = Drawn(sitting.game, web_features())
    people = [None, *(person.id for person in sitting.table.roster.people[:3])]
    screens = {person: (Screen(drawn, person), {}) for person in people}
    for _ in sitting.play_on(150, 0.3):
        for screen, page in screens.values():
            page.update(screen.update(sitting.table)["panels"])
    for person, (_, page) in screens.items():
        fresh = Screen(Drawn(sitting.game, web_features()), person).update(sitting.table)["panels"]
        assert fresh.items() <= page.items()
