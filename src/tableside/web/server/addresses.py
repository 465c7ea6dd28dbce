"""Checking how a server is set up, and finding where it can be reached."""

import re
import secrets

from msgspec.structs import replace

from tableside.kit.refusal import present, require
from tableside.kit.text import tidy
from tableside.table.features.alerts.addresses import read_hosts
from tableside.table.features.narrator import client
from tableside.web.core.settings import Settings, is_loopback, shared
from tableside.web.server.network import lan_addresses

_PUBLIC_URL = re.compile(
    r"(https?://(?:[\w.-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?)((?:/[\w~-][\w.~-]*)*)",
    re.ASCII | re.IGNORECASE,
)


def checked(settings: Settings, opens_browser: bool = False) -> Settings:
    """The settings, spelled as browsers and forms will send them."""
    url, root, password = settings.public_url.strip().rstrip("/"), "", tidy(settings.password)
    if url:
        parts = present(
            _PUBLIC_URL.fullmatch(url),
            "The public URL is an address such as https://club.example, or "
            "https://club.example/games. A path has only letters, digits, dots, - and _.",
        )
        url, root = parts[1].lower(), parts[2]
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
    # Behind a proxy of the operator's own, there is nothing to switch.
    if (settings.share or opens_browser) and not url:
        settings = replace(settings, host_key=secrets.token_hex(16))
    url = url.removesuffix(":443" if url.startswith("https:") else ":80")
    settings = replace(settings, public_url=url, root=root, password=password)
    return shared(settings) if settings.share else settings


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
        return settings.public_url
    if is_loopback(settings.host):
        return None
    host = next(iter(lan_addresses()), None) if listens_everywhere(settings) else settings.host
    return url_for(host, settings.port) if host else None
