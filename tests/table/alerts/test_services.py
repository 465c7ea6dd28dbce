"""What Discord and push services want, and what an alert tells."""

import json

import httpx
import pytest

from tableside.table.features.alerts.posting import meaning
from tableside.table.features.deadlines.state import Clocks
from tests.support.push import Subscriber
from tests.support.refusals import refused
from tests.table.alerts.club import FORUM, WEBHOOK, at_a_club

BO = "123456789012345678"


@pytest.fixture
def location(tmp_path):
    return str(tmp_path / "tables.db")


@at_a_club
async def test_a_turn_mentions_only_its_person_and_says_when_it_is_due(club):
    await club.found("deeds", "Bo")
    await club.ask("Ann", "set_deadline", minutes=180)
    await club.ask("Ann", "set_table_alert", url=club.service.url + WEBHOOK)
    with refused("not your name"):
        await club.ask("Bo", "set_mention", user="bo#1234")
    await club.ask("Bo", "set_mention", user=f" <@{BO}> ")
    await club.subscribe("Bo")
    await club.wait()
    [message] = [json.loads(post.body) for post in club.service.posts if post.path == WEBHOOK]
    assert message["allowed_mentions"] == {"parse": [], "users": [BO]}
    assert f"<@{BO}>" in message["content"]
    assert f"Due <t:{Clocks.of(club.table).due}:R>" in message["content"]
    assert club.told("Bo")[0].endswith("Due in 2 hours and 59 minutes.")
    assert {alert.trouble for alert in await club.alerts.listed(club.table, 2)} == {""}


@at_a_club
async def test_a_forum_gets_one_post_and_another_only_if_that_is_deleted(club):
    await club.found("deeds")
    await club.ask("Ann", "set_alert", url=club.service.url + FORUM)
    for _ in range(2):
        for _ in range(2):
            assert (await club.ask("Ann", "test_alert")).outcome.startswith("Sent.")
        assert club.service.posts[-1].path.endswith(f"thread_id={club.service.threads.pop()}")
        assert club.service.threads == []


@pytest.mark.parametrize(
    ("status", "body", "result"),
    [
        (403, b"error code: 1010", "later"),
        (403, b'{"code": 40333}', "later"),
        (403, b'{"code": 50013}', "failed"),
        (401, b'{"code": 50027}', "gone"),
        (404, b'{"code": 10015}', "gone"),
    ],
)
def test_only_a_webhook_that_is_gone_is_given_up(status, body, result):
    assert meaning("discord", status, httpx.Headers(), body).result == result


@at_a_club
async def test_a_browser_at_an_earlier_tunnel_gets_one_last_alert_to_the_new_one(club):
    await club.found("deeds", "Bo")
    browser, new = Subscriber(), "https://new.trycloudflare.com"
    await club.ask("Bo", "set_push", endpoint=f"{club.service.url}/phone", **browser.keys)
    await club.sql("UPDATE alerts SET origin = 'https://old.trycloudflare.com'")
    club.alerts.poster._public_url = lambda: new
    await club.wait()
    await club.wait(2 * 24 * 60 * 60)
    [post] = club.service.posts
    assert browser.read(post.body)["url"] == f"{new}/t/{club.id}"
    [listed] = await club.alerts.listed(club.table, 2)
    assert (listed.gone, "earlier address" in listed.trouble) == (True, True)


@at_a_club
async def test_an_alert_from_an_earlier_tunnel_waits_for_a_public_address(club):
    await club.found("deeds", "Bo")
    await club.ask("Bo", "set_alert", url=f"{club.service.url}/topic")
    await club.sql("UPDATE alerts SET origin = 'https://old.trycloudflare.com'")
    club.alerts.poster._public_url = lambda: ""
    await club.wait()
    assert not club.service.posts
    club.alerts.poster._public_url = lambda: "https://new.trycloudflare.com"
    await club.wait(60 * 60)
    assert len(club.service.posts) == 1
