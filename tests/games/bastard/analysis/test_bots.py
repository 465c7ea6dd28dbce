import json

import pytest

from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.asking import Allow, Ask, Deny
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.challenges import Meet, Retry
from tableside.games.bastard.rules.heists import EndHeist
from tableside.games.bastard.rules.owing import Done, Spend
from tableside.games.bastard.rules.tasks import Bet, StayOut
from tableside.kit import Player, Seated
from tests.games.bastard.playing import Crew, alone, grinder, pair, thinker
from tests.support.server import tableside


def test_a_fresh_crew_of_three_wins_the_bundled_heist_more_often_than_not_but_not_always():
    done = tableside("simulate", "bastard", "--players", 3, "--runs", 60, "--seed", 1, "--json")
    report = json.loads(done.stdout)
    assert report["finished"] == 60
    assert 0.5 < report["win_rate"] < 1


def test_bots_spread_their_statics_over_the_rumours():
    crew = pair().do("gm", "end_heist", won=True).do("gm", "brief", source="bundled")
    first = crew.advice("ann").subjects
    second = crew.do("ann", "set_statics", subjects=first).advice("bo").subjects
    assert len({*first, *second} & {*crew.board.job.rumours}) == 2


def test_a_bot_shares_a_hard_task_and_stays_out_of_a_safe_one():
    assert pair().call(3).bet("ann", 3).advice("bo") == Bet(3, 1)
    assert pair().call(1).bet("ann", 3).advice("bo") == StayOut(1)


def test_a_bot_with_nothing_to_roll_or_spend_does_not_attack():
    assert Crew(ann=thinker(), bo=grinder()).go().fight().advice("ann") == Act("wait")


def test_a_crew_with_no_dice_to_fight_with_owes_for_its_hits():
    crew = alone(brawn=0, brain=3).fight()
    assert crew.advice("ann") == Act("attack", 1, 0)
    assert crew.attack("ann", 0).advice("ann") == Spend("success", True, 1)


def test_a_bot_joins_a_task_that_it_could_not_do_alone():
    assert pair().call(7).advice("ann") == Bet(3, 1)


def test_a_bot_spends_luck_that_turns_a_roll():
    assert alone().call().bet("ann", 2, "6 4 2").advice("ann") == Spend("success", False, 1)


@pytest.mark.parametrize(
    ("temperament", "vital", "owes"),
    [
        ("never", True, False),
        ("matters", False, False),
        ("matters", True, True),
        ("always", False, True),
    ],
)
def test_a_bot_owes_by_its_temperament(temperament, vital, owes):
    crew = Crew(bots_owe=temperament).go().call(vital=vital).bet("ann", 2, "4 4")
    assert crew.advice("ann") == (Spend("success", True, 1) if owes else Done(1))


def test_the_bot_skipper_spends_threat_on_what_is_vital_and_allows_one_retry():
    crew = Crew().go({"name": "Vault", "vital": True}).correct("threat", 1)
    assert crew.advice("gm") == Meet("Vault", threat=1)
    assert crew.do("gm", "meet", name="Vault").do("gm", "settle").advice("gm") == Retry()
    assert crew.do("gm", "retry").do("gm", "settle").advice("gm") == EndHeist(False)


def test_the_bot_skipper_grants_a_rest_on_a_heist_only_once_at_a_shrine():
    crew = alone().ask("ann", "rest")
    assert crew.advice("gm") == Deny(1)
    crew.allow("ann", "activate", 1).bet("ann", 0).owe("ann").ask("ann", "rest")
    assert isinstance(crew.advice("gm"), Allow)
    assert crew.do("gm", "allow", seat=1).ask("ann", "rest").advice("gm") == Deny(1)


def test_a_rest_before_the_go_leaves_the_shrines_rest_for_later():
    crew = Crew().plan().allow("ann", "activate", 1).bet("ann", 0).owe("ann")
    crew.do("gm", "rest").do("gm", "go").ask("ann", "rest")
    assert isinstance(crew.advice("gm"), Allow)


@pytest.mark.parametrize("bot_skipper", [True, False])
def test_a_bot_whose_spell_cost_a_die_asks_only_a_bot_skipper_for_a_rest(bot_skipper):
    spell = {"name": "Darn", "effects": [{"kind": "healing"}]}
    crew = Crew(ann=thinker(spells=[spell])).do("gm", "brief", source="bundled").roll_in("ann")
    crew.correct("brain 1", 2)
    crew.apply(Seated((Player(0, "Gina", bot=bot_skipper), Player(1, "Ann"))))
    assert (crew.advice("ann") == Ask(Request("rest"))) == bot_skipper


def test_a_bot_takes_no_for_an_answer_in_a_fight():
    crew = Crew(ann=grinder(), bo=thinker()).go().hurt("ann", "20 1").fight()
    assert isinstance(crew.advice("bo"), Ask)
    assert not isinstance(
        crew.ask("bo", "help", target=1).do("gm", "deny", seat=2).advice("bo"), Ask
    )
