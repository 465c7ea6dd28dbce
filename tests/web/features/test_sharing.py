"""`--share`, against a stand-in for cloudflared."""

import os
import re
import signal
import socket as sockets
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tableside.web.core.settings import Settings
from tableside.web.features.sharing.keyring import MOST_SEATS, Keyring
from tableside.web.server import tunnel
from tableside.web.server.addresses import checked
from tests.support import cloudflared
from tests.support.refusals import refused
from tests.support.server import Server
from tests.web.visitors import PATIENCE, Browser, Line, words

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in needs a shell.")
HERE = "http://127.0.0.1:9"


class Shared(Server):
    def __init__(self, folder, monkeypatch, *flags):
        super().__init__(folder / "tables.db", "--share", *flags)
        self.notes = cloudflared.install(folder, monkeypatch)

    def start(self):
        super().start()
        self.greeting = ""
        while "Ctrl-C" not in (line := self.process.stdout.readline()):
            self.greeting += line
        self.tunnel, self.key = self.notes(), re.search(r"/host/\S+", self.greeting)[0]
        return self


class Visitor:
    """A browser that comes through the tunnel, with no cookies yet."""

    def __init__(self, server, address="203.0.113.1"):
        self.url, self.relay = server.tunnel["url"], f"http://127.0.0.1:{server.tunnel['port']}"
        self.address, self.cookies = address, {"cookies_work": "1"}

    def ask(self, path, headers=None, **body):
        ours = {
            "Host": self.url.removeprefix("https://"),
            "Origin": self.url,
            "X-Visitor": self.address,
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
        }
        response = httpx.request(
            "POST" if body else "GET", self.relay + path.removeprefix(self.url),
            headers=ours | (headers or {}), timeout=PATIENCE, trust_env=False, **body,
        )  # fmt: skip
        for cookie in response.headers.get_list("set-cookie"):
            assert "Secure" in cookie
            self.cookies.update([cookie.partition(";")[0].split("=", 1)])
        return self.ask(response.headers["location"]) if response.is_redirect else response

    def found(self, **more):
        return self.ask("/api/tables", json={"game": "deeds", "name": "Ann", "bots": 1} | more)


def eventually(check):
    for _ in range(PATIENCE * 20):
        if check():
            return True
        time.sleep(0.05)
    return False


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with (
        pytest.MonkeyPatch.context() as patch,
        Shared(tmp_path_factory.mktemp("shared"), patch) as running,
    ):
        yield running


def test_friends_get_the_tunnels_address_and_play_through_it(shared):
    url, host = shared.tunnel["url"], Visitor(shared)
    assert shared.tunnel["arguments"][:3] == ["tunnel", "--url", shared.url]
    assert f"Friends can reach it at {url}\n" in shared.greeting
    assert 'type="password"' not in host.ask(shared.key).text
    table = host.found().json()
    assert table["url"].startswith(f"{url}/t/")
    live = f"ws://127.0.0.1:{shared.tunnel['port']}/api/tables/{table['id']}/live"
    bearer = {"Authorization": f"Bearer {table['token']}"}
    with connect(live, additional_headers=bearer, proxy=None) as socket:
        line = Line(socket)
        assert "version" in line.ask({"id": "1", "move": line.update()["moves"][0]})


def test_a_stranger_makes_nothing_and_runs_nothing_even_from_this_computer(shared):
    stranger = Visitor(shared, "127.0.0.1")
    stranger.cookies |= {"host_key": "wrong", "seat_0123456789ab": "wrong"}
    assert shared.key not in stranger.ask("/").text
    for response in (
        stranger.found(),
        stranger.ask("/new/deeds", data={"name": "Eve"}),
        stranger.ask("/import", files={"archive": b"x"}),
        stranger.ask("/lab/deeds?do=simulate&runs=1"),
        stranger.ask("/lab/deeds/job", data={"do": "odds"}),
        stranger.ask("/host/wrong"),
        stranger.ask("/host"),
        shared.http.post("/api/tables", json={"game": "deeds", "name": "Eve"}),
        shared.http.get("/lab/deeds?do=simulate&runs=1"),
    ):
        assert response.status_code == 403, response.url
    with connect(f"{shared.url.replace('http', 'ws')}/lab/deeds/job", proxy=None) as socket:
        socket.send("do=odds")
        assert "Join one first" in socket.recv()


def test_the_password_makes_a_table_whose_people_have_the_lab_but_not_the_hosts_seats(shared):
    guest, password = Visitor(shared), re.search(r"the password (\w+)", shared.greeting)[1]
    table = guest.found(password=password).json()
    guest.ask(table["url"])
    assert guest.ask("/lab/deeds?do=simulate&runs=1").status_code == 200
    assert shared.key not in guest.ask("/").text
    host = Visitor(shared)
    host.ask(shared.key)
    assert host.ask(f"/t/{table['id']}").status_code == 403


def test_a_seat_from_before_sharing_reaches_the_hosts_phone(shared):
    table = shared.table("deeds", password=re.search(r"the password (\w+)", shared.greeting)[1])
    laptop, phone = Browser(shared), Visitor(shared)
    laptop.get(f"/t/{table.id}/seat/{table.token}")
    assert table.id not in phone.ask(shared.key).text
    laptop.get(shared.key)
    assert table.id in phone.ask(shared.key).text


