import json
import time
from email.utils import formatdate

import httpx
import pytest

from tableside.table.features.alerts.discord import written as for_discord
from tableside.table.features.alerts.posting import meaning
from tableside.table.features.alerts.posts import Notice, for_ntfy


def test_peoples_words_stay_text_on_discord():
    message = json.loads(for_discord(Notice("T", "# [a](http://b) <@1> ||c||", "http://l")).body)
    assert message["allowed_mentions"] == {"parse": []}
    assert message["content"].splitlines() == [
        "**T**", "\\# \\[a\\](http\\://b) \\<@\u200b1\\> \\|\\|c\\|\\|", "<http://l>",
    ]  # fmt: skip


def test_long_text_fits_each_service_and_shows_its_cut():
    notice = Notice("T", "😀*" * 2000, "http://l")
    content = json.loads(for_discord(notice).body)["content"]
    assert len(content.encode("utf-16-le")) <= 4000
    assert content.endswith("…\n<http://l>")
    assert len(body := for_ntfy(notice).body) < 4096
    assert body.decode().endswith("…")


def test_each_way_of_asking_for_a_rest_is_read():
    def rest(status, headers, body=b""):
        return meaning("discord", status, httpx.Headers(headers), body).rest

    assert rest(429, {}, b'{"retry_after": 1.5}') == 1.5
    assert rest(204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "2"}) == 2
    in_an_hour = formatdate(time.time() + 3600, usegmt=True)
    assert rest(503, {"Retry-After": in_an_hour}) == pytest.approx(3600, abs=60)
    assert rest(429, {"Retry-After": "soon"}, b"[]") == 0
