import json
from concurrent.futures import Future

import pytest

from tableside.lab import Grid, Report, compare, simulate, simulation
from tableside.lab.charts import bar_chart
from tableside.lab.reports import as_csv
from tableside.lab.runs import experiment
from tableside.lab.tallies import Sums
from tests.support.games import BUNDLED
from tests.support.server import tableside


@pytest.mark.parametrize("key", BUNDLED)
def test_one_seed_gives_one_result_whatever_the_number_of_workers(key):
    alone = simulate(key, players=2, runs=60, seed=7)
    with simulation.process_pool(2) as pool:
        assert simulate(key, players=2, runs=60, seed=7, executor=pool) == alone
    assert alone.figures["finished"] == 60
    assert simulate(key, players=2, runs=60, seed=8) != alone


def test_a_dask_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        host="127.0.0.1", n_workers=2, processes=False, protocol="tcp", dashboard_address=None
    ) as cluster:
        done = tableside(
            "simulate",
            "deeds",
            "--runs",
            80,
            "--seed",
            7,
            "--json",
            "--scheduler",
            cluster.scheduler_address,
        )
    assert json.loads(done.stdout) == simulate("deeds", runs=80, seed=7).figures


def test_ctrl_c_keeps_the_runs_so_far():
    def interrupt(done):
        if done >= 50:
            raise KeyboardInterrupt

    plan = experiment("deeds", 1, 3, {}, {})
    assert simulation.simulate([plan], 10**6, on_progress=interrupt) == simulation.simulate(
        [plan], 50
    )


def test_only_a_few_batches_are_ever_outstanding():
    class Counting:
        submitted = 0

        def submit(self, job, *arguments):
            self.submitted += 1
            future = Future()
            future.set_result(job(*arguments))
            return future

    executor, gaps = Counting(), []
    plan = experiment("deeds", 1, 3, {}, {})
    simulation.simulate(
        [plan],
        500,
        executor,
        3,
        lambda done: gaps.append(executor.submitted - done // simulation.BATCH),
    )
    assert max(gaps) < 3


def test_a_comparison_uses_the_same_seeds_on_both_sides():
    same = compare("bastard", {}, {"saves": "d20"}, runs=20, seed=1).figures
    assert same["a"] == same["b"]
    sides = compare(
        "bastard", {"bots_owe": "never"}, {"bots_owe": "always"}, runs=40, seed=1
    ).figures
    middle = simulate("bastard", runs=40, seed=1).figures
    assert 0 == sides["a"]["owed"] < middle["owed"] < sides["b"]["owed"]


def test_text_stays_text_in_a_spreadsheet_and_a_chart():
    grid = Grid("<b>", ("Row", "Value"), (("=1+1", -2), ("<i>", 0.5)), (1,))
    assert "<b>,'=1+1,Value,-2" in as_csv(Report("", {}, (grid,)))
    assert "<i>" not in bar_chart(grid)


def test_a_simulation_with_a_deadline_keeps_its_runs_so_far():
    assert simulate("deeds", runs=10**6, seconds=1e-9).figures["runs"] == 1


def test_an_interval_reaches_below_zero_only_for_a_measure_that_does():
    sums = Sums()
    for owed, progress in [(0, 0)] * 20 + [(1, 2), (0, -1)]:
        sums.count([{"owed": owed, "progress": progress}])
    assert sums.mean("progress").low < sums.mean("owed").low == 0
