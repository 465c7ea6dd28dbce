from pathlib import Path

import msgspec
import pytest

from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.heists import Heist
from tableside.games.bastard.story.jobs import bundled
from tableside.games.bastard.story.random_heists import random_heist
from tableside.kit.chance import Chance
from tableside.kit.files import read_document, write_document
from tests.games.bastard.playing import Crew, alone, refused, thinker
from tests.support.sitting import Sitting

HEAD = 'game = "bastard"\nkind = "heist"\nname = "The Mint"\n'
DOOR = '[[challenges]]\nname = "Door"\n'


def test_statics_move_freely_until_the_go_and_then_take_a_brain_task_of_1():
    crew = Crew(ann=thinker()).plan(ann="traps").do("ann", "set_statics", subjects=["talk"])
    with refused("takes a Brain task"):
        crew.do("ann", "go").do("ann", "set_statics", subjects=["locks"])
    crew.allow("ann", "shift", what="talk", subject="locks")
    assert (crew.needed, crew.board.roll.pool) == (1, "brain")
    assert crew.bet("ann", 1, "2").do("ann", "done")["ann"].statics == ("talk",)
    crew.allow("ann", "shift", what="talk", subject="locks").bet("ann", 1, "4")
    assert crew["ann"].statics == ("locks",)


def test_the_group_sheet_names_the_brain_the_fence_and_the_haven():
    crew = Crew().do("ann", "set_crew", plan="Dig", brain="Owl", fence="Ma", haven="The Tun")
    assert msgspec.structs.astuple(crew.board.crew) == ("Dig", "Owl", "Ma", "The Tun")


def test_a_challenge_is_hidden_until_it_is_met():
    crew = Crew().go({"name": "Spider pit"}, {"name": "Spider queen"})

    def seen():
        return f"{GAME.view(crew.state, 1)} {GAME.view(crew.state, None)} {crew.log}"

    assert "Spider" not in seen()
    crew.do("gm", "meet", name="spider pit")
    assert "Spider pit" in seen()
    assert "queen" not in seen()


def test_a_challenge_is_met_once_and_only_after_the_go():
    crew = Crew().plan({"name": "Door"})
    with refused("after the go"):
        crew.do("gm", "meet", name="Door")
    crew.do("gm", "go").do("gm", "meet", name="Door").do("gm", "settle")
    with refused("still to be met"):
        crew.do("gm", "meet", name="Door")


def test_parts_go_to_the_stash_and_the_fence_trades_for_them():
    crew = alone().call(1, kind="salvage", parts=3).bet("ann", 3, "4 4 4")
    with refused("The stash has 3 parts"):
        crew.do("gm", "fence", parts=4, gives="A map")
    crew.do("gm", "fence", parts=2, gives="A map")
    assert (crew.board.parts, crew.board.takings) == (1, ("A map",))


def test_a_failed_salvage_yields_nothing():
    assert alone().call(2, kind="salvage").bet("ann", 1, "4").do("ann", "done").board.parts == 0


def test_the_bundled_heist_and_generated_ones_survive_a_file():
    heists = {bundled(), *(random_heist(Chance(seed)) for seed in range(40))}
    assert len(heists) == 41
    for heist in heists:
        assert read_document("bastard", Heist, write_document("bastard", heist).encode()) == heist


def test_the_example_in_the_docs_loads():
    page = (Path(__file__).parents[4] / "docs" / "bastard.md").read_text("utf-8")
    example = page.split("```toml")[1].split("```")[0]
    assert len(Crew().do("gm", "load_heist", text=example).state.draft.challenges) == 2


def test_a_loaded_heist_is_the_one_that_is_run():
    crew = Crew().do("gm", "load_heist", text=HEAD + 'rumours = ["boats", "Boats"]\n' + DOOR)
    assert crew.do("gm", "brief", source="written").board.job.name == "The Mint"
    assert [subject.lower() for subject in crew.board.subjects].count("boats") == 1


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (HEAD + DOOR + "difficulty = 0", "challenges[1].difficulty: must be from 1 to 20"),
        (HEAD + DOOR + 'pool = "brian"', "challenges[1].pool: “brian” is unknown; did you mean"),
        (HEAD + DOOR + "dificulty = 2", "challenges[1]: “dificulty” is not a field here"),
        (HEAD + DOOR + 'kind = "fight"', "challenges[1]: a fight needs at least one foe"),
        (HEAD + DOOR + 'foes = [{name = "Imp", damage = 7}]', "challenges[1].foes[1].damage"),
        (HEAD + DOOR + DOOR, "challenges[2]: “Door” is used twice"),
        (HEAD + "xp = = 3", "line 4"),
        (HEAD.replace("bastard", "deeds"), "game: this file is for “deeds”"),
        ("format = 2\n" + HEAD, "format: this Tableside reads format 1"),
    ],
)
def test_a_faulty_file_is_refused_with_place_and_cause_and_the_table_stays(text, fault):
    sitting = Sitting.of_people("bastard", 1)
    sitting.move("Gina", {"type": "brief", "source": "bundled"})
    before = sitting.table
    with refused(fault):
        sitting.move("Gina", {"type": "load_heist", "text": text})
    assert sitting.table == before
    assert sitting.table.state.heist == bundled()
