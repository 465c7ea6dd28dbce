import json
from xml.etree import ElementTree

import pytest

from tableside.lab import Grid, Refusal, simulate, sweep
from tableside.lab.curves import svg_curve, text_curve
from tableside.lab.sweeps import read_values
from tests.support.server import tableside


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("never, always", ["never", "always"]),
        ("1..3", ["1", "2", "3"]),
        ("4..12:4,20", ["4", "8", "12", "20"]),
        ("1..-1", ["1", "0", "-1"]),
        ("1…2", ["1", "2"]),
        ("6,2;3,3", ["6,2", "3,3"]),
        ("../a.toml,b.toml", ["../a.toml", "b.toml"]),
    ],
)
def test_values_are_a_list_or_a_range(text, values):
    assert read_values(text) == values


def test_each_point_is_what_simulate_gives():
    points = sweep("bastard", "players", range(1, 3), runs=4, seed=1).figures["points"]
    assert points == [
        {"value": n} | simulate("bastard", players=n, runs=4, seed=1).figures for n in (1, 2)
    ]
    points = sweep("capes", "Preset", "summary,published", players=2, runs=2).figures["points"]
    options, seed = {"preset": "published"}, points[0]["seed"]
    alone = simulate("capes", players=2, runs=2, seed=seed, options=options)
    assert points[1] == {"value": "published"} | alone.figures


@pytest.mark.parametrize(
    ("name", "values", "cause"),
    [
        ("gaol", "1,2", "did you mean “goal”"),
        ("goal", "1,,2", "a value is missing"),
        ("goal", "1..", "not a range"),
        ("goal", "1..5:0", "step"),
        ("goal", "1..999999999", "1 to 50 values"),
        ("goal", range(10**12), "1 to 50 values"),
        ("goal", "4,many", "goal: must be a whole number"),
        ("players", "7..9", "from 1 to 8"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_run(name, values, cause):
    with pytest.raises(Refusal, match=cause):
        sweep("deeds", name, values, runs=10**6)


def test_the_command_draws_the_curve(tmp_path):
    command = ["sweep", "deeds", "--vary", "goal=0..12:6", "--players", 1, "--runs", 10]
    assert tableside(*command, "--chart", tmp_path / "curve.svg").stdout.count("●") == 3
    assert (tmp_path / "curve.svg").read_text(encoding="utf-8").count("<circle") == 3


def test_a_sweep_on_a_dask_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        host="127.0.0.1", n_workers=2, processes=False, protocol="tcp", dashboard_address=None
    ) as cluster:
        command = ["sweep", "bastard", "--vary", "players=1..2", "--runs", 14, "--seed", 7]
        done = tableside(*command, "--json", "--scheduler", cluster.scheduler_address)
    assert json.loads(done.stdout) == sweep("bastard", "players", "1..2", runs=14, seed=7).figures


def test_a_curve_keeps_its_scale_and_peoples_words():
    columns = ("heist", "Mean", "95% from", "95% to")
    rising = Grid("XP", columns, tuple((str(n), float(n), n - 1.0, n + 1.0) for n in (8, 0, 2)))
    dots = [line.index("●") for line in text_curve(rising, 80) if "●" in line]
    assert (dots[1] - dots[2]) / (dots[0] - dots[2]) == pytest.approx(0.25, abs=0.02)
    name = "<b>a heist with a very long name, and then some more</b>"
    flat = Grid("XP", columns, ((name, 0.0, 0.0, 0.0), ("&", 0.0, 0.0, 0.0)))
    assert f"1: {name}" in text_curve(flat, 80)
    assert f"1: {name}" in ElementTree.fromstring(svg_curve(flat)).itertext()
