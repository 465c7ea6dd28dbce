import json
import pickle

import pytest

from tableside.games import find_game
from tableside.games.packs import read_pack
from tableside.kit import Chance
from tableside.kit.files import write_document
from tableside.lab import Refusal, compare, simulate, sweep
from tableside.lab.runs import experiment, run_many, run_one
from tests.support.packs import GASLIGHT, MUDLARKS, TIDES
from tests.support.server import tableside

GAME = find_game("bastard")


@pytest.fixture
def pack(tmp_path):
    (path := tmp_path / "mud.toml").write_text(MUDLARKS, encoding="utf-8")
    return path


def breeds(figures):
    return [row["name"] for row in figures["breeds"]]


def test_a_packs_breed_is_in_the_breakdown_on_the_command_line_and_in_python(pack):
    flags = ["--pack", pack, "--runs", 2, "--seed", 1, "--json"]
    typed = json.loads(tableside("simulate", "bastard", *flags).stdout)
    assert breeds(typed) == ["Mudlark"]
    assert simulate("bastard", packs=[pack], runs=2, seed=1).figures["moves"] == typed["moves"]


def test_a_sweep_keeps_its_packs_and_a_comparison_can_give_one_to_a_side(pack):
    points = sweep("bastard", "players", "1,2", packs=[pack], runs=1, seed=1).figures["points"]
    assert list(map(breeds, points)) == [["Mudlark"]] * 2
    sides = compare("bastard", b={"pack": pack}, runs=1, seed=1).figures
    alone = simulate("bastard", packs=[pack], runs=1, seed=1).figures
    assert sides["a"]["moves"] != sides["b"]["moves"] == alone["moves"]


def test_a_crew_file_that_only_names_a_breed_needs_the_pack(pack, tmp_path):
    made = GAME.random_character_with(Chance(1), (read_pack(GAME, MUDLARKS.encode()),))
    sheet = tmp_path / "moll.toml"
    sheet.write_text(write_document("bastard", made).split("[breed_rule]")[0], encoding="utf-8")
    with pytest.raises(Refusal, match="“Mudlark” is unknown"):
        simulate("bastard", crew=[sheet], runs=1)
    swept = sweep("bastard", "crew", [str(sheet)], packs=[pack], runs=1, seed=1)
    assert breeds(swept.figures["points"][0]) == ["Mudlark"]


def test_a_faulty_pack_is_named(pack):
    with pytest.raises(Refusal, match=r"pack: .*mud.toml: .*not “deeds”"):
        simulate("deeds", packs=[pack], runs=1)


@pytest.mark.parametrize(
    ("key", "text", "word"), [("deeds", GASLIGHT, "Cursed"), ("capes", TIDES, "Deep one")]
)
def test_bots_are_made_from_a_pack_on_any_worker(key, text, word):
    plan = experiment(key, None, 1, {}, {"pack": [text.encode()]})
    assert word in repr(run_one(plan, 0)[2])
    assert run_many(pickle.loads(pickle.dumps(plan)), range(1)).moves == run_one(plan, 0)[0]
