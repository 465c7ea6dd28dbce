import pytest

from tableside.games.capes.rules.comics_code import LONGEST_CODE
from tests.games.capes.playing import Comic, acting
from tests.support.refusals import refused


def test_a_deadlock_doubles_every_stake_and_turns_each_die_into_an_inspiration():
    comic = acting(
        "6 6 v 6 6 v 2 v 1", claims=["blue", "red"], players=3, ann={"Hope": 1}, cy={"pile": 2}
    )
    comic.stake("ann", "blue").to_turn("cy").stake("cy", "green", 2).end_page()
    assert (comic.scene, comic.debt("ann"), comic.debt("cy")) == (None, {"Hope": 2}, {"pile": 4})
    assert [comic.inspirations(name) for name in ("ann", "bo", "cy")] == [[6, 6], [6, 6], [2]]
    assert not any(purse.tokens for purse in comic.state.purses)


def test_a_deadlock_needs_no_claim():
    assert "“Goal 1” ends in deadlock." in acting("6 v 6").end_page().log


@pytest.mark.parametrize("dice", ["5 v 5", "6 v 3 3", "6 6 v 6"])
def test_a_deadlock_needs_a_tie_of_nothing_but_sixes(dice):
    assert acting(dice).end_page().dice() == dice


def test_there_is_no_deadlock_while_an_ally_can_stake():
    comic = acting("1 v 6", ann={"Love": 1}).roll("ann", "blue", "Shy", 6)
    assert comic.end_page().dice() == "6 v 6"


@pytest.mark.parametrize("reading", ["summary", "published"])
def test_there_is_no_deadlock_while_an_ally_can_split_or_break_away(reading):
    comic = acting("6 v 6", ann={"Hope": 1}, splitting=reading).stake("ann", "blue")
    assert comic.end_page().dice() == "6 v 6"


def test_the_debt_of_someone_with_no_side_does_not_hold_off_a_deadlock():
    assert not acting("6 v 6", ann={"Love": 1}).end_page().scene


def test_anyone_adds_to_the_comics_code_or_strikes_from_it():
    comic = Comic().do("ann", "amend_code", never="A hero dies")
    assert comic.state.code == ("A hero dies",)
    with refused("changes nothing"):
        comic.do("bo", "amend_code", never="A hero dies")
    assert comic.do("bo", "amend_code", never="a hero dies", strike=True).state.code == ()


def test_the_comics_code_has_a_limit():
    comic = Comic()
    with refused(f"holds {LONGEST_CODE} lines"):
        for number in range(LONGEST_CODE + 1):
            comic.do("ann", "amend_code", never=f"Thing {number}")


def under_the_code(dice, side=None, **given):
    comic = acting(dice, claims=["blue", "red"], **given)
    return comic.vote("code", "ann", "bo", conflict=1, side=side)


def test_a_claimant_who_would_break_the_code_gloats_and_the_conflict_stays():
    comic = under_the_code("3 5 1 4 v 2", ann={"Love": 2}).stake("ann", "blue", 2).end_page()
    with refused("gloat instead"):
        comic.do("ann", "resolve", conflict=1)
    comic.do("ann", "gloat", conflict=1, dice=2)
    assert (comic.dice(), comic.tokens("ann"), comic.scene.page) == ("3 1 1 1 v 2", 2, 2)
    assert comic.scene.card(1).side("blue").staked == 2


def test_a_gloat_turns_at_least_one_die_and_only_dice_above_one():
    comic = under_the_code("5 1 v 2").end_page()
    with refused("1 die above 1"):
        comic.do("ann", "gloat", conflict=1, dice=2)
    with refused("dice"):
        comic.do("ann", "gloat", conflict=1, dice=0)


def test_a_gloat_that_gives_away_the_lead_does_not_let_the_other_side_win_that_page():
    comic = under_the_code("5 v 4", "blue").end_page().do("ann", "gloat", conflict=1)
    assert (comic.dice(), comic.scene.page) == ("1 v 4", 2)


def test_with_no_die_to_turn_the_conflict_just_stays():
    assert under_the_code("1 1 v 1").end_page().scene.page == 2


def test_the_code_can_bar_one_side_and_leave_the_other_free_to_win():
    comic = under_the_code("5 v 2", "red").end_page()
    with refused("only when winning would break"):
        comic.do("ann", "gloat", conflict=1)
    comic.do("ann", "resolve", conflict=1)


def test_it_takes_a_majority_to_mark_a_conflict_and_another_to_lift_the_mark():
    comic = acting("5 v 2", claims=["blue"]).vote("code", "bo", conflict=1)
    assert comic.end_page().waiting() == {"ann": "resolve a conflict"}
    assert comic.vote("code", "ann", conflict=1).waiting() == {"ann": "gloat"}
    assert comic.vote("code", "ann", "bo", conflict=1).waiting() == {"ann": "resolve a conflict"}


def test_a_side_that_breaks_away_starts_free_of_the_code():
    comic = under_the_code("5 v 2", ann={"Love": 1}).stake("ann", "blue").break_away("ann", "blue")
    assert [side.under_code for side in comic.scene.card(1).sides] == [True, True, False]
