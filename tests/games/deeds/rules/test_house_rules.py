import pytest

from tableside.kit.refusal import Faults
from tests.games.deeds.playing import Party, deal, refused


def test_the_goal_for_each_hero_can_change():
    assert Party("ann", "bo", goal_per_player=5).frame().scene.framing.target == 10


def test_the_gms_own_goal_beats_the_option_for_one_scene():
    party = Party("ann", "bo", goal_per_player=5)
    assert party.frame(target=0).scene.framing.target == 0
    assert party.finish().frame().scene.framing.target == 10


@pytest.mark.parametrize(("floor", "progress"), [(None, -1), (0, 1)])
def test_a_floor_applies_after_every_card(floor, progress):
    scene = deal(mood="dastardly", ann="9C", bo="9D", progress_floor=floor)
    assert scene.play("ann", "9C").play("bo", "9D").progress == progress


def test_sending_back_a_failure_refunds_only_what_the_floor_let_it_cost():
    scene = deal(mood="dastardly", ann="9C", bo="9D", progress_floor=0)
    scene.play("bo", "9D").play("ann", "9C")
    assert scene.do("gm", "send_back", seat=1).progress == 1


def test_sending_back_a_card_after_a_correction_stays_on_the_floor():
    scene = deal(mood="dastardly", ann="9D", progress_floor=0).play("ann", "9D")
    scene.correct(0)
    assert scene.do("gm", "send_back", seat=1).progress == 0


def test_players_act_in_any_order_by_default():
    scene = deal(mood="calm", ann="2C", bo="2C")
    assert list(scene.waiting()) == ["ann", "bo"]
    assert list(scene.play("bo", "2C").waiting()) == ["ann"]


def test_players_can_be_held_to_the_order_of_their_seats():
    scene = deal(mood="calm", ann="2C", bo="2C", cy="2C", turn_order="seats")
    with refused("Ann plays before you"):
        scene.play("bo", "2C")
    assert list(scene.play("ann", "2C").play("bo", "2C").waiting()) == ["cy"]
    assert list(scene.do("gm", "send_back", seat=1).waiting()) == ["ann"]


def hands(party, scenes):
    for _ in range(scenes):
        yield from party.frame().hand("ann")
        party.finish()


def test_a_deck_is_whole_for_every_scene_by_default():
    assert len(set(hands(Party("ann"), 10))) < 50


def test_a_running_deck_deals_fifty_cards_once_each_and_is_then_whole_again():
    party = Party("ann", reshuffle="empty")
    assert len(set(hands(party, 10))) == 50
    assert len(set(hands(party, 10))) == 50


def test_an_abandoned_scene_keeps_out_only_the_cards_that_were_played():
    scene = deal(mood="calm", ann="2C", reshuffle="empty").play("ann", "2C").do("gm", "abandon")
    assert scene.board.member(1).out == ("2C",)


@pytest.mark.parametrize(
    "option",
    [{"goal_per_player": 0}, {"progress_floor": 3}, {"turn_order": "age"}, {"reshuffle": "never"}],
    ids=str,
)
def test_a_value_that_an_option_does_not_have_is_refused_by_name(option):
    with pytest.raises(Faults, match=next(iter(option))):
        Party(**option)
