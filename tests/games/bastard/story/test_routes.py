import pytest

from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.heists import Heist
from tableside.kit.files import read_document, write_document
from tableside.kit.reading import read
from tableside.kit.refusal import Faults
from tests.games.bastard.playing import Crew, refused
from tests.support.heists import loading

DOOR = {"name": "Door", "pool": "brawn", "difficulty": 1}
BELL = {"name": "Bell", "when": ["failed:Door"]}
FORK = {"name": "Fork", "kind": "choice", "options": [{"name": "Roof"}, {"name": "Drain"}]}
SLATES = {"name": "Slates", "when": ["chose:Roof"]}
RATS = {"name": "Rats", "when": ["chose:Drain"]}


def route(crew):
    return [challenge.name for challenge in GAME.view(crew.state, 0).unmet()]


def test_failing_the_door_brings_the_bell_and_a_good_retry_takes_it_away():
    crew = Crew().go(DOOR, BELL).do("gm", "meet", name="Door")
    assert route(crew.bet("ann", 1, "2").do("ann", "done")) == ["Bell"]
    assert route(crew.do("gm", "retry").bet("ann", 1, "4")) == []


def test_the_crew_chooses_its_route():
    crew = Crew().go(FORK, SLATES, RATS).do("gm", "meet", name="Fork")
    assert crew.waiting() == {"ann": "choose a way"}
    with refused("has a choice to make"):
        crew.call()
    with refused("not one of the options"):
        crew.do("ann", "choose", option=3)
    assert route(crew.do("ann", "choose", option=2)) == ["Rats"]
    with refused("no choice to make"):
        crew.do("ann", "choose", option=1)


def test_the_skipper_may_leave_the_route():
    assert Crew().go(DOOR, BELL).do("gm", "meet", name="Bell").board.roll.title == "Bell"


def test_ending_the_heist_drops_a_choice_that_was_open():
    crew = Crew().go(FORK).do("gm", "meet", name="Fork").do("gm", "end_heist", won=False)
    assert not crew.board.options_open


def test_players_see_neither_outcomes_nor_notes():
    way = {"does": "knocks", "good": "Secret", "bad": "Secret"}
    door = DOOR | {"success": "Secret", "failure": "Secret", "notes": "Secret", "ways": [way]}
    crew = Crew().go(door).do("gm", "meet", name="Door")
    assert "Secret" not in f"{GAME.view(crew.state, 1)} {crew.log}"


@pytest.mark.parametrize(
    ("challenges", "cause"),
    [
        ([BELL, DOOR], "no earlier challenge sets “failed:door”"),
        ([FORK | {"options": [{"name": "Roof"}]}], "at least two different options"),
        ([FORK | {"kind": "task"}], "make it a “choice”"),
        ([DOOR | {"ways": [{"does": "", "good": "Fine."}]}], "what the grinder does"),
    ],
)
def test_a_faulty_route_is_named_with_its_place(challenges, cause):
    heist = read(Heist, {"name": "Mint", "challenges": challenges})
    with pytest.raises(Faults, match=rf"challenges\[1\].*{cause}"):
        read_document("bastard", Heist, write_document("bastard", heist).encode())


def test_an_outline_with_no_notes_keeps_the_old_ones():
    crew = Crew().do("gm", **loading({"name": "Mint", "notes": "Be kind."}))
    assert crew.do("gm", "outline_heist", name="The Mint").state.draft.notes == "Be kind."
