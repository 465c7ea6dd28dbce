"""The Skipper writes a heist, and corrects it in play."""

import msgspec
from msgspec.structs import replace

from tableside.games.bastard.game import GAME
from tableside.games.bastard.rules.writing import LoadHeist
from tableside.games.bastard.story.heists import Challenge
from tableside.kit import Chance
from tableside.kit.files import write_document
from tests.games.bastard.playing import Crew, refused

DOOR, VAULT = {"name": "The door"}, {"name": "The vault"}


def skippers_view(crew):
    return GAME.view(crew.state, 0)


def test_a_challenge_with_no_name_is_refused_and_the_old_one_stays():
    crew = Crew().plan(DOOR)
    with refused("a challenge needs a name"):
        crew.do("gm", "write_challenge", number=1, challenge={"text": "It is oak."})
    assert crew.state.heist.challenges[0].name == "The door"


def test_a_met_challenge_stays_met_under_a_new_name():
    crew = Crew().go(DOOR, VAULT).do("gm", "meet", name="The door").do("gm", "settle")
    crew.do("gm", "write_challenge", number=1, challenge={"name": "The gate"})
    assert [each.name for each in skippers_view(crew).unmet()] == ["The vault"]


def test_dropping_a_met_challenge_leaves_the_next_one_to_come():
    crew = Crew().go(DOOR, VAULT).do("gm", "meet", name="The door").do("gm", "settle")
    crew.do("gm", "write_challenge", number=1)
    assert [each.name for each in skippers_view(crew).unmet()] == ["The vault"]


def test_a_corrected_name_and_briefing_reach_the_crew():
    crew = Crew().go(DOOR).do("gm", "outline_heist", name="The Bank", briefing="Go by night.")
    job = GAME.view(crew.state, 1).board.job
    assert (job.name, job.briefing, job.going) == ("The Bank", "Go by night.", True)


def test_a_challenge_that_would_not_fit_in_the_file_is_refused_and_the_rest_stay():
    long = dict.fromkeys(("text", "success", "failure", "notes"), "🦸" * 2000)
    long["ways"] = [dict.fromkeys(("does", "good", "bad"), "🦸" * 200)] * 8
    crew = Crew().plan(*(long | {"name": f"Door {number}"} for number in range(20)))
    with refused("larger than the limit of 1024 KiB"):
        crew.do("gm", "write_challenge", number=21, challenge=long | VAULT)
    assert len(crew.state.heist.challenges) == 20


def test_correcting_a_heist_stores_only_what_changed():
    state = Crew().plan(DOOR, VAULT).state
    door, vault = state.heist.challenges
    wanted = replace(state.heist, notes="Hush", challenges=(vault, Challenge("The roof"), door))
    event, _ = LoadHeist(write_document("bastard", wanted)).decide(state, 0, Chance())
    stored = msgspec.json.encode(event)
    assert b"The roof" in stored
    assert not any(name.encode() in stored for name in (door.name, vault.name, wanted.name))
    assert GAME.evolve(state, msgspec.json.decode(stored, type=GAME.event_type)).heist == wanted


def test_a_correction_to_a_heist_that_is_over_does_not_land_in_the_draft():
    crew = Crew().go(DOOR).do("gm", "end_heist", won=False)
    with refused("That heist is over"):
        crew.do("gm", "outline_heist", name="The Bank", into="play")
