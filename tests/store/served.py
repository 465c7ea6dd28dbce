"""A server in this process, whose database a test can reach into."""

from contextlib import contextmanager

from litestar.testing import TestClient

from tableside.web.core.settings import Settings
from tableside.web.server.app import create_app
from tests.support.server import Server


class InProcess:
    def __init__(self, http):
        self.http, self.store = http, http.app.state.site.lobby.store

    table = Server.table

    def run(self, sql):
        self.http.blocking_portal.call(self.store.call, self.store.database.run, sql)

    @property
    def health(self):
        return self.http.get("/healthz").status_code


@contextmanager
def served(database):
    with TestClient(create_app(Settings(""), database)) as http:
        yield InProcess(http)
