import pytest

from tests.games.bastard.playing import Crew, alone, grinder, pair

VALUES = {"withstand": 2, "reflex": 4, "stomach": 6, "sanity": 8, "stress": 10, "good_will": 12}


@pytest.mark.parametrize(("save", "value"), VALUES.items())
def test_a_d20_plus_the_saves_own_value_must_reach_20(save, value):
    assert alone(saves=VALUES).save(save).do("ann", "throw", f"{20 - value}").won
    assert not alone(saves=VALUES).save(save).do("ann", "throw", f"{19 - value}").won


def test_a_hard_save_needs_25_and_threat_adds_to_it():
    assert alone().save(hard=True).save_needs() == 25
    assert alone().correct("threat", 2).save(threat=2).save_needs() == 22


def test_after_the_d20_each_die_owed_or_bought_with_luck_adds_a_d6():
    crew = alone().correct("luck 1", 1).save().do("ann", "throw", "1")
    crew.owe("ann", faces="1").owe("ann", faces="6").do("ann", "spend", "4")
    ann = crew["ann"]
    assert (crew.won, ann.owed, ann.luck, ann.brawn, crew.board.threat) == (True, 2, 0, 3, 2)


@pytest.mark.parametrize(("save", "dice"), [*zip(VALUES, (2, 2, 2, 1, 1, 1), strict=True)])
def test_a_pool_save_adds_up_the_pool_that_the_save_belongs_to(save, dice):
    crew = Crew(ann=grinder(brawn=2, brain=1), saves="pool").go().save(save)
    assert crew.do("ann", "throw", "2 " * dice).board.roll.efforts[0].score == 8 + 2 * dice


def test_a_pool_save_uses_the_present_pool_with_no_losses_or_luck():
    crew = Crew(saves="pool").go().correct("brawn 1", 2).save().do("ann", "throw", "6 1")
    assert (crew.won, crew["ann"].brawn, crew["ann"].luck) == (True, 2, 0)
    assert crew.save(hard=True).save_needs() == 20


def test_only_those_who_fail_are_due_harm():
    crew = pair().save(harm=4).do("ann", "throw", "20").do("bo", "throw", "2").do("bo", "done")
    assert (crew.advice("gm").seats, crew.advice("gm").sides) == ((2,), 4)


def test_a_vital_save_loses_the_heist_only_if_everyone_fails():
    def after(face):
        crew = pair().save(vital=True).do("ann", "throw", face).do("bo", "throw", "2")
        return crew.do("gm", "settle").board.setback

    assert not after("20")
    assert after("2").vital
