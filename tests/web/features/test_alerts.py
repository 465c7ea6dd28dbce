"""Alerts from a real server, to a stand-in and to a real ntfy, both on loopback."""

import json
import shutil
import socket
import subprocess
import time

import httpx
import pytest

from tests.support.server import Server
from tests.table.alerts.club import Service
from tests.web.visitors import PATIENCE, Browser, browser_line


def test_a_hidden_page_is_alerted_while_play_goes_on_and_the_address_stays_secret(tmp_path):
    with Service() as service, Server(tmp_path / "db", "--alert-hosts", service.host) as server:
        ann = server.table("deeds", bots=2)
        browser, version = Browser(server, ann), ann.view()["version"]
        service.may_answer.clear()
        with browser_line(ann) as line:
            answer = line.submit("a", _request="set_alert", url=f"{service.url}/hush")
            assert answer == {"id": "a", "version": version}
            assert browser.post(f"/t/{ann.id}/in-view", {"visible": "false"}).status_code == 204
            assert service.arrived.wait(PATIENCE)
        ann.move()  # The post is still unanswered.
        service.may_answer.set()
        assert ann.request("test_alert")["outcome"].startswith("Sent.")
        post = service.posts[0]
        assert post.headers["Click"] == f"{server.url}/t/{ann.id}"
        assert ann.token not in f"{post.headers}{post.body}"
        listed = server.http.get(f"{ann.path}/alerts", headers=ann.headers)
        assert [each["kind"] for each in listed.json()] == ["ntfy"]
        archive = browser.get(f"/t/{ann.id}/archive")
        assert archive.status_code == 200
        seen = [listed.text, archive.text, json.dumps(ann.view()), browser.get(ann.url).text]
        assert "/hush" not in "".join([*seen, server.log])
        ann.request("remove_alert")
        assert ann.post(request={"type": "test_alert"}).status_code == 409


@pytest.fixture
def ntfy(tmp_path):
    if not (program := shutil.which("ntfy")):
        pytest.skip("ntfy is not on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    (config := tmp_path / "ntfy.yml").write_text(f'listen-http: "{host}"')
    with subprocess.Popen([program, "serve", "-c", config], stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                try:
                    httpx.get(f"http://{host}/v1/health", trust_env=False)
                    break
                except httpx.ConnectError:
                    time.sleep(0.05)
            yield host
        finally:
            process.terminate()


def test_a_real_ntfy_server_delivers_names_as_they_were_typed(ntfy, tmp_path):
    title, name = "Ælin, Грюк, 李 & O'Neil 🎲", "李 *🎲*"
    with Server(tmp_path / "db", "--alert-hosts", ntfy) as server:
        ann, topic = server.table("deeds", name, title=title, bots=2), f"http://{ntfy}/topic"
        ann.request("set_alert", url=topic)
        with httpx.stream("GET", f"{topic}/json?since=all", timeout=PATIENCE, trust_env=False) as r:
            got = next(e for e in map(json.loads, r.iter_lines()) if e["event"] == "message")
    assert (got["title"], got["click"]) == (title, f"{server.url}/t/{ann.id}")
    assert got["message"].startswith(f"Your move, {name}: ")
