"""Starting, stopping, and what a server keeps in memory meanwhile."""

import asyncio
import gc
import itertools
import json
import signal
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from socket import create_connection

import pytest
from litestar.testing import TestClient
from websockets.exceptions import ConnectionClosed

from tableside.store.opening import open_database
from tableside.table.core import lobby
from tableside.web.core.settings import Settings
from tableside.web.server.addresses import checked
from tableside.web.server.app import create_app
from tests.support.refusals import refused
from tests.support.server import Server
from tests.web.visitors import PATIENCE, api_line, say

posix = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has neither signals nor ulimit."
)


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_closes_sockets_workers_and_the_database_without_complaint(tmp_path, name):
    with Server(tmp_path / "tables.db") as server:
        ann = server.table("deeds")
        assert server.http.get("/lab/deeds?do=simulate&runs=1").status_code == 200
        with api_line(ann) as anns, pytest.raises(ConnectionClosed) as caught:
            anns.update()
            server.process.send_signal(getattr(signal, name))
            anns.update(2)
        assert caught.value.rcvd.code == 1012
        server.process.communicate(timeout=PATIENCE)  # Workers hold its output open too.
        assert server.process.returncode == 0
        assert server.log.endswith("Stopped. Every table is saved.\n"), server.log
        assert [file.name for file in tmp_path.iterdir()] == ["tables.db"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows another process's limits.")
def test_a_server_asks_for_as_many_open_files_as_its_connections_need(tmp_path):
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
    try:
        with Server(tmp_path / "tables.db") as server:
            allowed, _ = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert allowed >= min(hard, 12_000)


@pytest.mark.parametrize(
    "url",
    [
        "club.test",
        "ftp://club.test",
        "https://club.test/x/../y",
        "https://club.test/x?y",
        "http://[",
    ],
)
def test_a_public_url_that_would_make_broken_links_is_refused(url):
    with refused("such as https://"):
        checked(Settings("", public_url=url))


@pytest.mark.parametrize("password", [" ", "x" * 201], ids=["blank", "long"])
def test_a_password_that_nobody_could_send_is_refused(password):
    with refused("1 to 200 characters"):
        checked(Settings("", password=password))


@pytest.mark.filterwarnings("ignore::litestar.exceptions.LitestarDeprecationWarning")
def test_a_table_leaves_memory_once_nobody_is_connected_to_it(tmp_path, monkeypatch):
    monkeypatch.setattr(lobby, "LINGER_SECONDS", -1)
    monkeypatch.setattr(lobby, "POLL_SECONDS", 3600)
    with TestClient(create_app(Settings(""), open_database(str(tmp_path / "tables.db")))) as http:
        rooms, run = http.app.state.site.lobby, http.blocking_portal.call
        ann = http.post("/api/tables", json={"game": "deeds", "name": "Ann", "bots": 2}).json()
        page, room = http.get(ann["url"]), weakref.ref(rooms.rooms[ann["id"]])
        with http.websocket_connect(f"/t/{ann['id']}/live") as socket:
            assert "update" in socket.receive_json()
            run(rooms.poll)
            assert rooms.rooms[ann["id"]] is room()
        for _ in range(20):
            run(rooms.poll)
            gc.collect()
            if not room():
                break
            run(asyncio.sleep, 0.05)
        assert room() is None
        assert http.get(ann["url"]).text == page.text


@posix
def test_stopping_under_load_prints_no_traceback_and_loses_no_answered_move(tmp_path):
    answered, busy = {}, threading.Barrier(9)

    def chatter(client):
        with suppress(ConnectionClosed), api_line(client) as mine, api_line(client):
            for number in itertools.count():
                for burst in range(5):
                    mine.socket.send(json.dumps({"id": f"{number} {burst}", "request": say("Hi")}))
                answer = mine.ask({"id": str(number), "request": say("Ho")})
                answered[client] = answer["version"]
                if number == 2:
                    busy.wait(PATIENCE)

    with Server(tmp_path / "tables.db", "--move-rate", "0") as server:
        clients = [server.table("deeds") for _ in range(8)]
        with ThreadPoolExecutor(8) as pool, create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
            chatting = pool.map(chatter, clients)
            busy.wait(PATIENCE)
            server.stop()
            list(chatting)
            assert "Traceback" not in server.log, server.log
            assert slow.recv(100).startswith(b"HTTP/1.1 503")
        assert server.process.returncode == 0
        server.start()
        assert all(client.view()["version"] >= answered[client] for client in clients)


@pytest.mark.parametrize("path", ["/", "/healthz", "/nowhere"])
def test_head_gives_the_headers_of_get_and_no_body(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["content-length"] == str(len(get.content))
