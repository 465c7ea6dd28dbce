"""Who is called to a challenge, and what becomes of a failure."""

from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.binding import MakeStand
from tableside.games.bastard.ui.sheets import tactics
from tests.games.bastard.playing import Crew, alone, grinder, pair, refused


def test_a_fight_for_some_of_the_crew_leaves_the_others_out():
    crew = pair().fight(seats=[1])
    assert crew.waiting() == {"ann": "act in the fight"}
    with refused("fight"):
        crew.attack("bo", 0)
    crew.wait("ann")
    assert [strike.seat for strike in crew.offers("gm")] == [1]


def test_threat_on_a_retry_is_spent_and_counts_only_for_that_try():
    crew = alone().correct("threat", 3).call(3, threat=1).do("gm", "settle")
    crew.do("gm", "retry", threat=2)
    assert (crew.needed, crew.board.threat) == (5, 0)


def test_the_skipper_ends_a_fight_with_damage_unrolled():
    crew = alone().fight().attack("ann", 1, "5")
    assert crew.waiting() == {"ann": "roll damage"}
    crew.do("gm", "end_fight")
    assert crew.waiting() == {"gm": "call the next challenge"}


def test_passing_another_task_of_the_same_name_does_not_mend_a_vital_failure():
    crew = alone().call(vital=True).do("gm", "settle")
    crew.allow("ann", "task", 1, what="The door", pool="brawn").bet("ann", 1, "5")
    assert crew.won and crew.board.setback.vital
    crew.do("gm", "retry").bet("ann", 3, "5 5 5")
    assert crew.won and not crew.board.setback


def test_a_stand_is_offered_and_shown_exactly_when_it_is_allowed():
    crew = Crew(ann=grinder(dodge="Grunt"), bo=grinder()).go().fight()
    for standing in (True, False):
        shown = [move for move, _ in tactics(GAME.view(crew.state, 1)).free]
        for moves in (shown, crew.offers("ann")):
            assert [move for move in moves if type(move) is MakeStand] == [MakeStand(standing)]
        crew.do("ann", "make_stand", standing=standing)
    assert not any(type(move) is MakeStand for move in crew.offers("bo"))
    with refused("Only a Grunt"):
        crew.do("bo", "make_stand")
