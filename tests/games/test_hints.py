import pytest

from tableside.kit.story import Follow
from tableside.table.features.advice.hints import hint
from tests.support.games import BUNDLED
from tests.support.sitting import Sitting


@pytest.mark.parametrize("key", BUNDLED)
def test_a_game_has_its_own_words_for_every_move_that_it_advises(key):
    sitting = Sitting.of_people(key, 3, seed=4)
    for _ in sitting.play_on(300, 0.2):
        name = sitting.due()[0]
        advised = hint(sitting.table, sitting.person(name))
        words = sitting.game.in_words(sitting.view(name).view, advised.move)
        assert words or isinstance(advised.move, Follow), advised.notation
        assert advised.words.startswith(words)


def test_a_hint_names_a_lead_by_its_text():
    sitting = Sitting("deeds", role="player", bots=1, adventure="low-water")
    while not isinstance((advised := hint(sitting.table, 1)).move, Follow):
        sitting.move("Ann", advised.move)
    leads = {lead.scene: lead.text for lead in sitting.view("Ann").view.plot.leads}
    assert advised.words.startswith(leads[advised.move.lead])
