import csv
import json

import pytest

from tests.support.server import tableside


@pytest.mark.parametrize(
    ("command", "figures"),
    [
        (
            "odds deeds --scene dastardly --players 4 --scores 6,2,2,2,2,2,2,2",
            {"win": 0.9965, "expected_progress": 18.8323},
        ),
        ("odds Deeds --scene ddd♣h --players 1 --scores 3,3,3,3,2,2,2,2 --goal 2", {"win": 0.8557}),
        ("odds bastard --dice 3 --difficulty 3 --target 4 --lucky", {"success": 0.25}),
        ("odds capes --ours 2,1 --theirs 5", {"control": 0.5}),
        ("simulate capes --players 2 --runs 5 --seed 1", {"runs": 5, "finished": 5}),
        (
            "simulate deeds --players 2 --runs 5 --seed 1 --scene calm --scores 9,9,9,9,9",
            {"win_rate": 1},
        ),
    ],
)
def test_json_is_one_value_and_nothing_else(command, figures):
    done = tableside(*command.split(), "--json")
    answer = json.loads(done.stdout)
    assert {name: answer[name] for name in figures} == pytest.approx(figures, abs=1e-4)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds bastard --dice 1000000000", "dice: must be from 0 to 15"),
        ("odds bastard --dice " + "9" * 5000, "dice: must be from 0 to 15"),
        ("odds bastard --dice 15 --sharer 15 --sharer 1", "30 in all"),
        ("odds deeds --players 9", "from 1 to 8"),
        ("odds deeds --scene DDDXX", "five suits"),
        ("odds deeds --players 3 --scores 2 --scores 3", "each of the 3 heroes"),
        ("odds capes --ours 7 --theirs 1", "faces from 1 to 6"),
        ("simulate deeds --runs 99999999999", "10,000,000"),
        ("simulate capes --option preset=house", "no preset"),
        ("simulate chess", "chess"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, cause):
    done = tableside(*command.split(), "--json")
    assert done.returncode
    assert cause in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


def test_tables_csv_and_a_chart(tmp_path):
    chart = tmp_path / "chart.svg"
    assert "23.96%" in tableside("odds", "bastard", "--chart", chart).stdout
    assert chart.read_text().startswith("<svg")
    rows = list(
        csv.DictReader(
            tableside(
                "compare", "deeds", "--runs", "9", "--b", "goal=80", "--csv"
            ).stdout.splitlines()
        )
    )
    assert {
        "table": "In one run, on average",
        "row": "Chance to win",
        "column": "B: goal=80",
        "value": "0.0",
    } in rows
