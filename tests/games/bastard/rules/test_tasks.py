import pytest

from tests.games.bastard.playing import Crew, alone, grinder, pair, refused


def test_the_first_worked_example():
    crew = alone().call(3).bet("ann", 3, "6 4 1  2")
    assert (crew.successes, crew["ann"].luck, crew["ann"].brawn) == (2, 1, 2)
    crew.do("ann", "spend").owe("ann", "keep")
    ann = crew["ann"]
    assert crew.won
    assert (ann.brawn, ann.luck, ann.owed, crew.board.threat) == (3, 0, 1, 1)


def test_the_second_worked_example():
    crew = Crew(ann=grinder(), bo=grinder(), cy=grinder()).go(ann="traps", bo="traps", cy="traps")
    crew.log.clear()
    crew.call(3, subject="traps", text="A wire.")
    assert crew.log == ["The door: the crew's statics on traps see to it."]
    assert crew.call(4, subject="traps", seats=[1]).needed == 1
    assert crew.bet("ann", 1, "2 4").won


def test_the_third_worked_example():
    crew = alone().call(3).bet("ann", 1, "6  6")
    assert (crew.successes, crew["ann"].luck) == (2, 2)


def test_a_task_needs_3_by_default_and_dice_succeed_on_4():
    crew = alone().do("gm", "call", challenge={"pool": "brawn"}).bet("ann", 3, "3 4 5")
    assert (crew.needed, crew.successes, crew["ann"].brawn) == (3, 2, 3)


@pytest.mark.parametrize(
    ("move", "fields"), [("call", {"challenge": {}}), ("retry", {}), ("rest", {})]
)
def test_only_the_skipper_opens_a_task_allows_a_retry_or_grants_a_rest(move, fields):
    with refused("Only the Skipper"):
        alone().do("ann", move, **fields)


def test_a_player_asks_and_the_skipper_sets_the_difficulty_and_tags_or_says_no():
    crew = alone("Force").ask("ann", "task", what="Kick it in", pool="brawn")
    assert not crew.do("gm", "deny", seat=1).board.roll
    crew.ask("ann", "task", what="Kick it in", pool="brawn")
    crew.do("gm", "allow", seat=1, difficulty=2, tags=["force"])
    assert (crew.needed, crew.face()) == (2, 3)


def test_the_skipper_extends_the_subjects():
    crew = Crew()
    with refused("is not a subject"):
        crew.do("ann", "set_statics", subjects=["boats"])
    crew.do("gm", "add_subject", subject="boats")
    assert crew.go(ann="Boats").call(subject="boats").needed == 2


def test_threat_is_added_before_statics_are_taken_off():
    assert alone(statics="traps").correct("threat", 1).call(1, 1, subject="traps").needed == 1


def test_the_statics_of_the_unconscious_do_not_count():
    crew = Crew(ann=grinder(), bo=grinder()).go(bo="traps")
    crew.hurt("bo", "7 1").do("bo", "throw", "1").do("bo", "done")
    assert crew.call(subject="traps").needed == 3
    assert list(crew.waiting()) == ["ann"]


def test_attacks_spells_and_salvage_are_always_rolled():
    assert alone(statics="fighting").fight().attack("ann", 0, "2").needed == 1
    assert alone(statics="salvage").call(1, kind="salvage").needed == 1
    caster = alone(statics="magic", spells=[{"name": "Rust"}])
    assert caster.allow("ann", "spell", what="Rust").needed == 1


def test_nobody_bets_more_than_their_pool():
    with refused("at most 3 dice"):
        alone().call().bet("ann", 4)


def test_sharers_add_successes_and_keep_their_own_traits_luck_and_losses():
    crew = pair(bo=grinder("Force")).call(4, tags=["force"]).bet("ann", 2).bet("bo", 2, "3 1")
    crew.do("ann", "throw", "6 3  4")
    assert crew.successes == 3
    assert [(x.brawn, x.luck) for x in crew.board.members] == [(3, 1), (2, 0)]


def test_helpers_commit_before_the_throw():
    crew = pair().call().bet("ann", 1).do("ann", "throw", "2")
    with refused("too late to join"):
        crew.bet("bo", 3)


