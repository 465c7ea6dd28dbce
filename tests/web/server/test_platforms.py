"""Decisions made for other people's computers, with their values patched in."""

import asyncio
import mimetypes
import socket
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from uvicorn.server import ServerState

from tableside.cli.desktop import free_port, note_running, running_port
from tableside.cli.serve import _greet
from tableside.web.compose import web_features
from tableside.web.core import limits
from tableside.web.core.assets import static_route
from tableside.web.core.settings import Settings
from tableside.web.server import network, serving
from tableside.web.server.addresses import shared_url
from tableside.web.server.timeouts import AwaitingRequest


@pytest.fixture(autouse=True)
def laptop_on_a_vpn(monkeypatch):
    adapters = {
        "lo0": "127.0.0.1", "utun3": "10.8.0.2", "vEthernet (WSL)": "192.168.80.1",
        "en0": "10.0.0.7", "en1": "169.254.3.4", "en2": "192.168.1.9",
    }  # fmt: skip
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in adapters.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"en2": SimpleNamespace(isup=False)})
    monkeypatch.setattr(network, "_routed_address", lambda: "10.8.0.2")


def test_lan_leads_with_a_real_adapter_and_lists_the_others(capsys):
    settings = Settings("", host="0.0.0.0")
    assert list(network.lan_addresses()) == ["10.0.0.7", "10.8.0.2", "192.168.80.1"]
    assert shared_url(settings) == "http://10.0.0.7:8000"
    _greet(settings, False, False)
    assert "http://10.8.0.2:8000  (utun3)" in capsys.readouterr().out


def test_lan_with_no_network_says_so(monkeypatch, capsys):
    monkeypatch.setattr(psutil, "net_if_addrs", dict)
    _greet(Settings("", host="0.0.0.0"), False, False)
    assert "on no network" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="A link stands in for the Store's redirection.")
def test_the_greeting_says_where_the_database_really_is(tmp_path, capsys):
    (tmp_path / "data").symlink_to(tmp_path / "private")
    _greet(Settings(str(tmp_path / "data/tables.db")), False, False)
    assert f"kept in {tmp_path.resolve() / 'private/tables.db'}\n" in capsys.readouterr().out
    _greet(Settings("postgresql://ann:secret@db.test/t"), False, False)
    assert "secret" not in capsys.readouterr().out


def test_a_script_is_javascript_whatever_the_registry_says(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    static_file, name = static_route(web_features()), "table.js"
    assert asyncio.run(static_file.fn(name)).media_type == "text/javascript"


def test_windows_gets_the_selector_loop_and_no_more_sockets_than_it_can_watch(monkeypatch):
    monkeypatch.setattr(serving, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(serving, "create_app", create := Mock())
    assert (
        serving._config(Settings(""), Mock(), Mock(), Mock()).get_loop_factory()
        is asyncio.SelectorEventLoop
    )
    assert create.call_args.args[0].most_sockets == limits.MOST_SOCKETS_ON_WINDOWS


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_only_windows_drops_a_connection_that_its_loop_could_not_watch(monkeypatch, platform):
    monkeypatch.setattr("tableside.web.server.timeouts.sys", SimpleNamespace(platform=platform))
    state, transport = ServerState(), Mock(**{"get_extra_info.return_value": None})
    state.connections.update(range(limits.MOST_CONNECTIONS_ON_WINDOWS))

    async def connect():
        AwaitingRequest(state).connection_made(transport)

    asyncio.run(connect())
    assert transport.abort.called == (platform == "win32")


def test_the_app_passes_over_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert free_port(port) != port


def test_the_app_finds_itself_only_while_it_runs(tmp_path):
    note = tmp_path / "new/tables.db.running"
    assert running_port(note) is None
    note_running(note, 8003)
    assert running_port(note) == 8003
    for stale in (f"{psutil.Process().pid} 1000 8003", ""):
        note.write_text(stale)
        assert running_port(note) is None
