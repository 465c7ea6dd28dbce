"""Web Push, received on loopback and read as a browser would."""

import asyncio
import re
import time

import pytest

from tableside.store.alerts import Alert
from tableside.table.features.alerts.posts import Notice
from tableside.table.features.alerts.push import Push, contact
from tests.support.push import Subscriber, push_service, vapid_claims
from tests.support.server import Server


def sheet(who):
    headers = {"cookie": f"seat_{who.id}={who.token}"}
    return who.server.http.get(f"/t/{who.id}/sheets/alerts", headers=headers).json()["html"]


def test_a_push_is_for_one_browser_and_signed_with_a_key_that_outlasts_a_restart(tmp_path):
    with (
        push_service() as service,
        Server(tmp_path / "db", "--alert-hosts", service.host) as server,
    ):
        ann, browser = server.table("deeds", title="Грюк's night"), Subscriber()
        key, origin = re.search('data-server-key="(.+?)"', sheet(ann))[1], f"http://{service.host}"
        server.restart()
        ann.request("set_push", endpoint=f"{origin}/secret-endpoint", **browser.keys)
        ann.request("test_alert", alert="push")
        headers, body = service.posts.get(timeout=10)

        content = browser.read(body)
        assert (content["title"], content["path"]) == ("Грюк's night", f"/t/{ann.id}")
        assert ann.token not in str(content) and b"night" not in body
        claims = vapid_claims(headers["authorization"], key, origin)
        assert claims["sub"] == "mailto:tableside@example.com"
        assert claims["exp"] < time.time() + 24 * 60 * 60
        assert headers["content-encoding"] == "aes128gcm"
        assert (headers["ttl"], headers["urgency"]) == ("86400", "high")
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        assert "secret-endpoint" not in sheet(ann) + server.log

        off_the_curve = browser.keys | {"p256dh": "B" + "A" * 86}
        ann.request("set_push", endpoint=f"{origin}/secret-endpoint", **off_the_curve)
        refused = ann.post(request={"type": "test_alert", "alert": "push"})
        assert "keys are not valid" in refused.json()["reason"]


def test_a_long_notice_is_shortened_to_what_push_services_take():
    async def server_key(name, make):
        return make()

    browser = Subscriber()
    alert = Alert("a", "t", 1, "push", "http://127.0.0.1:1/never-posted", **browser.keys)
    post = asyncio.run(Push(server_key)(alert, Notice("Night", "李" * 3000)))
    assert 3500 < len(post.body) <= 4096
    assert browser.read(post.body)["body"].endswith("李…")


@pytest.mark.parametrize(
    ("host", "domain"),
    [
        ("play.example.org:8443", "play.example.org"),
        ("localhost:8000", "example.com"),
        ("192.168.1.4", "example.com"),
        ("[::1]", "example.com"),
        ("den.local", "example.com"),
    ],
)
def test_the_contact_is_never_at_a_name_that_apple_refuses(host, domain):
    assert contact(f"https://{host}/t/1") == f"tableside@{domain}"
