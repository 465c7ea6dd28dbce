import pytest

from tableside.games.capes.conflicts import Stake
from tableside.games.capes.game import GAME
from tableside.games.capes.story.choices import prompt
from tests.games.capes.playing import SEATS, acting, both_presets
from tests.support.refusals import refused


def indebted(dice="5 v 1", **options):
    means = {"ann": {"Justice": 3, "Love": 3}, "bo": {"Pride": 3}}
    return acting(dice, **means | options)


def test_a_stake_moves_debt_to_a_side_allies_the_character_and_is_no_action():
    comic = indebted().stake("ann", "red", 2, "Love")
    assert comic.scene.card(1).side("red").stakes == (Stake(1, "Love", 2),)
    assert (comic.debt("ann"), comic.ally("ann")) == ({"Justice": 3, "Love": 1}, "red")
    assert comic.waiting() == {"ann": "take an action"}


def test_a_stake_can_follow_the_action_but_never_while_reactions_are_open():
    comic = indebted().throw("ann", "red", "Shy", 2)
    with refused("must accept or reject"):
        comic.stake("ann", "red")
    with refused("Reactions are still open"):
        comic.do("ann", "accept").stake("ann", "red")
    comic.no_reactions().stake("ann", "red")


def test_only_the_acting_character_stakes():
    with refused("It is Ann's turn"):
        indebted().stake("bo", "red")
    comic = indebted(ann={"Love": 1, "tokens": 1}).do("ann", "bring", character=3)
    with refused("not a character of yours who has this action"):
        comic.stake("ann", "red", character=1).introduce("ann", character=3)


def test_a_turn_ends_by_itself_when_there_is_nothing_left_to_stake():
    comic = indebted(ann={"Hope": 1}, splitting="published").introduce("ann")
    assert comic.waiting() == {"ann": "finish their turn"}
    assert comic.stake("ann", "red").waiting() == {"bo": "take an action"}


def test_nobody_stakes_debt_that_they_do_not_have():
    with refused("Hope has 0 Debt"):
        indebted().stake("ann", "blue", 1, "Hope")
    with refused("Dana has no Debt"):
        indebted(players=4).to_turn("di").stake("di", "blue")


def test_a_stake_is_added_to_on_a_later_page():
    comic = indebted().stake("ann", "blue", 1, "Love").end_page().to_turn("ann")
    assert comic.stake("ann", "blue").scene.card(1).side("blue").stakes == (Stake(1, "Love", 2),)


def test_another_conflict_can_take_another_drive():
    comic = indebted().stake("ann", "blue", 3, "Love").introduce("ann")
    comic.stake("ann", "red", 3, "Justice", on=2)
    assert comic.scene.card(1).side("blue").stakes == (Stake(1, "Love", 3),)
    assert comic.scene.card(2).side("red").stakes == (Stake(1, "Justice", 3),)


def test_a_super_with_no_drives_stakes_at_most_three():
    comic = indebted(players=3, cy={"pile": 5}).to_turn("cy").stake("cy", "blue", 3)
    with refused("at most 3"):
        comic.stake("cy", "blue")


@both_presets
def test_nobody_stakes_on_or_splits_a_side_they_oppose(preset):
    comic = indebted(preset=preset).stake("ann", "blue", 3).to_turn("bo").stake("bo", "red")
    with refused("Bane opposes that side"):
        comic.stake("bo", "blue")
    with refused("Bane opposes that side"):
        comic.split("bo", "blue")


@pytest.mark.parametrize(
    ("face", "pieces", "dice"),
    [(6, 2, "3 3"), (5, 2, "3 2"), (5, 3, "2 2 1"), (6, 4, "2 2 1 1"), (2, 2, "1 1")],
)
def test_a_split_shares_the_pips_as_evenly_as_it_can(face, pieces, dice):
    comic = indebted(f"{face} v 1").stake("ann", "blue", 3).split("ann", "blue", pieces)
    assert comic.dice() == f"{dice} v 1"


def test_each_piece_needs_a_pip():
    with refused("each needs a pip"):
        indebted("2 v 1").stake("ann", "blue", 3).split("ann", "blue", 3)


@pytest.mark.parametrize(("reading", "most"), [("summary", 3), ("published", 2)])
def test_two_staked_allow_three_dice_or_as_published_two(reading, most):
    comic = indebted("6 v 1", splitting=reading).stake("ann", "blue", 2).split("ann", "blue", most)
    with refused(f"cannot have {most + 1} dice"):
        comic.split("ann", "blue")


def test_everyones_stakes_on_a_side_count_toward_its_dice():
    comic = indebted("6 v 1").stake("ann", "blue").to_turn("bo").stake("bo", "blue")
    assert comic.split("bo", "blue", 3).dice() == "2 2 2 v 1"


def test_an_ally_with_no_stake_splits_only_as_published():
    def allied(reading):
        comic = indebted("2 v 1", splitting=reading).stake("ann", "blue", 2).to_turn("bo")
        return comic.roll("bo", "blue", "Calm", 6)

    assert allied("published").split("bo", "blue").dice() == "3 3 v 1"
    with refused("Stake Debt on that side"):
        allied("summary").split("bo", "blue")


def test_a_character_with_no_side_does_not_split_as_published():
    with refused("Only an ally"):
        indebted(splitting="published").stake("ann", "blue", 2).to_turn("bo").split("bo", "blue")


@both_presets
def test_a_schism_takes_the_smallest_pieces_and_as_much_debt_to_an_unclaimed_side(preset):
    comic = indebted(claims=["blue"], preset=preset).stake("ann", "blue", 3, "Love")
    blue, _, green = comic.break_away("ann", "blue", 2).scene.card(1).sides
    assert (comic.dice(), comic.ally("ann")) == ("2 v 1 v 2 1", "green")
    assert (blue.staked, green.stakes, green.claimant) == (1, (Stake(1, "Love", 2),), None)


def test_a_schism_needs_the_characters_own_stake():
    with refused("stake it on that side first"):
        indebted().break_away("ann", "blue")
    with refused("stake it on that side first"):
        indebted().stake("ann", "blue").break_away("ann", "blue", 2)


def test_a_character_breaks_away_once_a_conflict():
    with refused("once a conflict"):
        indebted().stake("ann", "blue").break_away("ann", "blue").break_away("ann", "green")


def test_a_conflict_has_at_most_four_sides():
    comic = indebted("5 v 4 v 1").stake("ann", "blue").break_away("ann", "blue")
    with refused("at most 4 sides"):
        comic.to_turn("bo").stake("bo", "red").break_away("bo", "red")


def test_after_a_schism_the_answers_are_for_the_new_side_whoever_claims_the_old():
    comic = indebted(claims=["blue"]).stake("ann", "blue", 1, "Love").break_away("ann", "blue", 1)
    asked = prompt(GAME.view(comic.state, SEATS["ann"]))
    assert "You are losing, 2 to 3" in asked.question
    ours = [each.move.spot.side for each in asked.choices if "for your side" in each.text]
    assert set(ours) == {"green"}


def test_no_answer_stakes_on_a_side_that_the_player_has_not_chosen():
    comic = acting("1 v 1", by="bo", ann={"Love": 3}).to_turn("ann").throw("ann", "red", "Shy", 2)
    asked = prompt(GAME.view(comic.do("ann", "reject").state, SEATS["ann"]))
    assert [each.text for each in asked.choices] == ["Leave it at that"]
