from tests.games.bastard.playing import alone, pair, refused


def fails(crew, name="ann"):
    return crew.do(name, "throw", "1").do(name, "done")


def dying():
    return pair().hurt("ann", "17 1")


def test_a_hit_that_ends_on_0_leaves_no_scar_and_needs_no_save():
    crew = alone().hurt("ann", "6")
    assert (crew["ann"].health, crew["ann"].grinder.scars, crew.board.roll) == (0, (), None)


def test_each_hit_that_ends_below_0_scars_and_calls_for_withstand():
    crew = alone().hurt("ann", "7 2")
    assert (crew.board.roll.title, crew.board.roll.save) == ("Stay awake", "withstand")
    assert crew.do("ann", "throw", "12")["ann"].condition == "awake"
    ann = fails(crew.hurt("ann", "9 8"))["ann"]
    assert (ann.health, ann.grinder.scars, ann.condition) == (-10, ("face", "leg"), "out")


def test_the_unconscious_cannot_act_and_wake_at_health_1():
    crew = fails(alone().hurt("ann", "7 1"))
    with refused("unconscious"):
        crew.ask("ann", "task", what="Crawl")
    assert crew.do("gm", "rest", "1")["ann"].condition == "out"
    assert crew.do("gm", "rest", "1")["ann"].condition == "awake"


def test_past_minus_10_each_round_of_a_fight_brings_a_save_and_failing_kills():
    crew = dying().fight().wait("bo").strike("bo", "1")
    assert (crew.board.roll.title, crew.board.roll.save) == ("Stay alive", "withstand")
    assert crew.do("ann", "throw", "12")["ann"].condition == "dying"
    assert fails(crew.wait("bo").strike("bo", "1"))["ann"].condition == "dead"


def test_out_of_a_fight_each_task_is_a_round():
    assert dying().call(1).bet("bo", 1, "4").waiting() == {"ann": "roll"}


def test_a_brain_task_of_1_helps_the_dying():
    crew = dying().allow("bo", "help", target=1)
    assert (crew.needed, crew.board.roll.pool) == (1, "brain")
    crew.bet("bo", 0).owe("bo")
    assert (crew["ann"].condition, crew.board.roll) == ("out", None)


def test_nobody_rests_while_someone_is_dying():
    with refused("1 grinder dying"):
        dying().do("gm", "rest")


def test_with_nobody_left_to_help_one_save_decides():
    assert alone().hurt("ann", "17 1").do("ann", "throw", "12")["ann"].condition == "out"
    assert fails(alone().hurt("ann", "17 1"))["ann"].condition == "dead"


def test_no_ending_is_told_while_a_life_is_at_stake():
    with refused("Help Ann first"):
        dying().do("gm", "end_heist", won=True)


def test_a_grinder_who_is_healed_during_the_save_cannot_die_of_it():
    crew = dying().call(1).bet("bo", 1, "4").correct("health 1", 3)
    assert fails(crew)["ann"].condition == "awake"


def test_a_replacement_joins_at_the_crews_level_and_the_dead_ones_debt_still_counts():
    crew = pair().do("gm", "close_session", award=1000).do("gm", "open_session").roll_in("bo")
    fails(crew.correct("owed 1", 2).hurt("ann", "17 1").call(1).bet("bo", 1, "4"))
    assert crew.waiting()["ann"] == "make a grinder"
    crew.do("ann", "make_grinder", "3 " * 20, breed="Elve", dodge="Grunt")
    crew.do("ann", "level_up", "3 3", save="reflex").roll_in("ann")
    assert (crew["ann"].grinder.level, crew["ann"].able, crew.board.balance) == (1, True, -2)
