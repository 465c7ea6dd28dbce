"""Servers in this process, with a clock that tests wind on, and a stand-in for the services."""

import asyncio
import json
import threading
import time
import uuid
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import msgspec

from tableside.kit.chance import Chance
from tableside.kit.reading import read
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.views import seat_view
from tableside.table.features.alerts.feature import AlertRequest
from tableside.table.features.alerts.service import Alerts
from tableside.table.features.founding.new_table import NewTable, open_table

WEBHOOK = "/api/webhooks/1/secret-hook"
FORUM = "/api/webhooks/2/forum-hook"


class Service(ThreadingHTTPServer):
    """Keeps what is posted. It gives each of `answers` in turn, and then 200."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.posts, self.answers, self.threads = [], [], []
        self.arrived, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def texts(self, path):
        bodies = [post.body.decode() for post in self.posts if post.path == path]
        return [json.loads(body)["content"] for body in bodies] if path == WEBHOOK else bodies

    def answer(self, path, headers, body):
        if self.answers:
            return self.answers.pop(0)
        if "/webhooks/" in path and not headers["User-Agent"].startswith("DiscordBot (http"):
            return 403, {}, {"code": 40333}
        if not path.startswith(FORUM):
            return 200, {}
        if thread := httpx.URL(path).params.get("thread_id"):
            return (200, {}) if thread in self.threads else (400, {}, {"code": 10003})
        if "thread_name" not in json.loads(body):
            return 400, {}, {"code": 220001}
        self.threads.append(str(len(self.posts)))
        return (200, {}, {"channel_id": self.threads[-1]}) if "wait=true" in path else (204, {})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        self.server.arrived.set()
        self.server.may_answer.wait()
        status, headers, *said = self.server.answer(self.path, self.headers, body)
        answer = json.dumps(*said).encode() if said else b""
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(answer))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *_):
        pass


class Club:
    def __init__(self, location, service):
        self.location, self.service, self.ahead = location, service, 0
        self.servers, self.tokens = [], {}

    def start(self):
        lobby = Lobby(Runtime(FEATURES, Store(open_database(self.location)), Chance(1)))
        self.servers.append((lobby, Alerts(lobby, self.service.host, lambda: "")))
        self.lobby, self.alerts = self.servers[0]

    async def stop(self):
        while self.servers:
            lobby, alerts = self.servers.pop()
            await alerts.close()
            await lobby.store.close()

    async def found(self, game, *guests, **wish):
        room, token = await open_table(self.lobby, NewTable(game, "Ann", **wish))
        self.id, self.tokens = room.table.id, {"Ann": token}
        for name in guests:
            self.tokens[name] = (await room.admit(Arrival(room.table.invitation, name))).token

    @property
    def table(self):
        return self.lobby.rooms[self.id].table

    async def ask(self, name, type, id="", **fields):
        message = read(
            FEATURES.message_type,
            {"id": id or uuid.uuid4().hex, "request": {"type": type, **fields}},
        )
        room, token = await self.lobby.room(self.id), self.tokens[name]
        if isinstance(message.request, AlertRequest):
            return await self.alerts.handle(room, token, message.id, message.request, "http://club")
        return await room.send(token, message)

    async def subscribe(self, name):
        await self.ask(name, "set_alert", url=f"{self.service.url}/{name}")

    async def move(self, name):
        room = await self.lobby.room(self.id)
        move = seat_view(room.table, list(self.tokens).index(name) + 1).moves[0]
        await room.send(self.tokens[name], Message(uuid.uuid4().hex, msgspec.to_builtins(move)))

    async def wait(self, seconds=3):
        self.ahead += seconds
        for _ in range(3):  # An address is sent one letter a tick.
            dispatchers = [alerts.dispatcher for _, alerts in self.servers]
            await asyncio.gather(*(each.tick(time.time() + self.ahead) for each in dispatchers))
            await asyncio.gather(*(each.finish() for each in dispatchers))

    def told(self, name):
        return self.service.texts(f"/{name}")

    async def sql(self, sql):
        return await self.lobby.store.call(self.lobby.store.database.run, sql)


@asynccontextmanager
async def opened(location):
    with Service() as service:
        club = Club(location, service)
        club.start()
        try:
            yield club
        finally:
            await club.stop()


def at_a_club(test):
    """Runs an async test, which is given a club on the `location` fixture's database."""

    def run(location):
        async def visit():
            async with opened(location) as club:
                await test(club)

        asyncio.run(visit())

    return run
