"""Framing a scene, its five rounds, and the tally."""

import pytest

from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.story.telling import _framing
from tableside.kit.chance import Chance
from tests.games.deeds.playing import Party, deal, refused


def suits(moods):
    return sorted(MOODS[mood].symbol for mood in moods)


def test_the_gm_announces_the_goal_the_stakes_and_the_mood():
    party = Party("ann", "bo").frame(success="A parade.", failure="A crater.", mood="heroic")
    assert party.log[-4:] == [
        "Scene 1: Save the city",
        "If the heroes win: A parade.",
        "If they lose: A crater.",
        "Mostly Heroic, with the suggested mood deck. "
        "Dealt in: Super Ann and Super Bo. Goal: 4 Progress.",
    ]
    assert (party.progress, len(party.hand("ann")), len(party.hand("bo"))) == (0, 5, 5)


@pytest.mark.parametrize(
    ("mood", "deck"),
    [("calm", "♣♣♣♠♠"), ("suspenseful", "♠♠♠♦♣"), ("dastardly", "♦♦♦♣♥"), ("heroic", "♥♥♥♠♠")],
)
def test_the_five_rounds_turn_up_the_suggested_deck(mood, deck):
    assert suits(Party("ann").frame(mood=mood).finish().scene.moods) == sorted(deck)


def test_the_mood_deck_is_shuffled():
    firsts = {
        Party("ann").frame(mood="dastardly").do("gm", "turn_mood", Chance(seed)).scene.moods[0]
        for seed in range(30)
    }
    assert firsts == {"dastardly", "calm", "heroic"}


def test_players_learn_only_that_the_gm_chose_the_two_extra_cards():
    party = Party("ann").frame(mood="calm", extras=["heroic", "calm"])
    assert suits(party.view("gm").mood_deck) == sorted("♣♣♣♣♥")
    assert party.view("ann").mood_deck == ()
    assert "the GM's own mood deck" in party.log[-1]


def test_choosing_the_suggested_cards_in_any_order_is_the_suggested_deck():
    party = Party("ann").frame(mood="dastardly", extras=["heroic", "calm"])
    assert party.scene.framing.suggested_deck


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"goal": " "}, "needs a goal"),
        ({"extras": ["calm"]}, "two more cards"),
        ({"extras": ["calm"] * 3}, "the limit is 2"),
        ({"seats": []}, "at least one hero"),
        ({"seats": [0, 1]}, "Only a player with a hero"),
        ({"seats": [5]}, "Only a player with a hero"),
    ],
)
def test_a_scene_that_cannot_be_played_is_refused(fields, reason):
    with refused(reason):
        Party("ann").frame(**fields)


def test_only_its_owner_sees_a_hand_and_the_gm_holds_none():
    scene = deal(mood="calm", ann="2C 3C 4C 5C 6C", bo="2H 3H 4H 5H 6H")
    assert scene.hand("ann") == ("2C", "3C", "4C", "5C", "6C")
    for other in ("bo", "gm", "a watcher"):
        assert "2C" not in repr(scene.view(other))
    with refused("The GM holds no cards"):
        scene.play("gm", "2C")


def test_the_suggested_mood_goes_round_and_follows_the_gms_last_choice():
    party = Party("ann")
    moods = [party.frame().finish().scene.framing.mood for _ in range(5)]
    assert moods == ["calm", "suspenseful", "dastardly", "heroic", "calm"]
    assert party.frame(mood="dastardly").finish().frame().scene.framing.mood == "heroic"


def test_the_next_mood_waits_for_every_card():
    scene = deal(mood="calm", ann="2C", bo="2C").play("ann", "2C")
    with refused("Bo has not played yet"):
        scene.turn()
    assert scene.play("bo", "2C").waiting() == {"gm": "turn up a mood"}


def test_a_mood_asked_for_twice_is_turned_up_once():
    scene = deal(mood="calm", ann="2C").play("ann", "2C")
    with refused("already up"):
        scene.do("gm", "turn_mood", round=1)


def test_there_is_no_sixth_round():
    scene = deal(mood="calm", ann="").play_out()
    assert scene.waiting() == {"gm": "tally the scene"}
    with refused("All five moods are up"):
        scene.turn()


def nine_after_round_four():
    """Three heroes, with a Dastardly round to come."""
    scene = deal(mood="dastardly", ann="3D 4D 6H 9S 7D", bo="3D 4D 6H 9S 8S", cy="3D 4D 7S 9S 8S")
    scene.play("ann", "3D").play("bo", "3D").play("cy", "3D").turn("dastardly")
    scene.play("ann", "4D").play("bo", "4D").play("cy", "4D").turn("heroic")
    scene.play("ann", "6H").play("bo", "6H").play("cy", "7S").turn("calm")
    scene.play("ann", "9S").play("bo", "9S").play("cy", "9S")
    assert scene.progress == 9
    return scene


def test_a_scene_is_not_won_early():
    scene = nine_after_round_four()
    with refused("after round five, never before"):
        scene.do("gm", "tally")
    with refused("Bo has not played yet"):
        scene.turn().play("ann", "7D").do("gm", "tally")


def test_three_heroes_win_on_six():
    scene = nine_after_round_four().finish()
    assert scene.scene.outcome == "won"
    assert scene.log[-1] == "The heroes win: 6 Progress against a goal of 6."


def test_three_heroes_lose_on_five_though_they_had_nine():
    scene = nine_after_round_four().play_out()
    scene.correct(5)
    assert scene.do("gm", "tally").scene.outcome == "lost"


def test_the_tally_tells_what_success_brings():
    party = Party("ann").frame(success="A parade.", failure="A crater.", target=-80)
    assert party.finish().log[-1] == "A parade."
    assert party.frame(success="A parade.", failure="A crater.", target=80).finish().log[-1] == (
        "A crater."
    )


def test_the_goal_counts_only_the_heroes_dealt_in():
    party = Party("ann", "bo", "cy").frame(seats=[3, 1]).turn()
    assert party.scene.framing.target == 4
    assert party.hand("bo") == ()
    assert list(party.waiting()) == ["ann", "cy"]


def test_a_player_who_joins_mid_scene_starts_in_the_next_one():
    scene = deal(mood="calm", ann="")
    scene.join("bo")
    with refused("You start in the next scene"):
        scene.play("bo", "2C")
    assert scene.finish().scene.framing.target == 2
    assert scene.frame().scene.framing.target == 4


def test_an_abandoned_scene_is_neither_won_nor_lost():
    scene = deal(mood="heroic", ann="2H").play("ann", "2H")
    with refused("Finish or abandon this scene first"):
        scene.frame()
    assert scene.do("gm", "abandon").scene.outcome == "abandoned"
    assert scene.hand("ann") == ()
    assert scene.waiting() == {"gm": "frame a scene"}


@pytest.mark.parametrize(
    ("move", "fields"),
    [
        ("frame", {"goal": "Mutiny"}),
        ("turn_mood", {}),
        ("send_back", {"seat": 1}),
        ("tally", {}),
        ("abandon", {}),
        ("end_session", {}),
    ],
)
def test_a_player_cannot_make_the_gms_moves(move, fields):
    with refused("Only the GM"):
        deal(mood="calm", ann="2C").play("ann", "2C").do("ann", move, **fields)


def test_a_gms_stakes_stay_in_sight_on_the_turn():
    board = Party("ann").frame(success="A parade.", failure="A crater.").board
    lines = _framing(board, board.this_scene.framing)
    assert [line.stays for line in lines if line.text.startswith("If ")] == [True, True]
