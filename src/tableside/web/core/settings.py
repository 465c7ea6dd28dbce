"""How a site is set up."""

import ipaddress
import secrets
from typing import TYPE_CHECKING

from msgspec.structs import replace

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
    """On somebody's own computer, what marks their browsers. New at each start."""
    root: str = ""
    """The path that the public URL was given with. Once checked, `public_url` has none."""


def shared(settings: Settings) -> Settings:
    """With the safeguards that a tunnel needs. The password is easy to read out, and to type."""
    made_up = "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(14))
    return replace(settings, share=True, password=settings.password or made_up)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def host_path(settings: Settings) -> str:
    return f"/host/{settings.host_key}"
