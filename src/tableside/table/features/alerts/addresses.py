"""Where alerts may go. It is decided from an address's text: nothing is looked up or contacted."""

import re
from typing import Literal

from tableside.kit import Record, Refusal, require
from tableside.kit.text import quoted

Kind = Literal["ntfy", "discord", "push"]
# Strict, so that no two parsers could disagree about the host. It allows no user or password.
_HOST = r"(?P<host>[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
_URL = re.compile(
    rf"(?P<scheme>https?)://{_HOST}(?P<path>/[\w.~%!$&'()*+,;=:@/-]*)?(?P<query>\?[!-\"$-~]*)?",
    re.ASCII | re.IGNORECASE,
)
_DISCORD = re.compile(r"((canary|ptb)\.)?discord(app)?\.com")
_PUSH = re.compile(
    r"(fcm|android)\.googleapis\.com|jmt17\.google\.com"
    r"|.+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com)"
)
_WEBHOOK = re.compile(r"/api(/v\d+)?/webhooks/[^/]+/[^/]+/?")
_TOPIC = re.compile(r"/[\w-]{1,64}")


class Address(Record):
    url: str
    kind: Kind


def read_hosts(text: str) -> frozenset[tuple[str, int | None]]:
    """The value of `--alert-hosts`. A host with no port is allowed on every port."""
    hosts = set()
    for word in text.replace(",", " ").split():
        found = re.fullmatch(_HOST, word.lower())
        if not found or not 0 < int(found["port"] or 1) < 65536:
            raise Refusal(f"--alert-hosts takes HOST or HOST:PORT, and not {quoted(word)}.")
        hosts.add((found["host"], int(found["port"]) if found["port"] else None))
    return frozenset(hosts)


def allowed(url: str, further_hosts: str, *, push: bool = False) -> Address:
    """Raises a refusal, which never repeats the address, unless the server may post there."""
    url = url.strip()
    require(url, "Paste the address of an ntfy topic or a Discord webhook.")
    found = _URL.fullmatch(url if "://" in url else f"https://{url}")
    if not found or not 0 < int(found["port"] or 1) < 65536:
        raise Refusal("That is not a plain web address, such as https://ntfy.sh/your-topic.")
    scheme, host, path = found["scheme"].lower(), found["host"].lower(), found["path"] or ""
    port = int(found["port"] or (443 if scheme == "https" else 80))
    kind: Kind = "push" if push else "discord" if _WEBHOOK.fullmatch(path) else "ntfy"
    query = found["query"] or ""
    if read_hosts(further_hosts) & {(host, port), (host, None)}:
        return Address(scheme + found[0][len(scheme) :], kind)
    if push:
        require(_PUSH.fullmatch(host), _unlisted("This browser's push service is not a known one"))
    elif _DISCORD.fullmatch(host):
        require(kind == "discord", "That is not a webhook. In Discord, use Copy Webhook URL.")
        if "wait=" not in query:  # Or Discord would not report a message that it failed to save.
            query += "&wait=true" if query else "?wait=true"
    else:
        require(host == "ntfy.sh", _unlisted("Alerts can go to ntfy.sh or to Discord"))
        path = path.removesuffix("/")
        require(_TOPIC.fullmatch(path), "An ntfy topic has 1 to 64 letters, digits, - or _.")
    require((scheme, port) == ("https", 443), "Use that service's https:// address, with no port.")
    return Address(f"https://{host}{path}{query}", kind)


def _unlisted(why: str) -> str:
    return f"{why}. Whoever runs this server can allow another host with --alert-hosts."


def push_keys(p256dh: str, auth: str) -> tuple[str, str]:
    """A P-256 point of 65 bytes and a secret of 16, in URL-safe base64 without its padding."""
    p256dh, auth = (key.rstrip("=").replace("+", "-").replace("/", "_") for key in (p256dh, auth))
    whole = re.fullmatch(r"B[\w-]{86} [\w-]{22}", f"{p256dh} {auth}", re.ASCII)
    require(whole, "That subscription's keys are malformed. Turn this browser's alerts on again.")
    return p256dh, auth
