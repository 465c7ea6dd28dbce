"""Whose side the answers speak for, in scenes of the players' own."""

from tableside.games.capes.game import GAME
from tests.games.capes.playing import SEATS, Comic


def asked(comic, who):
    return GAME.prompt(GAME.view(comic.state, SEATS[who])).choices


def test_someone_with_no_side_is_offered_both_by_name():
    comic = Comic(3).frame().pick().lay("1 v 1", by="cy").to_turn("ann")
    blue, red, *_ = choices = asked(comic, "ann")
    assert (blue.text.endswith("for Blue"), red.text.endswith("for Red")) == (True, True)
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
