from tests.games.capes.playing import acting, spot
from tests.support.refusals import refused


def rolled(face=3, players=3, **options):
    return acting("1 v 1", players=players, **options).roll("ann", "blue", "Shy", face)


def test_every_other_player_is_asked_at_once_and_answers_in_any_order():
    comic = rolled()
    assert comic.waiting() == {"bo": "react or pass", "cy": "react or pass"}
    comic.react("cy", "Bold", 4).react("bo", "Grim", 2)
    assert (comic.dice(), comic.waiting()) == ("2 v 1", {"bo": "take an action"})


def test_a_reaction_needs_a_trait_of_the_dies_present_face():
    with refused("the die shows 4"):
        rolled().react("cy", "Bold", 4).react("bo", "Bold", 1)


def test_a_rejected_reaction_still_uses_the_trait_and_the_one_chance():
    comic = rolled().react("bo", "Nova", 6, "reject")
    assert (comic.dice(), comic.debt("bo"), comic.ally("bo")) == ("3 v 1", {"Pride": 1}, None)
    with refused("one reaction"):
        comic.react("bo", "Grim", 1)


def test_a_player_with_two_characters_still_reacts_once():
    comic = acting("1 v 1", players=3, ann={"tokens": 1}).do("ann", "bring", character=4)
    comic.to_turn("bo").roll("bo", "red", "Shy", 2)
    comic.do("ann", "react", 1, trait="Calm", character=4).do("ann", "accept")
    with refused("one reaction"):
        comic.do("ann", "react", 1, trait="Calm", character=1)


def test_a_reaction_allies_like_a_roll():
    comic = rolled().react("bo", "Bold", 1).react("cy", "Shy", 5)
    assert (comic.ally("bo"), comic.ally("cy")) == ("red", "blue")


def test_the_roller_reacts_only_as_published():
    with refused("not to your own roll"):
        rolled().react("ann", "Grim", 6)
    assert rolled(roller_reacts="published").react("ann", "Grim", 6).dice() == "6 v 1"


def test_an_accepted_roll_that_changes_nothing_still_draws_reactions():
    assert rolled(1).scene.reactions


def test_a_player_with_no_usable_trait_is_skipped():
    assert rolled(6).waiting() == {"bo": "take an action"}


def test_a_skipped_player_is_asked_once_the_die_falls_within_reach():
    comic = acting("1 v 1", players=4).roll("ann", "red", "Shy", 2).react("di", "Nova", 1)
    comic.to_turn("bo").roll("bo", "blue", "Shy", 5)
    assert list(comic.waiting()) == ["ann", "cy"]
    assert list(comic.react("cy", "Nova", 2).waiting()) == ["ann", "di"]


def test_one_who_passed_is_asked_again_only_if_the_face_changes():
    comic = rolled(players=4).do("bo", "decline").react("cy", "Bold", 3)
    assert list(comic.waiting()) == ["di"]
    assert comic.react("di", "Bold", 2).waiting() == {"bo": "react or pass"}


def test_the_window_closes_when_nobody_is_left_to_ask():
    comic = rolled().do("bo", "decline").do("cy", "decline")
    with refused("nothing to react to"):
        comic.react("cy", "Grim", 1)


def test_the_next_action_waits_for_the_reactions():
    with refused("Reactions are still open"):
        rolled().introduce("bo")


def test_a_player_can_ask_not_to_be_prompted_on_one_conflict():
    comic = acting("1 v 1", "1 v 1").do("bo", "mute", conflict=1)
    assert not comic.roll("ann", "blue", "Shy", 2).scene.reactions
    assert comic.to_turn("ann").roll("ann", "blue", "Calm", 2, on=2).scene.reactions
    comic.do("bo", "mute", conflict=1, muted=False).end_page().to_turn("ann")
    assert comic.roll("ann", "blue", "Bold", 3).scene.reactions


def test_an_answer_about_a_die_that_has_changed_is_refused():
    comic = rolled().react("cy", "Bold", 2)
    with refused("it shows 2 now"):
        comic.do("bo", "decline", face=3)
    with refused("Reactions to that roll have closed"):
        comic.do("bo", "react", 1, trait="Grim", spot=spot("red"))
