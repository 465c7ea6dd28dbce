"""How a site is set up."""

import ipaddress
from typing import TYPE_CHECKING

from tableside.kit.records import Record

if TYPE_CHECKING:
    from tableside.table.features.narrator.client import Setup


class Settings(Record):
    db: str
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str = ""
    password: str = ""
    proxies: str = "127.0.0.1,::1"
    move_rate: int = 600
    table_rate: int = 60
    lab_rate: int = 240
    most_sockets: int = 10_000
    alert_hosts: str = ""
    share: bool = False
    narrator: "Setup | None" = None
    most_tables: int = 0
    host_key: str = ""
    """On a shared server, what marks the browsers of whoever started it. New at each start."""
    is_personal: bool = False
    """One person has the whole database, so there is nobody to seal it against or to send a link."""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def host_path(settings: Settings) -> str:
    return f"/host/{settings.host_key}"
