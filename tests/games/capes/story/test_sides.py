"""Whose side the answers speak for, in scenes of the players' own."""

from tableside.games.capes.conflicts import Stake
from tableside.games.capes.game import GAME
from tableside.kit import replace
from tests.games.capes.playing import SEATS, Comic, acting


def asked(comic, who):
    return GAME.prompt(GAME.view(comic.state, SEATS[who])).choices


def test_someone_with_no_side_is_offered_both_by_name():
    comic = Comic(3).frame().pick().lay("1 v 1", by="cy").to_turn("ann")
    blue, red, *_ = choices = asked(comic, "ann")
    assert (blue.text.endswith("it happen"), red.text.endswith("to stop it")) == (True, True)
    assert (blue.move.spot.side, red.move.spot.side) == ("blue", "red")
    comic.throw("ann", "blue", "Shy", 3)
    assert asked(comic, "ann")[0].takes == "Blue is winning, 3 to 1"
    reactions = asked(comic.do("ann", "accept"), "bo")
    assert reactions[0].takes.startswith("Roll Blue's 3 again")
    assert not any("your" in each.text + each.takes for each in (*choices, *reactions))


def test_an_ally_stays_on_a_side_that_another_has_claimed():
    comic = Comic(3).frame().pick().lay("1 v 1", by="cy").to_turn("ann")
    comic.roll("ann", "blue", "Shy", 4).no_reactions()
    comic.end_page().to_turn("ann")
    comic.state = comic.state.with_side(1, "blue", claimant=SEATS["cy"])
    own = asked(comic, "ann")[0]
    assert (own.text.endswith("for your side"), own.move.spot.side) == (True, "blue")


def test_nobody_is_led_to_pay_for_a_first_conflict():
    comic = Comic(3).give("ann", 2).frame().pick()
    (answer,) = asked(comic, "ann")
    assert (answer.text, answer.move.idle) == ("Go on to actions", True)


def test_the_winner_of_a_players_own_conflict_is_asked_for_words():
    comic = Comic(3).frame().pick().lay("5 v 1", by="cy")
    comic.state = comic.state.with_side(1, "blue", claimant=SEATS["ann"])
    comic.state = comic.state.with_scene(phase="resolution", turn=None)
    asking = GAME.prompt(GAME.view(comic.state, SEATS["ann"]))
    assert ("you say how it ends" in asking.question, list(asking.choices)) == (True, [])


def test_someone_with_no_roll_to_make_is_told_why():
    comic = Comic(3).frame().pick().lay("6 v 6", by="cy").to_turn("ann")
    assert "No unused trait" in asked(comic, "ann")[0].takes


def test_a_stake_made_before_acting_is_followed_by_the_offer_to_split():
    comic = Comic(3).frame().pick().lay("6 v 1", by="ann").to_turn("ann")
    assert "Splits your 6" not in str(asked(comic, "ann"))
    comic.state = comic.state.with_side(1, "blue", stakes=(Stake(1, "Justice", 2),))
    assert "Splits your 6" in str(asked(comic, "ann"))


def test_no_answer_is_hopeless_against_two_sides():
    comic = Comic(3).frame().pick().lay("1 v 3 v 3", by="ann").to_turn("ann")
    chances = [each.chance for each in asked(comic, "ann")]
    assert any(chances) and 0 not in chances


def test_the_claims_on_an_event_name_their_sides():
    comic = Comic(3).frame().pick().lay("1 v 1", by="cy")
    comic.state = comic.state.with_scene(conflicts=(replace(comic.scene.card(1), kind="event"),))
    first, second, *_ = asked(comic, comic.up)
    assert (first.text[-8:], second.text[-7:]) == ("for Blue", "for Red")


def test_someone_who_broke_away_is_told_how_their_new_side_stands():
    comic = acting("6 v 3", claims=["blue"], ann={"Hope": 1}).stake("ann", "blue")
    comic.do("ann", "break_away", spot={"conflict": 1, "side": "blue", "die": 0})
    accept, _ = asked(comic.throw("ann", "green", "Nova", 5), "ann")
    assert accept.takes == "You are winning, 5 to 3"
