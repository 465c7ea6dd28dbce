import pytest

from tests.games.bastard.playing import alone, grinder, pair, refused


def test_a_foe_has_a_d8_of_health_for_each_hit_die():
    assert (
        alone().call(kind="fight", foes=[{"name": "Ogre", "hit_dice": 2}], faces="8 3").foe.health
        == 11
    )


def test_each_grinder_acts_once_in_any_order_and_then_each_foe():
    crew = pair().fight({}, {}).wait("bo")
    with refused("acted in this round"):
        crew.wait("bo")
    with refused("grinders act first"):
        crew.strike("ann", "1")
    crew.wait("ann").strike("ann", "1", foe=2)
    with refused("had its turn"):
        crew.strike("ann", "1", foe=2)
    assert crew.strike("ann", "1").board.fight.round == 2


def test_an_attack_is_a_brawn_task_on_5s_against_the_foes_difficulty():
    crew = alone().fight({"difficulty": 2}).attack("ann", 3, "5 4 1")
    assert (crew.needed, crew.successes, crew["ann"].brawn) == (2, 1, 2)


def test_the_weapons_die_echoes_on_its_top_face():
    crew = alone(weapon={"die": 8}).fight({"hit_dice": 3}).attack("ann", 1, "5")
    assert crew.do("ann", "roll_damage", "8 8 6").foe.health == 2


def test_a_foe_drops_at_0_and_the_last_to_drop_ends_the_fight():
    crew = alone().fight().attack("ann", 1, "5").do("ann", "roll_damage", "6 2")
    assert (crew.board.fight, crew.log[-1]) == (None, "The door: the fight is won.")


@pytest.mark.parametrize(("armour", "faces", "health"), [(0, "8", 6), (0, "9 4", 2), (1, "9", 6)])
def test_a_foe_hits_when_a_d20_plus_hit_dice_plus_ac_reaches_20(armour, faces, health):
    crew = alone(armour=armour).fight({"hit_dice": 2}).wait("ann")
    assert crew.strike("ann", faces)["ann"].health == health


def test_threat_adds_a_d6_to_damage_and_is_not_spent_on_a_miss():
    crew = alone().correct("threat", 1).fight()
    assert crew.wait("ann").strike("ann", "1", threat=1).board.threat == 1
    crew.wait("ann").strike("ann", "20 2 3", threat=1)
    assert (crew["ann"].health, crew.board.threat) == (1, 0)


def countering():
    return pair().fight({}, {}).do("ann", "act", "5", action="counter", target=2, dice=1).wait("bo")


def test_a_counter_cancels_the_next_hit_on_the_chosen_grinder():
    assert countering().strike("bo", "20").strike("bo", "20 2", foe=2)["bo"].health == 4


def test_a_counter_lasts_only_for_its_round():
    crew = countering().strike("bo", "1").strike("bo", "1", foe=2)
    assert crew.wait("ann", "bo").strike("bo", "20 2")["bo"].health == 4


def test_statics_on_fighting_can_cancel_a_counters_roll():
    crew = alone(statics="fighting").fight().do("ann", "act", action="counter", target=1)
    assert crew.board.fight.countered == (1,)


def test_sharing_is_an_action_that_adds_dice_to_a_friends():
    crew = pair().fight({"difficulty": 2}).do("bo", "act", action="share", target=1)
    crew.attack("ann", 1).bet("bo", 1, "5").do("ann", "throw", "5")
    assert crew.waiting() == {"ann": "roll damage"}
    assert crew.do("ann", "roll_damage", "1").waiting() == {"gm": "have a foe strike"}


def test_do_is_an_action_on_5s_and_may_use_brain():
    crew = alone(brawn=0, brain=3).fight().allow("ann", "task", 1, what="Douse the lamp")
    assert crew.face() == 5
    assert crew.bet("ann", 1, "5").waiting() == {"gm": "have a foe strike"}


def test_binding_takes_no_action_and_a_fully_bound_foe_attacks_only_its_binders():
    crew = pair().fight().do("ann", "bind", foe=1).wait("ann", "bo")
    with refused("attacks only its binders"):
        crew.strike("bo", "1")
    half = pair().fight({"hit_dice": 2}).do("ann", "bind", foe=1).wait("ann", "bo")
    assert half.strike("bo", "20 1")["bo"].health == 5


def test_a_grinders_grip_is_shared_between_foes():
    crew = pair(ann=grinder(dodge="Grunt")).fight({}, {"hit_dice": 2}).do("ann", "bind", foe=1)
    with refused("You can hold 1 hit die"):
        crew.do("ann", "bind", foe=2, dice=2)


def test_a_grinder_who_falls_lets_go():
    crew = pair().fight().do("ann", "bind", foe=1).hurt("ann", "17 1")
    assert crew.foe.binders == ()


def test_the_fight_is_lost_when_nobody_is_awake_or_the_skipper_says():
    assert alone().fight(vital=True).hurt("ann", "17 1").board.setback.vital
    assert alone().fight().do("gm", "end_fight", won=False).log[-1].endswith("is lost.")
