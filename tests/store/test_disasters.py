import pytest
from litestar.testing import TestClient

from tableside.store.opening import open_database
from tableside.web.app import create_app
from tableside.web.settings import Settings
from tests.support.killing import survive_kills
from tests.support.server import Server
from tests.web.visitors import say


def test_no_acknowledged_move_is_lost_or_doubled_when_the_server_is_killed(location):
    with Server(location, "--move-rate", "0") as server:
        assert survive_kills(server, kills=2, tables=3) >= 6


class InProcess:
    def __init__(self, http):
        self.http = http

    table = Server.table


@pytest.mark.filterwarnings("ignore::litestar.exceptions.LitestarDeprecationWarning")
def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(tmp_path):
    database = open_database(str(tmp_path / "tables.db"))
    with TestClient(create_app(Settings(""), database)) as http:
        store = http.app.state.site.lobby.store

        def allow_pages(pages):
            http.blocking_portal.call(store.call, database.run, f"PRAGMA max_page_count = {pages}")

        ann = InProcess(http).table("deeds", bots=2)
        before, speech = ann.view(), {"id": "1", "request": say("李" * 2000)}
        allow_pages(1)  # SQLite takes this to mean no more than it has.
        refused = ann.post(**speech)
        assert (refused.status_code, "database is full" in refused.json()["reason"]) == (503, True)
        assert ann.view() == before
        allow_pages(10_000)
        assert ann.post(**speech).json() == {"version": before["version"] + 1}
        ann.move()
