import pytest

from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.owing import Done
from tableside.games.bastard.rules.tasks import StayOut, Throw
from tableside.kit import Chance
from tests.games.bastard.playing import SEATS, Crew, alone, grinder, pair, thinker
from tests.support.sitting import Sitting


def answers(crew, who="ann"):
    assert who in crew.waiting()
    view = GAME.view(crew.state, SEATS[who])
    return {order.key: move for order in GAME.orders if (move := order.answer(view))}


def with_a_thinker():
    return Crew(ann=thinker(), bo=grinder()).go()


def test_with_no_die_for_a_task_i_stay_out_unless_i_have_luck_or_am_the_last_hope():
    assert answers(with_a_thinker().call()) == {"nothing": StayOut(1)}
    assert answers(with_a_thinker().correct("luck 1", 1).call()) == {}
    assert answers(with_a_thinker().call().do("bo", "stay_out")) == {}


def test_i_stay_out_of_a_task_that_a_friend_has_in_hand():
    assert answers(pair().call(1).bet("bo", 3)) == {"covered": StayOut(1)}
    assert answers(pair().call(3).bet("bo", 3)) == {}


def test_a_success_is_kept_unless_luck_could_refill_an_empty_pool():
    assert answers(alone().call(1).bet("ann", 2, "4 1")) == {"keep": Done(1)}
    assert answers(alone().call(1).bet("ann", 2, "6 1 2")) == {"keep": Done(1)}
    assert (
        answers(alone().correct("luck 1", 1).correct("brawn 1", 2).call(9).bet("ann", 2, "1 1"))
        == {}
    )


def test_i_am_asked_about_a_failure_that_one_owed_die_would_turn_or_that_is_vital():
    assert answers(alone().call(3).bet("ann", 2, "4 2")) == {"beyond": Done(1)}
    assert answers(alone().call(3).bet("ann", 2, "4 4")) == {}
    assert answers(alone().call(9, vital=True).bet("ann", 2, "2 2")) == {}


def test_no_order_sits_me_out_of_the_last_try_of_a_vital_task():
    crew = (
        with_a_thinker().call(vital=True).do("ann", "stay_out").bet("bo", 1, "2").do("bo", "done")
    )
    assert answers(crew.do("gm", "retry")) == {}


def test_an_attack_misses_unless_i_have_luck_or_only_owing_can_win_the_fight():
    assert answers(alone().fight().attack("ann", 2, "2 3")) == {"miss": Done(1)}
    assert answers(alone().correct("luck 1", 1).fight().attack("ann", 2, "2 3")) == {}
    assert answers(alone(brawn=0, brain=3).fight().attack("ann", 0)) == {}


def test_with_nothing_to_fight_with_i_wait_unless_i_could_repel_the_foe():
    assert answers(with_a_thinker().fight()) == {"wait": Act("wait")}
    assert answers(with_a_thinker().fight({"unholy": True})) == {}


def test_the_leader_throws_once_everyone_has_answered():
    crew = pair().call(3).bet("ann", 2)
    assert not any(order.answer(GAME.view(crew.state, 1)) for order in GAME.orders)
    assert answers(crew.do("bo", "stay_out")) == {"throw": Throw(1)}


def test_with_orders_a_lone_player_is_seldom_asked_for_nothing():
    sitting = Sitting("bastard", bots=3, standing_orders=True)
    hints = [GAME.bot(sitting.view("Ann").view, Chance(0)) for _ in sitting.play_on(80, boldness=0)]
    assert sum(move.idle for move in hints) <= 0.15 * len(hints)


def test_a_missed_deadline_does_not_give_up_on_a_save_against_death():
    dying = pair().hurt("ann", "17 1").call(1).bet("bo", 1, "4").do("ann", "throw", "1")
    view = GAME.view(dying.state, SEATS["ann"])
    assert GAME.passing(view) is None
    assert GAME.bot(view, Chance(0)).owe
    failing = alone().call(3).bet("ann", 2, "4 2")
    assert GAME.passing(GAME.view(failing.state, SEATS["ann"])) == Done(1)


@pytest.mark.parametrize("says", ["nothing", "a request", "faces"])
def test_no_order_throws_for_someone_who_rolls_real_dice(says):
    sitting = Sitting.of_people("bastard", 1)
    sitting.request("Ann", "standing_orders", on=True)
    if says == "a request":
        sitting.request("Ann", "own_dice", on=True)
    sitting.move("Ann", {"type": "bring_grinder", "grinder": grinder(name="Ann")})
    sitting.move("Gina", "brief bundled")
    sitting.move("Ann", "opening", **({"faces": [3, 3, 3]} if says == "faces" else {}))
    sitting.move("Gina", {"type": "call", "challenge": {"kind": "save"}})
    asked = [choice.text for choice in sitting.view("Ann").choices]
    assert (asked == ["Roll the save"]) == (says != "nothing")
    sitting.request("Ann", "own_dice", on=False)
    assert "Roll the save" not in [choice.text for choice in sitting.view("Ann").choices]
