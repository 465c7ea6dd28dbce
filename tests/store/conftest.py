from contextlib import closing

import pytest

from tableside.store.opening import open_database
from tests.support.postgres import postgres  # noqa: F401


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def location(request, tmp_path):
    """The `--db` value of a new, empty database of each kind."""
    if request.param == "SQLite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(location):
    with closing(open_database(location)) as opened:
        yield opened


@pytest.fixture
def rival(location):
    """The same database, as another server has it."""
    with closing(open_database(location)) as opened:
        yield opened
