"""What deadlines and bots do, and never do, for someone who is away."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tableside.games.adventures import adventures_of
from tableside.games.bastard.events import Used
from tableside.games.bastard.pack import Pack
from tableside.games.capes import events as capes
from tableside.games.deeds.rules.advancing import RaiseScore
from tableside.kit import GM, Chance, Order
from tableside.table.compose import FEATURES
from tableside.table.core import deciding
from tableside.table.core.applying import apply_stored
from tableside.table.core.entries import decode, encode
from tableside.table.core.state import empty_table, plot_of
from tableside.table.core.telling import follow
from tableside.table.features.alerts.reviewing import REMINDER_SECONDS, review
from tableside.table.features.deadlines.state import Clock, Clocks, TimeRanOut
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.support.clock import clock  # noqa: F401
from tests.support.sitting import Sitting

DAY = 24 * 3600
GAMES = ("deeds", "capes", "bastard")


@pytest.fixture(autouse=True)
def days(clock):  # noqa: F811
    """Let days pass at a table. Returns the entries that they cause."""

    def days(sitting, many=1):
        start = len(sitting.entries)
        for _ in range(many):
            clock.now += DAY
            sitting.table, made = deciding.follow_up(sitting.table, sitting.chance)
            entries = [each.entry for each in made]
            sitting.entries += entries
        return sitting.entries[start:]

    return days


def pair(game, seed=0, *, gm=False, **wish):
    """Ann and Bo, with a day for each move. Their GM is a bot, or else Gina."""
    if gm:
        sitting = Sitting.of_people(game, 2, seed, **wish)
    else:
        sitting = Sitting(game, "Ann", seed, role="player", **{"bots": 0, **wish})
        sitting.join("Bo")
    sitting.request(sitting.table.roster.name(1), "set_deadline", minutes=1440)
    return sitting


def play_until(sitting, is_there):
    for _ in sitting.play_on(3000, boldness=0):
        if is_there(sitting.table.state):
            return sitting
    raise AssertionError("Play never got there.")


def session_over(game, **how):
    sitting = pair(game, **how)
    if game == "bastard":
        return play_until(sitting, lambda s: s.board.sessions and not s.board.in_session)
    play_until(sitting, lambda s: s.board.scene and s.board.scene.outcome and not s.plot.under_way)
    sitting.move("Gina" if how.get("gm") else "Ann", {"type": "end_session"})
    return sitting


def lapses(entries):
    return [event for entry in entries for event in entry.table if isinstance(event, TimeRanOut)]


def asked(sitting, name):
    view = sitting.view(name)
    return [wait.to for wait in view.waiting_on if wait.seat == view.seat]


@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_a_week_off_after_a_session_changes_nothing(days, game, gm):
    sitting = session_over(game, gm=gm)
    sitting.request("Ann", "say", text="See you next week")
    sitting.request(sitting.table.roster.name(1), "set_deadline", minutes=60)
    assert not days(sitting, 7)
    page = Screen(Drawn(sitting.game, web_features()), sitting.person("Bo")).page(sitting.table)[
        "page"
    ]
    assert "The deadline rests until someone plays on." in page["due"]
    play_until(sitting, lambda _: Clocks.of(sitting.table).running)
    assert lapses(days(sitting))


@pytest.mark.parametrize("game", GAMES)
def test_a_week_off_after_an_ending_changes_nothing(days, game):
    key = next(iter(adventures_of(Sitting(game).game)))
    sitting = play_until(pair(game, adventure=key), lambda state: plot_of(state).ending)
    assert not days(sitting, 7)
    play_until(sitting, lambda _: Clocks.of(sitting.table).running)
    assert lapses(days(sitting))


def test_advancing_is_not_playing_on_and_a_take_back_returns_to_the_break(days):
    sitting = session_over("deeds")
    sitting.move("Ann", RaiseScore.offers(sitting.view("Ann").view)[0])
    assert not days(sitting, 3)
    sitting.move("Ann", {"type": "ready"})
    assert [each.seat for each in Clocks.of(sitting.table).running] == [2]
    sitting.request("Ann", "take_back")
    assert not days(sitting, 3)


def test_a_clock_that_an_earlier_release_left_running_in_a_break_makes_no_move(days):
    sitting = session_over("deeds")
    state = sitting.table.state
    sitting.table = Clocks((Clock(1, 1, 1, "get ready"),)).put(sitting.table)
    assert not lapses(days(sitting, 3))
    assert (sitting.table.state, Clocks.of(sitting.table).due) == (state, 0)


def test_a_break_has_no_reminder_and_its_end_is_a_new_alert():
    sitting = session_over("deeds")
    seen = sitting.table.version

    def look(before, now):
        found = review(sitting.table, seen, before, {2}, {}, now)
        return found.waits, [each.text for each in found.owed if each.person == 2]

    waits, told = look([], DAY)
    assert told == ["Your move, Bo: get ready."]
    waits, told = look(waits, DAY + 2 * REMINDER_SECONDS)
    assert not told
    sitting.move("Ann", {"type": "ready"})
    assert look(waits, DAY + 3 * REMINDER_SECONDS)[1] == ["Your move, Bo: get ready."]


@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_play_goes_on_without_someone_who_has_made_no_character(days, game):
    sitting = pair(game)
    sitting.move("Ann")
    sitting.move("Ann")
    assert sitting.due() == ["Bo"]
    assert lapses(days(sitting)) == [TimeRanOut(2, "kept")]
    assert "Ann" in sitting.due()
    assert not sitting.table.state.board.member(2)
    assert not any(each.person == 2 for each in Clocks.of(sitting.table).running)
    sitting.move("Bo", {"type": "roll_hero" if game == "deeds" else "make_grinder"})
    assert not any(player.stand_in for player in sitting.table.state.board.players)


@pytest.mark.parametrize("adventure", [False, True])
@pytest.mark.parametrize("game", ["deeds", "bastard"])
def test_bots_do_not_play_on_by_themselves_past_people_with_no_characters(days, game, adventure):
    key = next(iter(adventures_of(Sitting(game).game))) if adventure else ""
    sitting = pair(game, bots=2, adventure=key)
    assert [len(days(sitting)) for _ in range(3)] == [2, 0, 0]


def test_a_level_is_kept_while_the_crew_goes_on(days):
    sitting = play_until(pair("bastard"), lambda state: state.board.level)
    while asked(sitting, "Ann"):
        sitting.move("Ann")
    before = sitting.table.state.board.at(2).grinder
    assert lapses(days(sitting)) == [TimeRanOut(2, "kept")]
    board = sitting.table.state.board
    assert (sitting.table.state.plot.under_way, board.at(2).grinder) == (True, before)
    sitting.move("Bo")
    assert sitting.table.state.board.at(2).grinder.level == 1


@pytest.mark.parametrize("how", ["hand_seat", "stand", "remove"])
def test_a_change_is_there_for_someone_who_comes_back_to_their_seat(how):
    sitting = session_over("deeds")
    before = sitting.table.state.board.member(2)
    name, fields = {"hand_seat": ("Bo", {"number": 2}), "stand": ("Bo", {})}.get(
        how, ("Ann", {"person": 2})
    )
    sitting.request(name, how, **fields)
    sitting.move("Ann", {"type": "ready"})
    after = sitting.table.state.board.member(2)
    assert sitting.table.state.board.live
    assert (after.hero, after.changes) == (before.hero, 1)


def test_the_table_refuses_a_lasting_move_whatever_a_games_bot_or_orders_say(days, monkeypatch):
    sitting = session_over("deeds")
    game, hero = type(sitting.game), sitting.table.state.board.hero(2)
    advise = game.bot

    def advance(view):
        return next(iter(RaiseScore.offers(view)), None)

    monkeypatch.setattr(game, "bot", lambda g, view, c: advance(view) or advise(g, view, c))
    monkeypatch.setattr(game, "passing", staticmethod(advance))
    monkeypatch.setattr(game, "orders", [Order("grow", "Advance at once", advance)])
    sitting.request("Bo", "standing_orders", on=True)
    sitting.move("Ann", {"type": "ready"})
    days(sitting)
    assert sitting.table.state.board.live
    assert sitting.table.state.board.hero(2) == hero


def missing_every_turn(sitting, days, name, many):
    """The others play at once. Yields the entries from each missed deadline to the next."""
    for _ in range(many):
        start = len(sitting.entries)
        days(sitting)
        for _ in range(300):
            if not (others := [each for each in sitting.due() if each != name]):
                break
            sitting.move(others[0], sitting.game.bot(sitting.view(others[0]).view, sitting.chance))
        yield sitting.entries[start:]


@pytest.mark.parametrize("seed", range(4))
def test_one_missed_deadline_settles_a_whole_turn_of_capes(days, seed):
    sitting = play_until(pair("capes", seed), lambda state: state.scene and state.scene.conflicts)
    pages, longest = Counter(), 0
    for _ in range(12):
        due = [wait for wait in sitting.view("Bo").waiting_on if wait.seat == 2]
        pages.update(wait.turn for wait in due if not wait.aside)
        entries = next(missing_every_turn(sitting, days, "Bo", 1))
        made = [entry for entry in entries if entry.seat == 2]
        assert lapses(made) == lapses(made[:1])
        assert len(lapses(made)) == len(due)
        assert not any(entry.by for entry in made)
        told = [each for each in sitting.table.story if each.seq in {x.seq for x in made}]
        assert all(each.moved_for == 2 for each in told)
        longest = max(longest, len(made))
    assert set(pages.values()) == {1}
    assert longest >= 3


def test_someone_who_is_back_has_the_rest_of_their_turn(days):
    sitting = play_until(pair("capes"), lambda s: s.scene and s.scene.page > 1 and s.scene.turn)
    late = sitting.due()[0]
    days(sitting)
    assert Clocks.of(sitting.table).lapsed
    sitting.request(late, "say", text="Here I am")
    start = len(sitting.entries)
    play_until(sitting, lambda _: late in sitting.due())
    assert all(entry.by for entry in sitting.entries[start:])


def test_one_missed_deadline_settles_a_gms_turn_and_stops_at_the_players(days):
    sitting = pair("deeds", gm=True)
    sitting.move("Ann")
    sitting.move("Bo")
    entries = days(sitting)
    assert ([entry.seat for entry in entries], len(lapses(entries))) == ([GM, GM], 1)
    assert Clocks.of(sitting.table).missed == (1,)
    assert sitting.due() == ["Ann", "Bo"]


def test_a_gm_who_misses_the_tally_still_has_time_to_frame_the_next_scene(days):
    sitting = pair("deeds", gm=True)
    play_until(sitting, lambda _: asked(sitting, "Gina") == ["tally the scene"])
    assert len(days(sitting)) == 1
    assert asked(sitting, "Gina") == ["frame a scene"]


@pytest.mark.parametrize("name", ["Gina", "Bo"])
def test_one_missed_deadline_settles_a_roll_or_a_round_of_bastard(days, name):
    start = "job" if name == "Gina" else "fight"  # Out of a fight, a player's turn is one move.
    sitting = play_until(pair("bastard", gm=True), lambda state: getattr(state.board, start))
    seat, longest = sitting.view(name).seat, 0
    for entries in missing_every_turn(sitting, days, name, 12):
        made = [entry for entry in entries if entry.seat == seat]
        assert len(lapses(made)) <= 1
        assert not {"spend, owe, or stop", "roll damage"} & set(asked(sitting, name))
        longest = max(longest, len(made))
    assert longest >= 2


def spent(game, before, entry, after):
    """What this entry's move took from its seat's lasting sheet, beyond what the rules impose."""
    seat = entry.seat
    if game == "capes":
        was, now = before.purse(seat), after.purse(seat)
        debts = [x for x in entry.game if isinstance(x, capes.DebtMoved) and x.why == "power"]
        stakes = [x for x in entry.game if isinstance(x, capes.Staked)]
        used = Counter(was.inspirations) - Counter(now.inspirations)
        return now.tokens < was.tokens or debts or stakes or used or before.cast.keys() - after.cast
    was, now = before.board.member(seat), after.board.member(seat)
    if not (was and now):
        return was != now
    if game == "deeds":
        return was.hero != now.hero or now.changes < was.changes
    chosen = ("name", "level", "weapon", "items", "machines", "spells", "modifications", "god")
    return (
        any(getattr(was.grinder, each) != getattr(now.grinder, each) for each in chosen)
        or any(isinstance(event, Used) for event in entry.game)
        or after.board.parts < before.board.parts
    )


def bring_laden_grinders(sitting):
    for name in ("Ann", "Bo"):
        items = tuple(each for each in Pack.combined(sitting.table.state.packs).gear if each.uses)[
            :8
        ]
        grinder = replace(sitting.game.random_character(sitting.chance), items=items)
        sitting.move(name, sitting.game.bring(grinder))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_absences_touches_a_lasting_sheet(days, game, seed):
    sitting, chance = pair(game, seed, gm=bool(seed % 2)), Chance(seed)
    host = sitting.table.roster.name(1)
    if game == "bastard":
        bring_laden_grinders(sitting)
    for _ in range(25):
        sitting.play(chance.below(14), boldness=0)
        board = getattr(sitting.table.state, "board", None)
        if game == "deeds" and not board.live and board.scenes_this_session:
            sitting.move(host, {"type": "end_session"})
        leaving = chance.pick(["", "", "hand_seat", "stand"])
        if leaving == "stand" and any(
            step.by == sitting.person("Bo") for step in sitting.table.steps
        ):
            sitting.request("Bo", "stand")
        elif leaving := leaving and "hand_seat":
            sitting.request("Bo", "hand_seat", number=2)
        for _ in range(chance.below(5)):
            days(sitting)
            sitting.play(chance.below(3), boldness=0)
        if leaving == "stand":
            sitting.request("Bo", "take_seat", number=2)
        elif leaving:
            sitting.request("Bo", "hand_seat", number=2, to=sitting.person("Bo"))
        assert sitting.table.stuck is None

    table, unbidden = empty_table("t", sitting.game, FEATURES), 0
    for entry in sitting.entries:
        before, table = table, apply_stored(table, entry)
        if entry.seat and not entry.by:
            unbidden += 1
            assert not spent(game, before.state, entry, table.state), entry
    assert unbidden > 20
    assert "stuck" not in {lapse.outcome for lapse in lapses(sitting.entries)}
    stored = [decode(sitting.table, encode(entry)) for entry in sitting.entries]
    assert follow(empty_table("t", sitting.game, FEATURES), stored).state == sitting.table.state
