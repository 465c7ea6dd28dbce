"""What every route shares: the open tables, the settings and the limits."""

import asyncio
import ipaddress
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager, nullcontext
from contextvars import ContextVar
from typing import Any, Protocol, TypeVar

from litestar import Response

from tableside.kit import Record
from tableside.kit.text import tidy
from tableside.table.core import tokens
from tableside.table.core.capacity import require_room_for_table
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.room import Receipt, Room
from tableside.table.core.runtime import Runtime
from tableside.table.core.seats import Former, require_host
from tableside.table.core.state import AnyTable
from tableside.table.features.founding.deleting import solo_tables
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.web.core.feature import WebFeatures
from tableside.web.core.inputs import Connection
from tableside.web.core.limits import Rate
from tableside.web.core.machine import Machine
from tableside.web.core.mount import address
from tableside.web.core.settings import Settings, is_loopback
from tableside.web.core.tunnelling import Tunnel

T = TypeVar("T")
HOST_COOKIE = "host_key"

asking_table = ContextVar("asking_table", default="")
"""The table that this request is about. Requests that are about none count as one table."""


class Work(Protocol):
    """Runs a heavy job where no table waits for it."""

    def __call__(self, job: Callable[..., T], /, *args: Any) -> Awaitable[T]: ...


class SeatStore(Protocol):
    """Holds the seats that a browser has no more cookies for."""

    def renew_keys(self, response: Response[Any], connection: Connection) -> None: ...
    async def stowed(self, connection: Connection, table_id: str = "") -> dict[str, str]: ...
    async def stow(
        self, response: Response[Any], connection: Connection, seats: Mapping[str, str]
    ) -> None: ...
    async def discard(self, connection: Connection, table_ids: Collection[str]) -> None: ...


class Sending(Record):
    """A message on its way to a table."""

    site: "Site"
    connection: Connection
    room: Room
    token: str
    person: int
    message: Message

    @property
    def sender(self) -> str:
        """Whom a rate is counted against."""
        return f"{self.room.table.id} {self.person}"


class Site:
    def __init__(
        self,
        settings: Settings,
        runtime: Runtime,
        features: WebFeatures,
        work: Work,
        shared_url: Callable[[], str | None] = lambda: None,
        seat_store: SeatStore | None = None,
    ) -> None:
        """`shared_url` gives the address for friends, if other devices can reach this site."""
        self.settings, self.features, self.work = settings, features, work
        self.shared_url, self.seat_store = shared_url, seat_store
        self.lobby, self.table_features = Lobby(runtime), runtime.features
        self.aside: Work = runtime.aside
        self.services: dict[type, Any] = {}
        self.on_entry: list[Callable[[Connection, str, str], None]] = []
        """Each hears of the table and the token, when a browser is given a seat's cookie."""
        self.tunnel: Tunnel | None = None
        self.machine: Machine | None = None
        self.sockets = 0
        self.lab_work = Rate(settings.lab_rate, "requests for odds, hints and exports")
        self._moves = Rate(settings.move_rate, "moves and messages")
        self._tables = Rate(settings.table_rate, "new tables and arrivals")
        self._adding_table = asyncio.Lock()

    def service(self, kind: type[T]) -> T:
        found: T = self.services[kind]
        return found

    def count_arrival(self, connection: Connection) -> None:
        self._tables.spend(address_of(connection))

    def is_host_key(self, key: str) -> bool:
        return bool(self.settings.host_key) and tokens.same(key, self.settings.host_key)

    def is_host(self, connection: Connection) -> bool:
        """Only the key tells: through a tunnel, every visitor comes from this computer."""
        return self.is_host_key(connection.cookies.get(HOST_COOKIE, ""))

    def is_operator(self, connection: Connection) -> bool:
        """The host, at the computer itself. The key crosses Wi-Fi in the clear, so it is not enough."""
        if not self.is_host(connection):
            return False
        names = (connection.client.host if connection.client else "", _host_name(connection))
        return all(is_loopback(each) or each == self.settings.host for each in names)

    def is_locked(self, connection: Connection) -> bool:
        return bool(self.settings.password) and not self.is_host(connection)

    def check_password(self, connection: Connection, password: str) -> None:
        if self.is_locked(connection) and not tokens.same(tidy(password), self.settings.password):
            raise tokens.Stranger("This server needs its password to make a table.")

    async def found(self, connection: Connection, wanted: NewTable) -> tuple[Room, str]:
        self.count_arrival(connection)
        self.check_password(connection, wanted.password)
        async with self.adding_table():
            return await open_table(self.lobby, wanted)

    @asynccontextmanager
    async def adding_table(self) -> AsyncIterator[None]:
        """Under a cap, tables are added one at a time, so that two cannot take the last place."""
        store, most = self.lobby.store, self.settings.most_tables
        async with self._adding_table if most else nullcontext():
            if most:
                await store.call(require_room_for_table, store.database, most)
            yield

    async def delete(self, table: AnyTable, by: int) -> None:
        require_host(table, by, "deletes the table")
        async with self._adding_table:
            database, most = self.lobby.store.for_other_threads(), self.settings.most_tables
            await self.lobby.delete(table.id, await self.aside(solo_tables, database, table, most))

    async def admit(
        self, connection: Connection, table_id: str, arrival: Arrival, was: Former | None = None
    ) -> Receipt:
        self.count_arrival(connection)
        return await (await self.lobby.room(table_id, fresh=False)).admit(arrival, was)

    async def send(
        self, connection: Connection, room: Room, token: str, message: Message
    ) -> Receipt:
        # Unknown tokens share one allowance, or each made-up token would bring its own.
        key = tokens.key_with(room.table, tokens.hashed(token))
        sending = Sending(
            self, connection, room, token, key.person if key and key.is_live else 0, message
        )
        self._moves.spend(sending.sender)
        for sends in self.features.sends if message.request else ():
            if receipt := await sends(sending):
                return receipt
        return await room.send(token, message)

    def url(self, connection: Connection, path: str) -> str:
        """A link for another device: never "localhost", if there is a better address."""
        host = connection.headers.get("host", "")
        local = self.settings.public_url or is_loopback(_host_name(connection))
        here = f"{connection.scope['scheme']}://{host}"
        return ((local and self.shared_url()) or here) + address(path)

    def is_secure(self, connection: Connection) -> bool:
        """Whether the browser is on HTTPS, even if the proxy in between does not say so."""
        as_https = f"https://{connection.headers.get('host')}"
        return connection.scope["scheme"] == "https" or as_https == self.settings.public_url


def _host_name(connection: Connection) -> str:
    return re.sub(r":\d+$", "", connection.headers.get("host", "")).strip("[]")


def site_of(connection: Connection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: Connection) -> str:
    """Whom a rate is counted against."""
    client = connection.client.host if connection.client else ""
    settings, headers = site_of(connection).settings, connection.headers
    if settings.share and (is_loopback(client) or client == settings.host):
        # Cloudflare writes the first header itself, but only adds to what a visitor put in the other.
        forwarded = ",".join(headers.getall("x-forwarded-for", [])).rpartition(",")[2]
        client = headers.get("cf-connecting-ip") or forwarded.strip() or client
    return _household(client)


def _household(address: str) -> str:
    """On IPv6, a visitor can pick any address in their /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
