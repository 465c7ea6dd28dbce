import csv
import json
import pickle

import msgspec
import pytest

from tableside.games import find_game
from tableside.games.adventures import adventure_file, adventures_of
from tableside.games.bastard.story.heists import Challenge, Heist
from tableside.kit import Chance
from tableside.kit.files import write_document
from tableside.lab import Refusal, compare, simulate, simulation
from tableside.lab.runs import experiment, run_many, run_one
from tests.support.games import BUNDLED
from tests.support.server import tableside

VAULT = "=[red]Vault[/]"
HEIST = Heist(
    "The mint",
    challenges=(
        Challenge("Gate", difficulty=1),
        Challenge(VAULT, difficulty=20, harm=4, vital=True),
        Challenge("Roof"),
    ),
)


def crew_of(key, size=2):
    return [find_game(key).random_character(Chance(seed)) for seed in range(size)]


def saved(folder, key, *documents):
    paths = [folder / f"{each.kind}{number}.toml" for number, each in enumerate(documents)]
    for path, document in zip(paths, documents, strict=True):
        path.write_text(write_document(key, document), encoding="utf-8")
    return paths


def test_a_heist_and_a_crew_from_files_show_where_it_is_lost(tmp_path):
    crew = crew_of("bastard")
    heist, ann, bo = saved(tmp_path, "bastard", HEIST, *crew)
    command = ("simulate", "bastard", "--heist", heist, "--crew", ann, "--crew", bo)
    command += ("--runs", 8, "--seed", 1)
    found = json.loads(tableside(*command, "--json").stdout)
    gate, vault, roof = found["challenges"]
    assert (gate["met"], gate["harm"]) == (8, 0)
    assert (vault["name"], vault["met"], vault["failed"]) == (VAULT, 8, 8)
    assert vault["harm"] >= 8
    assert (roof["met"], roof["means"]) == (0, {})
    endings = {row["name"]: row["runs"] for row in found["endings"]}
    assert endings == {"Pulled off": 0, f"Lost at {VAULT}": 8}
    assert {row["name"] for row in found["breeds"]} == {grinder.breed for grinder in crew}
    assert sum(row["grinders"] for row in found["dodges"]) == 16
    assert simulate("bastard", heist=heist, crew=[ann, str(bo)], runs=8, seed=1).figures == found
    assert VAULT in tableside(*command).stdout
    sheet = list(csv.reader(tableside(*command, "--csv").stdout.splitlines()))
    assert ["By challenge", f"'{VAULT}", "Failed", "1.0"] in sheet


def test_the_breakdowns_add_up_to_the_totals():
    found = simulate("bastard", heist="generated", players=2, runs=30, seed=1).figures

    def total(breakdown, name):
        return sum(row[name] for row in found[breakdown])

    assert total("challenges", "owed") == total("breeds", "owed") == round(found["owed"] * 30) > 0
    assert total("challenges", "harm") == total("dodges", "harm") > 0
    assert total("challenges", "killed") == round(found["deaths"] * 30)
    assert total("dodges", "won") == round(found["win_rate"] * 60)
    assert total("endings", "runs") == 30


@pytest.mark.parametrize("key", BUNDLED)
def test_a_crew_plays_an_adventure_to_an_ending(key):
    game, crew = find_game(key), crew_of(key)
    name, adventure = next(iter(adventures_of(game).items()))
    given = {"crew": crew, "difficulty": "hard", "runs": 2, "seed": 1}
    found = simulate(key, adventure=name, **given).figures
    assert [row["name"] for row in found["endings"]] == [each.name for each in adventure.endings]
    assert sum(row["runs"] for row in found["endings"]) == found["finished"] == 2
    assert sum(row["played"] for row in found["scenes"]) == 2 * found["scenes_played"]
    assert simulate(key, adventure=adventure_file(game, name), **given).figures == found


def test_at_capes_each_seat_plays_its_own_character():
    crew = crew_of("capes", 3)
    _, state, events = run_one(experiment("capes", None, 1, {}, {"crew": crew}), 0)
    first = [event for event in events if event.tag_name() == "brought_in"][:3]
    played = {event.seat: state.cast[event.character].name for event in first}
    assert played == {seat: character.name for seat, character in enumerate(crew, 1)}


def test_a_difficulty_changes_the_odds():
    sides = compare("deeds", {}, {"difficulty": "hard"}, players=2, runs=40, seed=1).figures
    assert sides["b"]["win_rate"] < 0.65 < 0.8 < sides["a"]["win_rate"]


def test_material_gives_one_result_on_any_number_of_workers():
    given = {"heist": HEIST, "crew": crew_of("bastard"), "runs": 55, "seed": 2}
    with simulation.process_pool(2) as pool:
        assert simulate("bastard", executor=pool, **given) == simulate("bastard", **given)


def test_a_tally_does_not_grow_with_the_runs():
    plan = experiment("bastard", None, 1, {}, {"heist": HEIST, "crew": crew_of("bastard", 1)})
    few, many = (len(pickle.dumps(run_many(plan, range(runs)))) for runs in (10, 100))
    assert many < 1.2 * few


def test_twins_count_as_one_sample_since_they_share_a_run():
    ann = crew_of("bastard", 1)[0]
    twins = [ann, msgspec.structs.replace(ann, name="Twin")]
    found = simulate("bastard", heist="generated", crew=twins, runs=12, seed=1).figures
    assert found["breeds"][0]["grinders"] == 24
    assert found["breeds"][0]["intervals"]["won"] == pytest.approx(found["intervals"]["win_rate"])


@pytest.mark.parametrize(
    ("key", "given", "cause"),
    [
        ("bastard", {"heist": "generatd"}, "no file generatd; did you mean “generated”"),
        ("bastard", {"heist": __file__}, "test_material.py: the file"),
        ("bastard", {"heist": HEIST, "adventure": "tithe-train"}, "heist or adventure, not both"),
        ("bastard", {"crew": crew_of("bastard"), "players": 3}, "the crew makes it 2"),
        ("bastard", {"crew": crew_of("bastard", 9)}, "crew: needs from 1 to 8"),
        ("bastard", {"crew": crew_of("deeds")}, "is not a BASTARD! character"),
        ("deeds", {"crew": crew_of("deeds"), "scores": "2,2"}, "scores or crew"),
        ("deeds", {"difficulty": "brutal"}, "difficulty: “brutal” is unknown"),
        ("capes", {"crew": crew_of("capes", 1) * 2}, "already has someone called"),
    ],
)
def test_bad_material_is_refused_with_its_cause(key, given, cause):
    with pytest.raises(Refusal, match=cause):
        simulate(key, runs=1, **given)


def test_an_experiment_never_takes_text_for_a_path(tmp_path):
    [path] = saved(tmp_path, "bastard", HEIST)
    for name in ("heist", "crew", "adventure"):
        with pytest.raises(Refusal, match=r"is unknown|is not a|no adventure called"):
            experiment("bastard", None, 1, {}, {name: str(path)})
