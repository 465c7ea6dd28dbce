import asyncio

import pytest

from tableside.games import find_game
from tableside.kit import Chance, Record, replace
from tableside.kit.growth import growth
from tableside.table.core import history
from tableside.table.core.drafts import Draft
from tableside.table.features.edits.rewording import Reworded
from tableside.table.features.previously import sessions
from tableside.table.features.previously.sessions import BREAK
from tests.support import clock as clocks
from tests.support.replays import replayer_of
from tests.support.sitting import Sitting

clock = clocks.clock


def previously(sitting, now):
    resting = sessions.is_resting(sitting.table.story, now)
    return asyncio.run(replayer_of(sitting.entries).summary(sitting.table, resting))


def until(sitting, is_wanted):
    """Play until a line that is wanted has been told."""
    seen = sitting.table.version
    for _ in sitting.play_on(3000, 0):
        if any(is_wanted(x) for p in sitting.table.story if p.seq > seen for x in p.lines):
            return sitting
    raise AssertionError("It was never told.")


def settled(game, players=3):
    return until(Sitting.of_people(game, players, 1), lambda line: line.result)


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_a_break_ends_a_session_and_later_play_leaves_its_words_alone(clock, game):
    sitting = settled(game)
    assert previously(sitting, clock.now + BREAK - 1) is None
    clock.now += BREAK
    last, mark = (
        previously(sitting, clock.now),
        sessions.last_opening(sitting.table.story, clock.now),
    )
    assert last.text and mark == sitting.table.version + 1
    sitting.request("Ann", "say", text="Sorry I am late")
    assert previously(sitting, clock.now) == last
    assert previously(sitting.play(2, 0), clock.now) == last
    assert sessions.last_opening(sitting.table.story, clock.now) >= mark


def test_a_table_that_plays_by_post_has_no_session_for_each_move(clock):
    sitting = Sitting.of_people("deeds", 1, 1)
    for _ in sitting.play_on(6, 0):
        clock.now += 2 * BREAK
        assert previously(sitting, clock.now) is None


def test_a_games_own_session_ends_with_the_advancement_that_it_earned(clock):
    sitting = settled("deeds", 1)
    sitting.move("Gina", {"type": "end_session"})
    sitting.move("Ann", next(m for m in sitting.view("Ann").moves if "Raise" in type(m).__name__))
    between = previously(sitting, clock.now)
    until(sitting, lambda line: line.tone == "scene")
    assert f"{sitting.table.state.board.hero_name(1)} raised " in between.text
    assert previously(sitting, clock.now) == between
    assert sessions.last_opening(sitting.table.story, clock.now) == sitting.table.version


def test_a_new_name_is_one_of_a_sessions_changes(clock):
    sitting = settled("deeds", 1)
    was = sitting.table.state.board.hero_name(1)
    sitting.move("Gina", {"type": "end_session"})
    sitting.move("Ann", {"type": "retell", "name": "Lady Ballast"})
    assert f"{was} is now called Lady Ballast." in previously(sitting, clock.now).text


def test_what_was_taken_back_is_left_out(clock):
    sitting = settled("deeds", 1)
    sitting.move("Gina", {"type": "end_session"})
    sitting.move("Ann", next(m for m in sitting.view("Ann").moves if "Raise" in type(m).__name__))
    sitting.request("Ann", "narrate", text="She trains all night.")
    clock.now += BREAK
    assert " raised " in previously(sitting, clock.now).text
    sitting.request("Ann", "take_back")
    assert any(passage.undoes for passage in sitting.table.story)
    assert " raised " not in previously(sitting, clock.now).text


def test_a_tap_ends_a_session_once_and_open_conflicts_are_named(clock):
    sitting = Sitting.of_people("capes", 3, 1)
    while not (sitting.table.state.scene and sitting.table.state.scene.conflicts):
        sitting.play(1, 0)
    sitting.request(sitting.table.roster.name(1), "start_session")
    last = previously(sitting, clock.now)
    assert f"in the balance: “{sitting.table.state.scene.conflicts[0].text}”" in last.text
    sitting.request(sitting.table.roster.name(1), "start_session")
    assert previously(sitting, clock.now) == last
    sitting.request("Ann", "narrate", text="Good evening.")
    sitting.request(sitting.table.roster.name(1), "start_session")
    assert previously(sitting, clock.now) == last
    assert "new session" not in str(history.story(sitting.table.story))


def test_a_winners_words_are_quoted_until_they_are_withdrawn(clock):
    sitting = Sitting.of_people("capes", 3, 1)
    while True:
        name = sitting.due()[0]
        move = sitting.game.bot(sitting.view(name).view, sitting.chance)
        if type(move).__name__ == "Resolve":
            break
        sitting.move(name, move)
    said = sitting.move(name, move, narration="The bridge holds.")
    sitting.request("Ann", "whisper", to=2, text="I cut the cable.")
    clock.now += BREAK
    text = previously(sitting, clock.now).text
    assert "The bridge holds." in text and "cable" not in text
    sitting.land(Draft(said.by, [Reworded(said.seq, "narration")]))
    assert "The bridge holds." not in previously(sitting, clock.now).text


def test_a_grinders_level_scars_and_gear_are_told_without_the_numbers_that_follow():
    game = find_game("bastard")
    was = game.random_character(Chance(1))
    now = replace(was, level=1, health=was.health + 2, scars=("A limp",), gear=("a rope",))
    assert game.growth(was, now) == ["reached level 1", "was scarred (A limp)", "gained a rope"]


def test_any_games_character_is_described_from_its_fields():
    class Knight(Record):
        name: str
        honour: int
        kit: tuple[str, ...]

    words = growth(Knight("Kay", 2, ("a lance",)), Knight("Kay", 3, ("a sword", "a horn")))
    assert list(words) == [
        "went from 2 to 3 honour",
        "gained a sword and a horn",
        "parted with a lance",
    ]


@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_a_session_can_be_read_as_soon_as_the_game_has_ended_it(clock, game):
    sitting = settled(game, 1)
    assert previously(sitting, clock.now) is None
    sitting.move("Gina", {"type": {"deeds": "end_session", "bastard": "close_session"}[game]})
    assert previously(sitting, clock.now).text
