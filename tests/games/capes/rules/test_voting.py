from tests.games.capes.playing import acting
from tests.support.refusals import refused


def test_a_vote_fails_once_a_majority_is_out_of_reach_and_can_be_called_again():
    comic = acting("1 v 1", players=3).vote("end", "ann").do("bo", "oppose", motion="end")
    assert comic.scene.votes
    with refused("already"):
        comic.vote("end", "bo")
    comic.do("cy", "oppose", motion="end")
    assert comic.log[-1] == "The vote to end the scene fails."
    assert comic.vote("end", "bo", "cy").scene is None


def test_a_majority_carries_a_vote_over_a_refusal():
    comic = acting("1 v 1", players=3).vote("end", "ann").do("bo", "oppose", motion="end")
    assert comic.vote("end", "cy").scene is None


def test_only_a_vote_that_was_called_can_be_refused():
    with refused("Nobody has called"):
        acting("1 v 1").do("bo", "oppose", motion="end")
