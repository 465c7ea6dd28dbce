"""Letting friends in from the operator's page, with no flags."""

import re
import sys
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support import cloudflared
from tests.support.server import Server
from tests.web.features.test_sharing import Visitor, eventually, is_gone
from tests.web.visitors import PATIENCE, Browser, words

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="127.0.0.2 stands in for Wi-Fi.")
ONE_NETWORK = [sys.executable, "-P", str(Path(cloudflared.__file__).with_name("one_network.py"))]


class Desktop(Server):
    def __init__(self, folder, monkeypatch, *flags):
        super().__init__(folder / "tables.db", "--open", *flags, program=ONE_NETWORK)
        self.notes, self.network = cloudflared.install(folder, monkeypatch), folder / "network"
        self.network.write_text("127.0.0.2")
        monkeypatch.setenv("TABLESIDE_TEST_NETWORK", str(self.network))
        monkeypatch.setenv("BROWSER", "echo opened %s")

    def start(self):
        super().start()
        opened = next(line for line in self.process.stdout if line.startswith("opened "))
        self.link, self.operator = opened.split()[1], Browser(self)
        self.operator.get(self.link)
        return self

    def switch(self, do):
        return words(self.operator.post("/friends", {"do": do}))

    def shows(self, text):
        return text in words(self.operator.get("/friends"))


def test_phones_are_let_in_and_shut_out(tmp_path, monkeypatch):
    with Desktop(tmp_path, monkeypatch) as server:
        wifi = f"127.0.0.2:{server.port}"
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"http://{wifi}/", trust_env=False)
        for _ in range(2):
            assert "No phone is connected" in server.switch("open_wifi")
        ann = server.table("deeds")
        assert ann.url.startswith(f"http://{wifi}/t/")
        with connect(
            f"ws://{wifi}{ann.path}/live", additional_headers=ann.headers, proxy=None
        ) as s:
            s.recv(PATIENCE)
            assert server.shows("1 device connected")
            server.switch("close_wifi")
            with pytest.raises(ConnectionClosed):
                s.recv(PATIENCE)
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"http://{wifi}/", trust_env=False)

        server.switch("open_wifi")
        server.network.write_text("")
        assert server.shows("has left the network")
        assert "on no network" in server.switch("open_wifi")
        server.network.write_text("127.0.0.3")
        server.switch("open_wifi")
        assert server.table("deeds").url.startswith("http://127.0.0.3:")
        assert not list(tmp_path.glob("*.host-seats"))
        assert "has stopped" in server.switch("quit")
        assert server.process.wait(PATIENCE) == 0


def test_a_tunnel_from_the_page_has_every_safeguard_of_share(tmp_path, monkeypatch):
    with Desktop(tmp_path, monkeypatch, "--table-rate", "9", "--proxies", "*") as server:
        ann, key = server.table("deeds"), server.link.removeprefix(server.url)
        server.operator.get(ann.url)
        other, forged = Browser(server, ann), {"do": "open_tunnel"}
        assert key not in other.get("/").text
        assert other.get("/friends").status_code == 403
        assert other.post("/friends", forged).status_code == 403
        assert server.operator.post("/friends", forged, "http://other.test").status_code == 403

        server.switch("open_tunnel")
        assert eventually(lambda: server.shows("trycloudflare.com"))
        server.tunnel = server.notes()
        stranger, phone = Visitor(server, "127.0.0.1"), Visitor(server, "203.0.113.2")
        assert stranger.found().status_code == 403
        assert stranger.ask("/lab/deeds?do=simulate&runs=1").status_code == 403
        assert stranger.ask("/friends", data={"do": "quit"}).status_code == 403
        assert ann.id in phone.ask(key).text
        assert phone.ask("/friends", data={"do": "quit"}).status_code == 403
        password = re.search(r"password <code.*?>(\w+)", server.operator.get("/friends").text)[1]
        assert stranger.found(password=password).json()["url"].startswith(server.tunnel["url"])
        lies = ({"X-Forwarded-For": f"198.51.100.{n}"} for n in range(20))
        assert 429 in [Visitor(server).ask("/host/wrong", lie).status_code for lie in lies]

        server.switch("close_tunnel")
        assert is_gone(server.tunnel["pid"])
        assert "trycloudflare" not in server.operator.sheet(ann.id, "invite")


def test_a_server_that_opened_no_browser_has_no_operator(server):
    for key in ("", "None"):
        response = server.http.post(
            "/friends", data={"do": "quit"}, headers={"Cookie": f"host_key={key}"}
        )
        assert response.status_code == 403
