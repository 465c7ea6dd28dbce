import pytest

from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.heists import Heist
from tableside.kit.reading import read
from tests.games.bastard.playing import Crew, grinder, refused, thinker

KICK = {"text": "Kick it", "does": "kicks", "pool": "brawn", "good": "Crack.", "bad": "Ow."}
PICK = {"text": "Pick it", "subject": "locks", "difficulty": 1, "harm": 2, "sets": ["quiet"]}
DOOR = {"name": "Door", "text": "How?", "difficulty": 2, "deeds": [KICK, PICK]}
DOOR |= {"success": "Open.", "failure": "Shut."}
GHOST = {"name": "Ghost", "unholy": True}
FIGHT = {"name": "Boo", "kind": "fight", "foes": [GHOST], "success": "A body lies there."}


def at(*challenges, crew=None, faces=""):
    return (crew or Crew()).go(*challenges).do("gm", "meet", faces, name=challenges[0]["name"])


def two():
    return Crew(ann=grinder(), bo=grinder())


def route(crew):
    return [challenge.name for challenge in GAME.view(crew.state, 0).unmet()]


def test_the_deed_decides_what_the_task_takes():
    crew = at(DOOR, crew=two())
    assert [x.takes for x in crew.prompt("ann").choices] == [
        "Brawn, needs 2",
        "Brain, locks, needs 1",
    ]
    task = crew.pick("ann", "Pick it").board.roll
    assert (task.pool, task.subject, task.base, task.harm) == ("brain", "locks", 1, 2)


def test_one_tap_bets_for_the_companions_and_throws_and_its_chance_counts_them():
    door = DOOR | {"meanwhile": [{"text": "{Companion} hums."}]}
    crew = at(door, crew=two()).bots("bo")
    chance = crew.prompt("ann").choices[0].chance
    crew.pick("ann", "Kick it", "4 2 2")
    assert [(x.seat, x.bet) for x in crew.board.roll.efforts] == [(1, 3), (2, 1)]
    assert chance == pytest.approx(1 - 1 / 16 - 4 / 8 * (1 / 3 + 1 / 12))
    assert crew.do("bo", "throw", "4").story == ["While Bo hums, Ann kicks.", "Crack. Open."]


def test_people_take_turns_to_choose():
    crew = at(DOOR, DOOR | {"name": "Gate"}, crew=two())
    assert (list(crew.waiting()), crew.prompt("bo").choices) == (["ann"], ())
    with refused("Ann's turn"):
        crew.do("bo", "bet", dice=1, deed=1)
    crew.pick("ann", "Kick it")
    assert crew.prompt("bo").question == "Ann kicks. Do you help?"
    with refused("has been decided"):
        crew.do("bo", "bet", dice=0, deed=2)
    crew.pick("bo", "Stay out").do("ann", "throw", "4 4 4").do("gm", "meet", name="Gate")
    assert list(crew.waiting()) == ["bo"]


def test_a_deed_can_be_for_one_breed():
    door = DOOR | {"deeds": [KICK, PICK | {"when": ["breed:Dwarf"]}]}
    assert len(at(door, crew=Crew(ann=grinder(breed="Dwarf"))).prompt("ann").choices) == 2
    with refused("not open to you"):
        at(door).do("ann", "bet", dice=0, deed=2)


def test_a_vital_failure_is_told_once_and_only_when_it_is_final():
    def failed():
        return at(DOOR | {"vital": True}).pick("ann", "Kick it", "2 2 2").do("ann", "done")

    crew = failed().do("gm", "retry")
    assert crew.prompt("ann").question == "This is the last try. How?"
    assert [x.text for x in crew.prompt("ann").choices] == ["Pick it"]
    crew.pick("ann", "Pick it").do("ann", "done").do("gm", "end_heist", won=False)
    assert crew.story == ["Ann kicks.", "Ow.", "Ann tries to pick it.", "Shut."]
    assert failed().do("gm", "end_heist", won=False).story[1:] == ["Ow.", "Shut."]


def test_a_deeds_harm_falls_on_whoever_does_it():
    crew = at(DOOR, crew=two()).pick("ann", "Pick it").bet("bo", 0).do("gm", "settle")
    assert (crew.board.setback.seats, crew.board.setback.harm) == ((1,), 2)


