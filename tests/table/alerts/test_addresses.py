"""These only read text. Nothing is contacted."""

import pytest

from tableside.kit.refusal import Refusal
from tableside.table.features.alerts.addresses import Address, allowed, read_hosts


@pytest.mark.parametrize(
    ("typed", "url", "kind"),
    [
        (" NTFY.sh/Topic_1/ ", "https://ntfy.sh/Topic_1", "ntfy"),
        ("https://discord.com/api/webhooks/1/a", "https://discord.com/api/webhooks/1/a?wait=true", "discord"),
        ("http://club.test:81/any/path?a=b", "http://club.test:81/any/path?a=b", "ntfy"),
        ("http://[::1]:9/api/webhooks/1/a", "http://[::1]:9/api/webhooks/1/a", "discord"),
    ],
)  # fmt: skip
def test_known_and_listed_hosts_are_allowed(typed, url, kind):
    assert allowed(typed, "Club.test:81, [::1]") == Address(url, kind)


@pytest.mark.parametrize(
    "url",
    [
        "", "http://ntfy.sh/hush", "https://ntfy.sh:8443/hush", "https://ntfy.sh/v1/hush",
        "https://ntfy.sh.other.test/hush", "https://ntfy.sh@other.test/hush",
        "https://other.test\\@ntfy.sh/hush", "https://discord.com/hush", "ftp://club.test:81/hush",
        "http://club.test:82/hush", "http://club.test:99999/hush", "https://ntfy.sh/hush\nX: y",
    ],
)  # fmt: skip
def test_others_are_refused_without_being_repeated(url):
    with pytest.raises(Refusal) as caught:
        allowed(url, "club.test:81")
    assert "hush" not in str(caught.value)


def test_push_goes_only_to_push_services():
    assert allowed("https://web.push.apple.com/a", "", push=True).kind == "push"
    with pytest.raises(Refusal, match="--alert-hosts"):
        allowed("https://push.apple.com.other.test/a", "", push=True)


def test_a_listed_host_is_not_a_url():
    with pytest.raises(Refusal, match="HOST:PORT"):
        read_hosts("https://club.test/")
