import pytest

from tableside.kit import Malformed, Refusal
from tableside.table.compose import FEATURES
from tableside.table.core import deciding
from tableside.table.core.entries import decode, encode
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow
from tableside.table.features.archives import importing
from tableside.table.features.consent.feature import proposals
from tableside.table.features.deadlines import clocks
from tableside.table.features.deadlines.state import Clocks, TimeRanOut
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.support.archives import packed
from tests.support.clock import clock  # noqa: F401
from tests.support.sitting import Sitting, log_of
from tests.table.evening import hand, in_round_one, seat

HOUR = 3600
pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def wait(request):
    """Let time pass at a table. Returns the entries that it causes."""

    def wait(sitting, seconds):
        request.getfixturevalue("clock").now += seconds
        sitting.table, made = deciding.follow_up(sitting.table, sitting.chance)
        entries = [each.entry for each in made]
        sitting.entries += entries
        return entries

    return wait


def an_hour_a_move():
    sitting = in_round_one()
    sitting.request("Gina", "set_deadline", minutes=60)
    return sitting


def test_there_is_no_deadline_until_one_is_set_or_after_it_is_turned_off(wait):
    sitting = in_round_one()
    assert not wait(sitting, 1000 * HOUR)
    assert not any(entry.clocks for entry in sitting.entries)
    sitting.request("Gina", "set_deadline", minutes=2160)
    assert sitting.log()[-1] == "Each move is due within 1 day and 12 hours."
    sitting.request("Gina", "set_deadline", minutes=0)
    assert not wait(sitting, 1000 * HOUR)


def test_only_the_gm_or_host_sets_it_and_within_limits():
    sitting = in_round_one()
    with pytest.raises(Refusal, match="sets the deadline"):
        sitting.request("Ann", "set_deadline", minutes=5)
    for minutes in (-1, 43201, "soon"):
        with pytest.raises(Malformed, match="inutes"):
            sitting.request("Gina", "set_deadline", minutes=minutes)


def test_a_bot_takes_the_turn_and_neither_chat_nor_other_moves_delay_it(wait):
    sitting = an_hour_a_move()
    assert not wait(sitting, HOUR - 1)
    sitting.move("Ann")
    sitting.request("Bo", "say", text="Nearly there")
    cards = len(hand(sitting, "Bo"))
    assert [entry.seat for entry in wait(sitting, 1)] == [2]
    assert len(hand(sitting, "Bo")) == cards - 1
    assert "Time ran out for Bo, so a bot takes this turn." in sitting.log()
    assert seat(sitting, 2) == ("Bo", "Bo")
    assert not wait(sitting, HOUR - 1)
    assert [entry.seat for entry in wait(sitting, 1)] == [0]


def test_a_pause_keeps_the_time_that_was_left(wait):
    sitting = an_hour_a_move()
    wait(sitting, HOUR - 10)
    sitting.request("Bo", "pause")
    assert not wait(sitting, 50 * HOUR)
    sitting.request("Bo", "resume")
    assert not wait(sitting, 9)
    assert len(wait(sitting, 1)) == 2


def test_it_rests_once_everyone_has_missed_a_move_and_wakes_with_the_next(wait):
    sitting = an_hour_a_move()
    assert [len(wait(sitting, HOUR)) for _ in range(4)] == [2, 1, 0, 0]
    assert sitting.view("Ann").clocks.resting
    sitting.move("Ann")
    assert not wait(sitting, HOUR - 1)
    assert [entry.seat for entry in wait(sitting, 1)] == [2]


def test_it_rests_after_many_missed_moves_even_if_someone_was_never_asked(wait, monkeypatch):
    monkeypatch.setattr(clocks, "MOST_MISSED", 2)
    sitting = an_hour_a_move()
    assert [len(wait(sitting, HOUR)) for _ in range(2)] == [2, 0]


def test_an_unanswered_request_lapses(wait):
    sitting = an_hour_a_move()
    sitting.move("Ann")
    sitting.move("Bo")
    sitting.request("Ann", "take_back")
    state = sitting.table.state
    assert proposals(sitting.table)
    lapse, *_ = wait(sitting, HOUR)
    assert not proposals(sitting.table)
    assert "Time ran out before the request was agreed, so it lapses." in sitting.log()
    assert (
        follow(empty_table("t", sitting.game, FEATURES), sitting.entries[: lapse.seq]).state
        == state
    )


def test_a_faulty_bot_is_reported_and_tried_again_only_at_the_next_deadline(wait, monkeypatch):
    sitting = an_hour_a_move()
    sitting.move("Ann")
    monkeypatch.setattr(type(sitting.game), "bot", lambda *_: 1 / 0)
    assert [len(wait(sitting, seconds)) for seconds in (HOUR, 1, HOUR)] == [1, 0, 1]
    assert sitting.log()[-1] == "Time ran out for Bo, but a bot could not make the move."


@pytest.mark.parametrize(
    ("game", "outcomes"),
    [("deeds", {"bot"}), ("capes", {"bot", "covered", "passed"}), ("bastard", {"bot", "covered"})],
)
def test_any_wait_in_any_game_can_run_out(wait, monkeypatch, game, outcomes):
    sitting = Sitting.of_people(game, 3)
    host = sitting.table.roster.name(1)
    for name in ("Ann", "Bo", "Cy") if sitting.game.gm_title else ():
        sitting.move(name)
    sitting.request(host, "set_deadline", minutes=60)
    for _ in range(80):
        if Clocks.of(sitting.table).between:
            next(sitting.play_on(1, boldness=0))
        elif Clocks.of(sitting.table).running:
            assert wait(sitting, HOUR)
        sitting.request(host, "say", text="Still here")
    lapses = [e for entry in sitting.entries for e in entry.table if isinstance(e, TimeRanOut)]
    assert {lapse.outcome for lapse in lapses} - {"kept"} == outcomes
    assert {lapse.person for lapse in lapses} == sitting.table.roster.holders()

    monkeypatch.setattr(type(sitting.game), "waiting_on", None)  # Applying must not ask.
    stored = [decode(sitting.table, encode(entry)) for entry in sitting.entries]
    assert Clocks.of(follow(empty_table("t", sitting.game, FEATURES), stored)) == Clocks.of(
        sitting.table
    )


def test_an_import_starts_the_clocks_again(request):
    sitting, time = an_hour_a_move(), request.getfixturevalue("clock")
    archive = packed(log_of(sitting.table, sitting.entries))
    time.now += 100 * HOUR
    assert importing.unpack(archive, FEATURES).append.due == time.now + HOUR


def test_the_page_says_whose_move_is_due_and_when():
    sitting = an_hour_a_move()
    sitting.move("Ann")
    ann, bo = (
        Screen(Drawn(sitting.game, web_features()), sitting.person(name)).page(sitting.table)[
            "page"
        ]["due"]
        for name in ("Ann", "Bo")
    )
    assert "Your move is due by" in bo
    assert "has until" in ann
    assert all("2027-01-15T09:00:00+00:00" in page for page in (ann, bo))