def test_a_task_that_everyone_stays_out_of_fails():
    assert pair().call().do("ann", "stay_out").do("bo", "stay_out").board.setback.seats == (1, 2)


@pytest.mark.parametrize(("option", "left"), [("all", 0), ("pool", 2)])
def test_a_1_on_a_static_or_bonus_die_costs_a_die_unless_the_table_says_not(option, left):
    crew = Crew(ones_cost=option).go(ann="traps").call(subject="traps")
    assert crew.bet("ann", 2, "1 6 1  1")["ann"].brawn == left


def test_a_pool_never_falls_below_0_and_nothing_lost_can_be_kept():
    crew = alone(statics="traps").call(pool="brain", subject="traps").bet("ann", 0, "1")
    assert crew["ann"].brain == 0
    with refused("lost no die"):
        crew.owe("ann", "keep")


def test_luck_is_spent_as_often_as_it_can_be_paid():
    crew = alone().correct("luck 1", 2).call().bet("ann", 2, "1 2")
    crew.do("ann", "spend", on="keep").do("ann", "spend")
    assert (crew["ann"].brawn, crew.successes, crew.board.threat) == (3, 1, 0)
    with refused("no Luck"):
        crew.do("ann", "spend")


def test_a_grinder_may_bet_nothing_and_owe_it_all():
    crew = alone().call().bet("ann", 0).owe("ann").owe("ann").owe("ann")
    assert (crew.won, crew["ann"].owed, crew.board.threat) == (True, 3, 3)


def test_the_table_can_limit_owing():
    crew = Crew(owe_limit=1).go().correct("luck 1", 1).call().bet("ann", 0).owe("ann")
    with refused("allows owing 1 a roll"):
        crew.owe("ann")


def test_a_task_is_settled_when_every_roller_is_done_or_the_skipper_says():
    crew = pair().call().bet("ann", 0).bet("bo", 0).do("ann", "throw").do("ann", "done")
    assert list(crew.waiting()) == ["bo"]
    assert crew.do("gm", "settle").log[-1] == "The door: failure, 0 of 3, counting everyone's dice."


def test_a_6_can_pay_off_owed_and_the_threat_stays():
    crew = alone().call(1).bet("ann", 0).owe("ann").call().bet("ann", 1, "6 2").do("ann", "pay_off")
    assert (crew["ann"].luck, crew["ann"].owed, crew.board.threat) == (0, 0, 1)


def test_each_threat_die_is_used_once_and_owed_stays():
    crew = alone().call(1).bet("ann", 0).owe("ann").call(3, threat=1)
    assert (crew.needed, crew.board.threat, crew["ann"].owed) == (4, 0, 1)
    crew.do("gm", "settle")
    with refused("You have 0 Threat"):
        crew.call(3, threat=1)
    assert crew.do("gm", "retry").needed == 3


def test_failing_a_side_task_does_not_erase_a_vital_failure():
    crew = alone().call(vital=True).do("gm", "settle")
    crew.allow("ann", "task", what="Whistle").do("gm", "settle")
    assert crew.board.setback.vital


def test_a_move_about_an_earlier_roll_is_refused():
    with refused("That roll is over"):
        alone().call().do("gm", "settle").call().do("ann", "bet", dice=0, roll=1)


def test_the_log_says_who_rolled_what_for_and_what_changed():
    assert alone().call().bet("ann", 3, "6 4 1  2").log[-2:] == [
        "Ann rolls 2 successes.",
        "Ann: Brawn 3 → 2, Luck 0 → 1.",
    ]


def test_a_blank_throw_in_a_shared_task_is_not_told_as_a_failure():
    crew = pair().call(1).bet("ann", 1).bet("bo", 1, "2")
    assert "Bo adds nothing." in crew.log


def test_the_last_to_answer_buys_every_missing_success_in_one_tap():
    crew = alone().call(4).correct("luck 1", 1).bet("ann", 1, "2")
    crew.pick("ann", "Spend Luck on a success")
    with refused("only 3 at once"):
        crew.do("ann", "spend", owe=True, times=4)
    threat = crew.board.threat
    crew.pick("ann", "Owe for 3 successes")
    assert (crew.won, crew["ann"].owed, crew.board.threat) == (True, 3, threat + 3)
