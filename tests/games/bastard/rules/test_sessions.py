import pytest

from tableside.games.bastard.rules.challenges import Meet
from tableside.games.bastard.rules.sessions import OpenSession
from tests.games.bastard.playing import Crew, alone, grinder, pair, refused


def opening(faces, trait="Tough"):
    return Crew(ann=grinder(trait)).do("gm", "open_session").do("ann", "opening_roll", faces)


def test_in_the_opening_roll_a_6_is_luck_and_a_1_is_owed_but_costs_no_die():
    crew = opening("6 1 4  6")
    ann = crew["ann"]
    assert (ann.luck, ann.owed, ann.brawn, crew.board.threat) == (2, 1, 3, 1)


def test_a_bonus_dies_1_is_harmless_in_the_opening_roll():
    assert opening("6 2 2  1")["ann"].owed == 0


def test_lucky_applies_to_the_opening_roll_and_stubborn_does_not():
    assert opening("6 2 2  6 6 2", "Lucky")["ann"].luck == 3
    assert opening("1 2 2", "Stubborn")["ann"].owed == 1


def test_the_opening_roll_is_made_once():
    with refused("have made your opening roll"):
        alone().roll_in("ann")


@pytest.mark.parametrize(
    ("luck", "owed", "xp"), [(2, 2, 500), (3, 1, 550), (0, 1, 475), (11, 0, 750), (0, 30, 250)]
)
def test_the_tally_is_5_percent_a_die_up_to_50_and_then_all_resets(luck, owed, xp):
    crew = pair().correct("luck 1", luck).correct("owed 2", owed).correct("threat", 3)
    crew.do("gm", "end_heist", won=True).do("gm", "close_session")
    assert crew.board.xp == xp
    assert (crew["ann"].luck, crew["bo"].owed, crew.board.threat) == (0, 0, 0)


def test_a_lost_heist_is_worth_nothing_unless_the_skipper_says():
    assert alone().do("gm", "end_heist", won=False).do("gm", "close_session").board.xp == 0
    assert alone().do("gm", "close_session", award=120).board.xp == 120


def test_pools_and_affinity_refill_when_a_session_opens_but_health_does_not():
    crew = alone().correct("brawn 1", 0).correct("affinity 1", 0).correct("health 1", 2)
    ann = crew.do("gm", "close_session").do("gm", "open_session")["ann"]
    assert (ann.brawn, ann.affinity, ann.health) == (3, 6, 2)


@pytest.mark.parametrize(("face", "health"), [("3", 5), ("6", 6)])
def test_a_rest_refills_pools_and_affinity_and_heals_a_d6(face, health):
    crew = alone().correct("brawn 1", 0).correct("affinity 1", 0).correct("health 1", 2)
    ann = crew.do("gm", "rest", face)["ann"]
    assert (ann.brawn, ann.affinity, ann.health) == (3, 6, health)


@pytest.mark.parametrize(("xp", "level"), [(999, 0), (1000, 1), (1999, 1), (2000, 2), (4000, 3)])
def test_the_crew_levels_at_1000_xp_and_each_doubling(xp, level):
    assert alone().do("gm", "close_session", award=xp).board.level == level


def test_each_grinder_then_raises_a_save_and_rolls_vitals():
    crew = pair(ann=grinder("Lucky")).do("gm", "close_session", award=1000, status="Toff")
    assert crew.waiting()["bo"] == "level up"
    ann = crew.do("ann", "level_up", "2 5", save="sanity")["ann"].grinder
    assert (ann.level, ann.status, ann.saves.sanity, ann.statics) == (1, "Toff", 9, 2)
    assert (ann.health, ann.affinity) == (11, 8)
    with refused("levels up together"):
        crew.do("ann", "level_up", "2 5", save="sanity")


def test_levelling_never_takes_a_sheet_past_what_can_be_stored():
    crew = alone(health=999, affinity=9999).do("gm", "close_session", award=1000)
    assert crew.do("ann", "level_up", "6 6", save="sanity")["ann"].health == 999


def test_a_grinder_keeps_their_status_in_another_crew():
    crew = alone(level=1, status="Toff").do("gm", "close_session", award=1000)
    assert crew["ann"].grinder.status == "Toff"


def test_a_heist_can_run_over_two_sessions():
    crew = Crew().go({"name": "The door"}).do("gm", "close_session")
    assert (crew.waiting(), crew.advice("gm")) == ({"gm": "open a session"}, OpenSession())
    with refused("Open a session first"):
        crew.do("gm", "end_heist", won=True)
    assert crew.do("gm", "open_session").roll_in("ann").advice("gm") == Meet("The door")