def test_rates_follow_the_visitor_whatever_headers_they_send(tmp_path, monkeypatch):
    with Shared(tmp_path, monkeypatch, "--table-rate", "2", "--proxies", "*") as server:

        def tries(address, n):
            lie = {"X-Forwarded-For": f"198.51.100.{n}", "Cf-Connecting-Ip": f"198.51.100.{n}"}
            return Visitor(server, address).ask("/host/wrong", lie).status_code

        # Five tries pass the limit even if the minute turns among them.
        assert 429 in [tries("203.0.113.1", n) for n in range(5)]
        assert 429 in [tries(f"2001:db8::{n}", n) for n in range(5)]
        assert tries("203.0.113.2", 0) == 403


def test_a_host_gets_back_in_under_a_new_name_after_a_kill(tmp_path, monkeypatch):
    with Shared(tmp_path, monkeypatch) as server:
        phone, old, old_key = Visitor(server), server.tunnel, server.key
        phone.ask(server.key)
        table = phone.ask("/new/deeds", data={"name": "Ann"}).url.path
        server.restart()
        assert eventually(lambda: is_gone(old["pid"]))
        assert server.tunnel["url"] != old["url"]
        phone = Visitor(server)
        assert phone.ask(old_key).status_code == phone.ask(table).status_code == 403
        phone.cookies[f"seat_{table[3:]}"] = "replaced-since"
        assert f'href="{table}"' in phone.ask(server.key).text
        assert server.tunnel["url"] in words(phone.ask(f"{table}/sheets/invite"))
        assert (tmp_path / "tables.db.host-seats").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_the_tunnel_ends_with_the_server(tmp_path, monkeypatch, name):
    with Shared(tmp_path, monkeypatch) as server:
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(PATIENCE) == 0
        assert is_gone(server.tunnel["pid"])
        assert "tunnel has stopped" not in server.log


@contextmanager
def started():
    quick = tunnel.QuickTunnel(HERE)
    quick.start()
    try:
        quick.opened()
        yield quick
    finally:
        quick.stop()


@pytest.mark.parametrize("how", ["SIGKILL", "SIGUSR1"])
def test_a_lost_tunnel_is_replaced_and_no_private_link_is_logged(
    tmp_path, monkeypatch, caplog, how
):
    notes = cloudflared.install(tmp_path, monkeypatch)
    monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.01)
    with started() as quick:
        old = notes()
        time.sleep(0.1)
        os.kill(old["pid"], getattr(signal, how))
        assert eventually(lambda: quick.status.has_moved)
        assert quick.status.address == notes()["url"] != old["url"]
        assert is_gone(old["pid"])
    assert f"can no longer reach {old['url']}" in caplog.text
    assert "a-secret" not in caplog.text


def test_a_tunnel_is_switched_off_and_on_and_one_that_lingers_is_killed(tmp_path, monkeypatch):
    notes = cloudflared.install(tmp_path, monkeypatch, "stubborn")
    with started() as quick:
        quick.start()
        assert (quick.status.state, is_gone(notes()["pid"])) == ("open", False)
        quick.stop()
        assert (quick.status.state, is_gone(notes()["pid"])) == ("off", True)
        cloudflared.install(tmp_path, monkeypatch)
        quick.start()
        assert quick.opened() == notes()["url"]


def test_a_tunnel_needs_no_udp_and_takes_none_of_the_users_settings(tmp_path, monkeypatch):
    notes = cloudflared.install(tmp_path, monkeypatch, "no-udp")
    monkeypatch.setenv("TUNNEL_HELLO_WORLD", "true")
    with started():
        assert (notes()["config"], notes()["variables"]) == ("{}\n", [])


@pytest.mark.parametrize(
    ("manner", "why"),
    [
        ("fails", "failed to request quick Tunnel"),
        ("limited", "too many tunnels"),
        ("silent", "gave no address"),
        ("blocked", "port 7844"),
    ],
)
def test_an_address_that_cannot_work_is_never_announced(tmp_path, monkeypatch, manner, why):
    cloudflared.install(tmp_path, monkeypatch, manner)
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 0.2)
    monkeypatch.setattr(tunnel, "SECONDS_FOR_AN_ADDRESS", 0.2 if manner == "silent" else PATIENCE)
    with refused(why), started():
        pass


@pytest.mark.parametrize(("system", "how"), [("darwin", "brew"), ("linux", "pkg.cloudflare.com")])
def test_without_cloudflared_it_says_how_to_install_it(tmp_path, monkeypatch, system, how):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", system)
    with refused(how), started():
        pass


def test_an_idle_connection_outlasts_the_tunnels_use_of_it(shared):
    with sockets.create_connection(("127.0.0.1", httpx.URL(shared.url).port), PATIENCE) as line:
        for pause in (5.5, 0):
            line.sendall(b"HEAD /nothing HTTP/1.1\r\nHost: here\r\n\r\n")
            assert line.recv(65536).startswith(b"HTTP/1.1 404")
            time.sleep(pause)


def test_sharing_keeps_a_chosen_password_and_refuses_a_second_address():
    assert checked(Settings("", share=True, password="ours")).password == "ours"
    with refused("--public-url"):
        checked(Settings("", share=True, public_url="https://club.test"))


def test_a_damaged_keyring_starts_afresh_and_keeps_the_newest_seats(tmp_path, caplog):
    (file := tmp_path / "seats").write_text("{")
    keyring = Keyring(file)
    assert "could not be read" in caplog.text
    for number in range(MOST_SEATS + 1):
        keyring.keep(str(number), "token")
    assert list(Keyring(file).seats) == [str(n + 1) for n in range(MOST_SEATS)]
