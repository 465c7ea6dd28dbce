import pytest

from tests.format1.release import kept, write_database
from tests.support.server import Server


@pytest.fixture(scope="package")
def upgraded(tmp_path_factory):
    """Today's server on the release's database. Each moment and message has a table to itself."""
    path = tmp_path_factory.mktemp("format1") / "tables.db"
    write_database(path, kept("views.json.xz")["moments"] + kept("messages.json.xz"))
    with Server(path, "--move-rate", "0", "--lab-rate", "0") as server:
        yield server
