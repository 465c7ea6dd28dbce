"""Whole moments of play, each with its arithmetic done in advance."""

from tests.games.capes.playing import acting, both_presets
from tests.support.refusals import refused


@both_presets
def test_a_win_pays_three_twos_and_the_loser_gets_three_tokens_and_double_debt(preset):
    means = {"ann": {"Love": 3}, "bo": {"Despair": 2}}
    comic = acting("6 4 2 v 4 2", claims=["blue", "red"], preset=preset, **means)
    comic.stake("ann", "blue", 3, "Love").to_turn("bo").stake("bo", "red", 2, "Despair")
    comic.end_page().do("ann", "resolve", conflict=1, against=[1, 2, 0])
    assert (comic.inspirations("ann"), comic.tokens("ann"), comic.debt("ann")) == ([2, 2, 2], 0, {})
    assert (comic.inspirations("bo"), comic.tokens("bo"), comic.debt("bo")) == (
        [],
        3,
        {"Despair": 4},
    )


@both_presets
def test_six_and_one_against_two_threes_inspires_both_sides(preset):
    comic = acting("6 1 v 3 3", claims=["blue", "red"], preset=preset)
    comic.end_page().do("ann", "resolve", conflict=1)
    assert (comic.inspirations("ann"), comic.inspirations("bo")) == ([3], [2])


@both_presets
def test_breaking_away_from_a_five_leaves_a_three_and_takes_a_two(preset):
    comic = acting("5 v 1", ann={"Love": 1}, preset=preset).stake("ann", "blue")
    assert comic.break_away("ann", "blue").dice() == "3 v 1 v 2"


@both_presets
def test_justice_three_stakes_a_third_debt_but_no_fourth_and_no_other_drive(preset):
    comic = acting("1 v 1", ann={"Justice": 4, "Love": 1}, preset=preset)
    comic.stake("ann", "blue", 2, "Justice")
    with refused("comes from one Drive"):
        comic.stake("ann", "blue", 1, "Love")
    comic.stake("ann", "blue", 1, "Justice")
    with refused("Justice can stake at most 3"):
        comic.stake("ann", "blue", 1, "Justice")


def test_one_debt_splits_a_lone_four_in_summary_but_not_as_published():
    def staked(preset):
        return acting("4 v 1", ann={"Love": 1}, preset=preset).stake("ann", "blue")

    assert staked("summary").split("ann", "blue").dice() == "2 2 v 1"
    with refused("cannot have 2 dice"):
        staked("published").split("ann", "blue")


@both_presets
def test_two_characters_and_a_token_make_three_actions_in_a_page(preset):
    comic = acting(ann={"tokens": 2}, preset=preset).do("ann", "bring", character=3)
    comic.introduce("ann", character=1).introduce("ann", character=3).do("bo", "pass")
    assert (comic.scene.page, comic.tokens("ann")) == (1, 1)
    comic.do("ann", "buy_action", character=3).introduce("ann")
    assert (len(comic.scene.conflicts), comic.scene.page, comic.tokens("ann")) == (3, 2, 0)
