import pytest

from tableside.games.capes.rules.introducing import MOST_CONFLICTS
from tests.games.capes.playing import acting, opening
from tests.support.refusals import refused

FEUD = {"character": 1, "drive": "Love"}


def with_exemplar(comic, name="Bane"):
    return comic.do("ann", "name_exemplar", exemplar=name, conflict="Bane comes home", **FEUD)


@pytest.mark.parametrize("kind", ["goal", "event"])
def test_a_new_conflict_has_two_sides_that_each_show_one(kind):
    comic = acting().introduce("ann", kind)
    assert (comic.dice(), comic.scene.card(1).kind, comic.ally("ann")) == ("1 v 1", kind, None)


@pytest.mark.parametrize(
    ("dice", "control"),
    [
        ("3 v 2", "blue"),
        ("5 v 3 3", "red"),
        ("4 v 2 2", None),
        ("4 v 4 v 1", None),
        ("3 v 3 v 4", "green"),
    ],
)
def test_only_the_strictly_highest_total_has_control(dice, control):
    side = acting(dice).scene.card(1).control
    assert (side and side.colour) == control


def test_a_conflict_needs_words_and_room():
    with refused("Say what"):
        acting().do("ann", "introduce", kind="goal", text="")
    with refused(f"holds {MOST_CONFLICTS} conflicts"):
        acting(*["1 v 1"] * MOST_CONFLICTS).introduce("ann")


def test_a_goal_cannot_be_vetoed():
    with refused("Only a new Event"):
        acting().introduce("ann", "goal").do("bo", "veto")


def test_an_event_waits_for_every_other_person_and_for_no_bot():
    comic = acting(players=4, bots=["di"]).introduce("ann", "event")
    assert list(comic.waiting()) == ["bo", "cy"]
    with refused("may still be vetoed"):
        comic.do("bo", "let_stand").introduce("bo")
    with refused("already had your say"):
        comic.do("bo", "veto")
    assert comic.do("cy", "let_stand").waiting() == {"bo": "take an action"}


def test_an_event_that_has_stood_cannot_be_vetoed():
    with refused("Only a new Event"):
        acting().introduce("ann", "event").do("bo", "let_stand").do("bo", "veto")


def test_one_veto_removes_the_event_and_returns_the_action():
    comic = acting(players=3).introduce("ann", "event").do("cy", "veto")
    assert (comic.scene.conflicts, comic.waiting()) == ((), {"ann": "take an action"})


def test_a_veto_returns_the_token_that_paid_for_the_event():
    comic = opening(ann={"tokens": 1}).introduce("ann", "event").do("bo", "veto")
    assert (comic.tokens("ann"), comic.waiting()) == (1, {"ann": "spend a token, or pass"})


def test_a_vetoed_bought_action_is_not_paid_for_again():
    comic = acting("1 v 1", ann={"tokens": 1}).do("ann", "pass").do("bo", "pass")
    comic.do("ann", "buy_action").introduce("ann", "event").do("bo", "veto")
    assert comic.waiting() == {"ann": "take an action"}


def test_an_action_is_vetoed_only_once():
    comic = acting().do("ann", "introduce", kind="event", text="The dam bursts").do("bo", "veto")
    with refused("has just been vetoed"):
        comic.do("ann", "introduce", kind="event", text="the dam  bursts.")
    comic.introduce("ann", "event")
    with refused("only once an action"):
        comic.do("bo", "veto")


@pytest.mark.parametrize("who", ["ann", "bo"])
def test_either_player_adds_an_exemplars_conflict_free_as_a_goal(who):
    comic = with_exemplar(acting()).do(who, "add_exemplar_conflict", **FEUD)
    assert (comic.scene.card(1).text, comic.scene.card(1).kind) == ("Bane comes home", "goal")
    assert comic.waiting() == {"ann": "take an action"}


def test_an_exemplars_conflict_comes_once_a_scene():
    comic = with_exemplar(acting()).do("ann", "add_exemplar_conflict", **FEUD)
    with refused("once a scene"):
        comic.end_page().to_actions().do("bo", "add_exemplar_conflict", **FEUD)
    comic.vote("end", "ann", "bo").frame().pick().do("ann", "add_exemplar_conflict", **FEUD)


def test_an_exemplars_conflict_needs_both_characters_and_one_of_their_players():
    with refused("both characters in the scene"):
        with_exemplar(acting(), "Dana").do("ann", "add_exemplar_conflict", **FEUD)
    with refused("one of them yours"):
        with_exemplar(acting(players=3)).do("cy", "add_exemplar_conflict", **FEUD)


def test_an_exemplars_conflict_comes_between_actions():
    for comic in (opening("1 v 1"), acting("1 v 1").roll("ann", "red", "Shy", 2)):
        with refused("between two actions"):
            with_exemplar(comic).do("bo", "add_exemplar_conflict", **FEUD)


def test_an_exemplar_is_another_member_of_the_cast_named_for_a_drive():
    with refused("somebody else"):
        with_exemplar(acting(), "Arc")
    with refused("not in the cast"):
        with_exemplar(acting(), "Nobody")
    with refused("Arc has no Fear Drive"):
        acting().do(
            "ann", "name_exemplar", character=1, drive="Fear", exemplar="Bane", conflict="x"
        )


@pytest.mark.parametrize(
    ("typed", "kept"), [("It sinks.", "It sinks"), ("Or else...", "Or else...")]
)
def test_a_conflict_typed_with_a_full_stop_is_quoted_without_it(typed, kept):
    assert acting().do("ann", "introduce", kind="goal", text=typed).scene.card(1).text == kept
