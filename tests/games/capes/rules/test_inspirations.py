import pytest

from tests.games.capes.playing import acting, both_presets
from tests.support.refusals import refused


def inspired(*ranks, dice="3 v 6", **options):
    return acting(dice, ann={"inspirations": ranks}, **options)


@pytest.mark.parametrize(("die", "rank", "dice"), [("blue", 5, "5 v 6"), ("red", 2, "3 v 2")])
def test_a_summary_inspiration_sets_any_die_with_no_trait(die, rank, dice):
    comic = inspired(rank).inspire("ann", die, rank)
    assert (comic.dice(), comic.inspirations("ann"), comic.ally("ann")) == (dice, [], "blue")
    assert comic.scene.role(1).used == ()


def test_a_summary_inspiration_is_the_action_and_opens_reactions():
    comic = inspired(4, 5).inspire("ann", "blue", 4)
    assert comic.waiting() == {"bo": "react or pass"}
    assert comic.no_reactions().waiting() == {"bo": "take an action"}


def test_a_summary_inspiration_cannot_follow_a_roll():
    comic = inspired(5).roll("ann", "blue", "Nova", 4).no_reactions()
    with refused("had your action"):
        comic.inspire("ann", "blue", 5)


def test_a_published_inspiration_is_a_free_extra_before_the_action():
    comic = inspired(4, inspiration="published").inspire("ann", "blue", 4)
    assert (comic.ally("ann"), comic.waiting()) == ("blue", {"ann": "take an action"})
    assert comic.roll("ann", "blue", "Grim", 6).dice() == "6 v 6"


def test_a_published_inspiration_can_follow_the_reactions():
    comic = inspired(5, inspiration="published").roll("ann", "blue", "Bold", 4)
    with refused("Reactions are still open"):
        comic.inspire("ann", "blue", 5)
    comic.no_reactions().inspire("ann", "blue", 5)
    assert (comic.dice(), comic.waiting()) == ("5 v 6", {"bo": "take an action"})


def test_a_published_inspiration_only_raises_and_comes_once_an_action():
    comic = inspired(4, 5, inspiration="published")
    with refused("only raises"):
        comic.inspire("ann", "red", 4)
    with refused("one Inspiration"):
        comic.inspire("ann", "blue", 4).inspire("ann", "blue", 5)


@both_presets
def test_an_inspiration_must_be_your_own_and_must_change_the_die(preset):
    with refused("no Inspiration of rank 4"):
        inspired(3, preset=preset).inspire("ann", "blue", 4)
    with refused("shows 3"):
        inspired(3, preset=preset).inspire("ann", "blue", 3)


@both_presets
def test_an_action_and_a_trait_raise_an_inspiration_by_one_and_nobody_reacts(preset):
    comic = inspired(3, 3, preset=preset)
    with refused("the Inspiration is 3"):
        comic.do("ann", "raise_inspiration", rank=3, trait="Calm")
    comic.do("ann", "raise_inspiration", rank=3, trait="Shield", drive="Hope")
    assert (comic.inspirations("ann"), comic.debt("ann")) == ([3, 4], {"Hope": 1})
    assert comic.waiting() == {"ann": "finish their turn"}


def test_an_inspiration_goes_no_higher_than_six():
    comic = inspired(5).do("ann", "raise_inspiration", rank=5, trait="Nova")
    with refused("no higher than 6"):
        comic.end_page().to_turn("ann").do("ann", "raise_inspiration", rank=6, trait="Nova")
