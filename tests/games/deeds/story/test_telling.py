import pytest

from tableside.games.deeds import events as e
from tableside.games.deeds.game import GAME
from tableside.games.deeds.state import Played
from tableside.kit import Player, Seated, replace
from tests.games.deeds.playing import Party, deal


def first_line(party, event):
    return next(iter(GAME.tell(party.state, event)))


@pytest.mark.parametrize(
    ("play", "chip"),
    [
        (Played(1, "9D", None, True, 1), "+1 · a match · Progress 3"),
        (Played(1, "6C", "physical", True, 1), "+1 · with Nimble · Progress 3"),
        (Played(1, "7C", None, False, -2), "−2 · a failure · Progress 3"),
        (Played(1, "7C", None, False, 0), "fails · Progress 3"),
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
        (5, "abandoned", "Scene abandoned"),
    ],
)
def test_a_result_has_its_moment(progress, outcome, moment):
    party = Party("ann").frame(target=5)
    party.correct(progress)
    assert first_line(party, e.SceneEnded(outcome)).moment == moment


def test_a_floor_makes_a_low_goal_safe_and_leaves_a_high_one_out_of_reach():
    for target, fate in ((0, "The goal is safe."), (80, "The goal is out of reach.")):
        party = Party("ann", progress_floor=0).frame(mood="dastardly", target=target).turn()
        assert GAME.panels(party.view("ann"))["stakes"].outlook == fate


def test_a_card_that_is_sent_back_is_told_to_everyone_unfolded():
    party = deal("dastardly", ann="9D", bo="6C").play("ann", "9D")
    line = first_line(party, e.SentBack(party.scene.plays[0], 0))
    assert (line.stays, line.chip) == (True, "")


def test_a_raise_has_its_moment():
    party = Party("ann")
    hero = party.hero("ann")
    raised = hero.with_trait(replace(hero.trait("value"), score=3))
    assert first_line(party, e.HeroChanged(1, raised)).moment == "Super Ann grows"


def test_a_gms_stakes_are_announced_and_the_one_that_comes_true_is_told():
    party = Party("ann").frame(success="A parade.", failure="A crater.", target=-80)
    assert "If they lose: A crater." in party.log
    assert party.finish().log[-1] == "A parade."


def beside_a_companion(own, companions, target):
    """Four Dastardly rounds are down, and each list says whose cards succeeded."""
    party = Party("ann", "bo").frame(mood="dastardly", target=target)
    party.apply(Seated((Player(0, "Gina"), Player(1, "Ann"), Player(2, "Bo", bot=True))))
    plays = [
        Played(seat, "9C", None, bool(won), 1 if won else -2)
        for pair in zip(own, companions, strict=True)
        for seat, won in enumerate(pair, 1)
    ]
    moods = ("calm", "heroic", "dastardly", "dastardly")
    scene = replace(party.scene, moods=moods, earlier=tuple(plays[:-2]), plays=tuple(plays[-2:]))
    party.state = party.state.with_board(
        scene=replace(scene, progress=sum(play.change for play in plays))
    )
    return party


def test_companions_cards_are_shown_as_they_cost_a_scene_and_named_in_its_result():
    party = beside_a_companion([1, 1, 1, 1], [1, 0, 0, 0], target=4)
    stakes = GAME.panels(party.view("ann"))["stakes"]
    assert [share.made for share in stakes.shares] == [4, -5]
    assert stakes.outlook == "Super Bo's 9♣ fails: −2. The goal is out of reach."
    assert first_line(party, e.SceneEnded("lost")).text.endswith(
        "Super Ann succeeded with 4 of 4 cards, but companions failed with 3 of 4."
    )


@pytest.mark.parametrize(
    ("own", "companions", "outcome", "is_said"),
    [
        ([0, 0, 0, 1], [1, 1, 1, 1], "won", True),
        ([0, 0, 0, 1], [1, 0, 0, 0], "lost", False),
        ([1, 1, 1, 0], [1, 1, 1, 0], "lost", False),
    ],
)
def test_companions_get_only_the_credit_or_blame_that_is_theirs(own, companions, outcome, is_said):
    line = first_line(beside_a_companion(own, companions, 0), e.SceneEnded(outcome))
    assert ("companions" in line.text) == is_said