def test_a_retry_asks_only_those_whom_the_task_was_for():
    crew = two().go().call(seats=[2]).bet("bo", 1, "2").do("bo", "done").do("gm", "retry")
    assert crew.board.roll.asked == (2,)


def test_a_challenge_is_judged_when_it_comes_up_and_not_again():
    def sets(name, *facts):
        return {"name": name, "pool": "brawn", "difficulty": 1, "success": {"sets": facts}}

    bell = {"name": "Bell", "when": ["noise >= 2"]}
    crew = at(sets("A", "noise += 1"), bell, sets("B", "noise += 1"), bell | {"name": "Dog"})
    assert route(crew.bet("ann", 1, "4").do("gm", "meet", name="B").bet("ann", 1, "4")) == ["Dog"]
    assert GAME.view(crew.state, 1).plot.facts == ()


def test_an_option_with_or_in_its_name_can_be_branched_on():
    fork = {
        "name": "Fork",
        "kind": "choice",
        "options": [{"name": "Roof or drain"}, {"name": "Door"}],
    }
    later = [
        {"name": "Wet", "when": ["chose:roof or drain"]},
        {"name": "Any", "when": ["chose:Door or chose:Roof or drain"]},
    ]
    assert route(at(fork, *later).pick("ann", "Roof or drain")) == ["Wet", "Any"]
    assert route(at(fork, *later).pick("ann", "Door")) == ["Any"]


def test_a_deed_picks_the_save_for_everyone():
    duck = {"text": "Duck", "save": "stress", "hard": True, "good": "{Who} ducks.", "bad": "Late."}
    crew = at(
        {"name": "Gas", "kind": "save", "deeds": [duck], "failure": "{Who} chokes."}, crew=two()
    )
    assert list(crew.waiting()) == ["ann"]
    assert (crew.pick("ann", "Duck", "20").save_needs("bo"), crew.board.roll.save) == (25, "stress")
    assert crew.do("bo", "throw", "2").do("bo", "done").story[-2:] == ["Ann ducks.", "Bo chokes."]


def test_a_person_opens_a_fight_with_a_deed_and_then_chooses_whom_to_attack():
    trick = {"text": "Trick it", "pool": "brain", "good": "It looks."}
    crew = Crew(ann=grinder(), bo=thinker())
    crew = at(FIGHT | {"deeds": [trick]}, crew=crew, faces="8").bots("ann")
    assert list(crew.waiting()) == ["bo"]
    assert crew.pick("bo", "Trick it", "5 2 2 3").foe.health == 5
    crew.wait("ann").strike("bo", "1")
    assert [x.text for x in crew.prompt("bo").choices] == [
        "Attack the ghost",
        "Repel the ghost",
        "Cover Ann",
    ]
    assert crew.story == ["Bo tries to trick it.", "It looks."]


def test_a_repelled_foe_leaves_no_body():
    crew = at(FIGHT, crew=Crew(ann=thinker()), faces="8").allow("ann", "repel", 1, target=1)
    assert crew.bet("ann", 1, "5").story == ["The way is clear."]
    assert "repelled:boo" in crew.state.plot.facts


def test_a_foe_who_is_gone_does_not_fight_and_a_fight_with_nobody_is_skipped():
    door = DOOR | {"success": {"sets": ["gone:lefty"]}}
    lefty = {"name": "Lefty", "cast": "lefty"}
    crew = at(door, FIGHT | {"name": "Duel", "foes": [lefty]}, FIGHT | {"foes": [lefty, GHOST]})
    assert route(crew.pick("ann", "Kick it", "4 4 4")) == ["Boo"]
    assert crew.do("gm", "meet", "8", name="Boo").foe.foe.name == "Ghost"


def test_the_suggested_plan_makes_the_opening_roll_too():
    crew = Crew().do("gm", "brief", source="bundled")
    crew.pick("ann", crew.prompt("ann").choices[0].text, "3 3 3")
    assert crew.waiting() == {"gm": "say go"}


def test_what_a_deed_cannot_decide_is_refused():
    heist = read(Heist, {"name": "Mint", "challenges": [FIGHT | {"deeds": [PICK]}]})
    assert list(map(str, heist.faults())) == [
        "challenges[1].deeds[1].harm: does nothing in a fight"
    ]
