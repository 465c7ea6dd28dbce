import pytest

from tableside.games.capes.conflicts import Conflict, Side, Spot
from tableside.games.capes.events import (
    ConflictEnded,
    DieSet,
    Gloated,
    InspirationMoved,
    Rolled,
    TokensMoved,
)
from tableside.games.capes.game import GAME
from tableside.games.capes.state import Throw
from tableside.kit.story import Voice
from tests.games.capes.playing import acting
from tests.games.capes.story.evenings import fiction, play_until, solo


def told(event):
    (line,) = GAME.tell(acting("1 v 3").state, event)
    return line.text


def test_control_is_told_as_it_was_recorded():
    comic = acting("1 v 3").roll("ann", "blue", "Shy", 5)
    assert "Blue's 1 becomes 5. That left Blue ahead, 5–3." in comic.log
    assert told(DieSet(Spot(1, "blue"), 5, (4, 4))).endswith("That left nobody ahead, 4–4.")


def test_an_older_event_is_told_without_what_it_did_not_record():
    assert told(DieSet(Spot(1, "blue"), 5)) == "Blue's 1 becomes 5."
    assert told(ConflictEnded(1, "won", 2)) == "Bo wins “Goal 1”."
    assert told(TokensMoved(2, 2, "given")) == "Bo is handed 2 Story Tokens."
    assert told(InspirationMoved(1, 0, 3)) == "Ann gains a rank 3 Inspiration."


def test_a_goal_that_red_wins_is_told_as_stopped():
    assert told(ConflictEnded(1, "won", 2, "red")) == "Bo stops “Goal 1”."


def test_a_side_that_broke_away_from_a_barred_one_does_not_break_the_code():
    free, barred = (
        Conflict(1, "goal", "The city falls", 1, sides, offshoots=("blue",))
        for code in (False, True)
        for sides in [(Side("blue", under_code=code), Side("red"), Side("green"))]
    )
    assert (free.told_as("green"), barred.told_as("green")) == ("blue", "red")


@pytest.mark.parametrize(
    ("kind", "how"), [("goal", "Now it comes to this"), ("event", "Something is coming")]
)
def test_a_players_own_conflict_is_introduced_and_then_left_unquoted_until_it_ends(kind, how):
    sitting = solo(bots=1)
    sitting.move("Ann", {"type": "begin"})
    play_until(
        sitting,
        lambda s: (
            s.scene
            and s.scene.phase == "actions"
            and not s.scene.reactions
            and s.scene.turn
            and not s.scene.turn.acted
        ),
    )
    sitting.move("Ann", {"type": "introduce", "kind": kind, "text": "Stop the tram"})
    play_until(sitting, lambda state: state.scenes > 1)
    first, *rest = (line for line in fiction(sitting) if "Stop the tram" in line)
    assert first == f"{how}: Stop the tram."
    assert len(rest) <= 1


def test_a_roll_has_a_chip_with_its_die_and_then_one_with_the_score():
    state = acting("1 v 3").state
    (rolled,) = GAME.tell(state, Rolled(Throw(1, 1, Spot(1, "blue"), 5), "Shy"))
    (kept,) = GAME.tell(state, DieSet(Spot(1, "blue"), 5, (5, 3), "blue"))
    assert (rolled.chip, rolled.dice[0].shows) == ("Shy", 5)
    assert kept.chip == "Blue 1 → 5 · Blue leads 5–3"


def test_a_gloat_and_a_drop_are_in_the_story_when_nobody_puts_them_into_words():
    state = acting("5 v 2").state
    gloat, drop = (
        [line.text for line in GAME.storyteller.recount(state, state, event, Voice())]
        for event in (Gloated(1, "blue", (1,)), ConflictEnded(1, "dropped"))
    )
    assert gloat == ["“Goal 1”: a win is in reach, but the Code forbids it."]
    assert drop == ["“Goal 1”: it is left unsettled."]
