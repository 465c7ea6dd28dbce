"""Playing a card, and sending one back."""

import pytest

from tableside.games.deeds.cards import DECK, VALUE
from tests.games.deeds.playing import Party, deal, refused

HAND = "9D 6C 7C KS 2H"


def test_a_card_of_the_mood_succeeds_without_spending_a_trait():
    scene = deal(mood="dastardly", ann=HAND).play("ann", "9D")
    assert scene.progress == 1
    assert scene.fresh_traits("ann") == 8


def test_a_card_of_the_mood_spends_no_trait_even_if_one_is_named():
    scene = deal(mood="heroic", ann=HAND).play("ann", "2H", "Nimble")
    assert scene.progress == 2
    assert scene.fresh_traits("ann") == 8


def test_a_trait_that_scores_the_cards_value_succeeds_and_is_spent():
    scene = deal(mood="dastardly", ann=HAND).play("ann", "6C", "Nimble")
    assert scene.progress == 1
    assert scene.fresh_traits("ann") == 7
    assert scene.log[-1] == "Super Ann plays 6♣, succeeds with Nimble 6: +1. Progress 1."


def test_a_trait_that_is_too_low_is_refused_and_the_card_stays_in_hand():
    scene = deal(mood="dastardly", ann=HAND)
    with refused("Nimble scores 6, and 7♣ is worth 7."):
        scene.play("ann", "7C", "Nimble")
    assert "7C" in scene.hand("ann")


def test_a_player_may_choose_to_fail_though_they_could_follow_suit():
    scene = deal(mood="dastardly", ann=HAND).play("ann", "7C")
    assert scene.progress == -2
    assert scene.fresh_traits("ann") == 8


@pytest.mark.parametrize("card", ["AS", "KS", "QS", "JS"])
def test_any_fresh_trait_covers_an_ace_or_a_court_card(card):
    assert deal(mood="dastardly", ann=card).play("ann", card, "Witty").progress == 1


def test_a_deck_has_52_cards_and_the_numbered_ones_are_worth_their_number():
    assert len(set(DECK)) == 52
    assert sorted(VALUE.values()) == sorted([1, 1, 1, 1, *range(2, 11)] * 4)
    assert (VALUE["2H"], VALUE["10C"]) == (2, 10)


@pytest.mark.parametrize(
    ("mood", "suit", "other", "success", "failure"),
    [
        ("calm", "9C", "2H", 1, 0),
        ("suspenseful", "9S", "2H", 1, -1),
        ("dastardly", "9D", "2H", 1, -2),
        ("heroic", "9H", "2C", 2, -1),
    ],
)
def test_each_mood_has_its_suit_and_its_stakes(mood, suit, other, success, failure):
    assert deal(mood, ann=suit).play("ann", suit).progress == success
    assert deal(mood, ann=other).play("ann", other, "Wise").progress == success
    assert deal(mood, ann=other).play("ann", other).progress == failure


def test_the_rounds_mood_counts_and_not_the_scenes():
    scene = deal(mood="dastardly", ann=HAND).play("ann", "9D").turn("heroic")
    assert scene.play("ann", "2H").progress == 3


def test_a_spent_trait_is_refused_until_the_next_scene():
    scene = deal(mood="dastardly", ann=HAND).play("ann", "6C", "Nimble").turn("dastardly")
    with refused("Nimble is spent"):
        scene.play("ann", "KS", "Nimble")
    assert scene.finish().frame().fresh_traits("ann") == 8


def test_each_hero_has_a_deck_and_traits_of_their_own():
    scene = deal(mood="dastardly", ann=HAND, bo=HAND)
    assert scene.play("ann", "6C", "Nimble").play("bo", "6C", "Nimble").progress == 2


def test_a_player_plays_one_card_a_round_from_their_own_hand_and_draws_none():
    scene = deal(mood="calm", ann=HAND, bo="AH")
    with refused("A♥ is not in your hand"):
        scene.play("ann", "AH")
    scene.play("ann", "9D")
    with refused("already played"):
        scene.play("ann", "6C")
    assert scene.play("bo", "AH").turn().hand("ann") == ("6C", "7C", "KS", "2H")


def test_no_card_is_played_before_a_mood_is_up():
    party = Party("ann")
    with refused("No scene is in play"):
        party.play("ann", "AS")
    with refused("Wait for the GM"):
        party.frame().play("ann", party.hand("ann")[0])


def test_a_card_chosen_under_an_earlier_mood_is_refused():
    scene = deal(mood="calm", ann=HAND).play("ann", "6C").turn()
    with refused("The mood has changed"):
        scene.do("ann", "play", card="7C", round=1)


def test_a_card_sent_back_returns_with_its_trait_and_its_progress():
    scene = deal(mood="dastardly", ann=HAND, bo="3D").play("ann", "6C", "Nimble").play("bo", "3D")
    scene.do("gm", "send_back", seat=1)
    assert sorted(scene.hand("ann")) == sorted(HAND.split())
    assert (scene.progress, scene.fresh_traits("ann")) == (1, 8)
    assert scene.waiting() == {"ann": "play a card"}


def test_a_card_cannot_be_sent_back_once_the_next_mood_is_up():
    scene = deal(mood="calm", ann=HAND).play("ann", "6C").turn()
    with refused("Only a card from this round"):
        scene.do("gm", "send_back", seat=1)


def test_the_last_card_of_a_scene_can_be_sent_back_before_the_tally():
    scene = deal(mood="calm", ann=HAND).play_out().do("gm", "send_back", seat=1)
    assert scene.hand("ann") == ("2H",)


def test_sending_back_the_same_card_twice_does_not_catch_its_replacement():
    scene = deal(mood="calm", ann=HAND).play("ann", "6C").do("gm", "send_back", seat=1, card="6C")
    with refused("no longer on the table"):
        scene.play("ann", "7C").do("gm", "send_back", seat=1, card="6C")


def test_a_correction_outlasts_a_card_sent_back():
    scene = deal(mood="calm", ann=HAND).play("ann", "6C")
    scene.correct(5)
    assert scene.do("gm", "send_back", seat=1).progress == 4
