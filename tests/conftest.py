import os
from functools import lru_cache

import pytest
from hypothesis import settings

from tableside.kit.story import checking
from tests.support.seeded import seed_tables
from tests.support.server import Server

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
seed_tables()
# Many tests load the same few adventures, and following every path through one can take seconds.
checking.walked = lru_cache(maxsize=512)(checking.walked)
# Or else each server and command that a test starts would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TABLESIDE_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skipped, which CI forbids: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that need no restart. Its rates are unlimited."""
    db = tmp_path_factory.mktemp("server") / "tables.db"
    with Server(db, "--move-rate", "0", "--table-rate", "0", "--lab-rate", "0") as running:
        yield running
