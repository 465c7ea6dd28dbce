import pytest

from tableside.games.deeds import events as e
from tableside.games.deeds.game import GAME
from tableside.games.deeds.state import Played
from tableside.games.deeds.story.free_play import material
from tableside.kit import replace
from tests.games.deeds.playing import Party, deal


def first_line(party, event):
    return next(iter(GAME.tell(party.state, event)))


@pytest.mark.parametrize(
    ("play", "chip"),
    [
        (Played(1, "9D", None, True, 1), "+1 · a match · Progress 3"),
        (Played(1, "6C", "physical", True, 1), "+1 · with Nimble · Progress 3"),
        (Played(1, "7C", None, False, -2), "−2 · a failure · Progress 3"),
    ],
)
def test_a_cards_chip_says_what_it_scored_and_why(play, chip):
    line = first_line(deal("dastardly", ann="9D 6C 7C"), e.CardPlayed(play, 3))
    assert (line.card, line.chip) == (play.card, chip)


@pytest.mark.parametrize(
    ("progress", "outcome", "moment"),
    [
        (9, "won", "Victory"),
        (5, "won", "Won by a whisker"),
        (4, "lost", "Lost by a whisker"),
        (3, "lost", "Defeat"),
        (5, "abandoned", ""),
    ],
)
def test_a_result_has_its_moment(progress, outcome, moment):
    party = Party("ann").frame(target=5)
    party.correct(progress)
    assert first_line(party, e.SceneEnded(outcome)).moment == moment


def test_a_raise_has_its_moment():
    party = Party("ann")
    hero = party.hero("ann")
    raised = hero.with_trait(replace(hero.trait("value"), score=3))
    assert first_line(party, e.HeroChanged(1, raised)).moment == "Super Ann grows"


def test_the_games_own_results_wait_for_the_end_and_a_gms_stakes_do_not():
    episode = material().villains[0].scheme["calm"]
    party = Party("ann").frame(
        goal=episode.goal, success=episode.success, failure="A crater.", target=-80
    )
    assert episode.success not in " ".join(party.log)
    assert "If they lose: A crater." in party.log
    assert party.finish().log[-1] == episode.success
