"""Checking how a server is set up, and finding where it can be reached."""

import re
import secrets

from msgspec.structs import replace

from tableside.kit.refusal import require
from tableside.kit.text import tidy
from tableside.table.features.alerts.addresses import read_hosts
from tableside.table.features.narrator import client
from tableside.web.core.settings import Settings, is_loopback
from tableside.web.server.network import lan_addresses

_ORIGIN = re.compile(r"https?://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?")


def checked(settings: Settings) -> Settings:
    """The settings, spelled as browsers and forms will send them."""
    url, password = settings.public_url.strip().lower().rstrip("/"), tidy(settings.password)
    require(
        not url or _ORIGIN.fullmatch(url),
        "The public URL is an address with no path, such as https://club.example.",
    )
    require(
        not settings.password or 0 < len(password) <= 200, "A password has 1 to 200 characters."
    )
    require(
        not (settings.share and url),
        "--share finds its own address, so leave out either it or --public-url.",
    )
    read_hosts(settings.alert_hosts)
    if settings.narrator:
        client.check(settings.narrator)
    if settings.share:
        password = password or _new_password()
        settings = replace(settings, host_key=secrets.token_hex(16))
    url = url.removesuffix(":443" if url.startswith("https:") else ":80")
    return replace(settings, public_url=url, password=password)


def _new_password() -> str:
    """Easy to read out, and to type on a phone."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(14))


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_url(settings: Settings) -> str:
    """The address for programs on this computer."""
    everywhere = {"0.0.0.0": "127.0.0.1", "::": "::1"}
    return url_for(everywhere.get(settings.host, settings.host), settings.port)


def listens_everywhere(settings: Settings) -> bool:
    return settings.host in ("0.0.0.0", "::")


def shared_url(settings: Settings) -> str | None:
    """The address to give to friends, if other devices can reach this server."""
    if settings.public_url:
        return settings.public_url.rstrip("/")
    if is_loopback(settings.host):
        return None
    host = next(iter(lan_addresses()), None) if listens_everywhere(settings) else settings.host
    return url_for(host, settings.port) if host else None
