from tests.games.capes.playing import acting, opening
from tests.support.refusals import refused


def test_claims_start_with_the_starter_and_come_before_actions():
    comic = opening("1 v 1")
    with refused("It is Ann's turn"):
        comic.claim("bo", "red")
    with refused("claims come first"):
        comic.throw("ann", "blue", "Shy", 3)
    with refused("at the start of a page"):
        comic.to_actions().claim("ann", "blue")


def test_the_first_claim_is_free_and_each_further_one_costs_a_token():
    comic = opening("1 v 1", "1 v 1", "1 v 1", ann={"tokens": 1}).claim("ann", "blue")
    assert comic.tokens("ann") == 1
    comic.claim("bo", "red").claim("ann", "blue", on=2)
    assert (comic.tokens("ann"), comic.scene.phase) == (0, "actions")


def test_adding_a_conflict_during_claims_costs_a_token_and_keeps_the_free_claim():
    comic = opening("1 v 1", ann={"tokens": 1}).introduce("ann")
    with refused("costs a Story Token"):
        comic.introduce("bo")
    comic.do("bo", "pass").claim("ann", "blue", on=2)
    assert comic.tokens("ann") == 0


def test_a_side_has_one_claimant():
    with refused("Ann has claimed that side"):
        opening("1 v 1").claim("ann", "blue").claim("bo", "blue")


def test_nobody_claims_two_sides_of_one_conflict():
    comic = opening("1 v 1", ann={"tokens": 1}).claim("ann", "blue").do("bo", "pass")
    with refused("two sides"):
        comic.claim("ann", "red")


def test_a_side_that_is_not_there_cannot_be_claimed():
    with refused("no green side"):
        opening("1 v 1").claim("ann", "green")
    with refused("not on the table"):
        opening("1 v 1").claim("ann", "blue", on=2)


def test_claims_go_round_until_all_pass():
    comic = opening("1 v 1").do("ann", "pass").claim("bo", "red")
    assert comic.waiting() == {"ann": "claim a side, or pass"}
    assert comic.do("ann", "pass").scene.phase == "actions"


def test_claiming_allies_nobody():
    assert acting("1 v 1", claims=["blue"]).ally("ann") is None


def test_a_player_with_an_ally_claims_only_that_side():
    comic = acting("1 v 1").roll("ann", "blue", "Shy", 4).end_page()
    with refused("allied with"):
        comic.claim("ann", "red")
    comic.do("ann", "pass").claim("bo", "blue")


def test_a_player_with_allies_on_both_sides_claims_either():
    comic = acting("1 v 1", ann={"tokens": 1}).do("ann", "bring", character=3)
    comic.roll("ann", "blue", "Shy", 2, character=1).no_reactions()
    comic.pass_while(lambda: comic.scene.turn.acted).roll("ann", "red", "Shy", 3).end_page()
    assert [move.side for move in comic.offers("ann")[:2]] == ["blue", "red"]


def test_claims_are_cleared_with_the_page_and_the_next_is_free_again():
    comic = acting("1 v 1", claims=["blue", "red"]).end_page()
    assert [side.claimant for side in comic.scene.card(1).sides] == [None, None]
    comic.claim("ann", "red").claim("bo", "blue")
    assert [side.claimant for side in comic.scene.card(1).sides] == [2, 1]
