"""What every route shares: the open tables, the settings and the limits."""

import asyncio
import ipaddress
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import Any
from urllib.parse import quote, urlsplit

from litestar.connection import ASGIConnection

from tableside.kit.refusal import Refusal
from tableside.kit.text import fold, tidy
from tableside.store.store import Store
from tableside.store.upkeep import Health
from tableside.table.compose import FEATURES
from tableside.table.core import tokens
from tableside.table.core.capacity import require_room_for_table
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.room import Receipt, Room
from tableside.table.core.runtime import Runtime
from tableside.table.core.state import Key
from tableside.table.features.alerts.feature import AlertChange, TestAlert
from tableside.table.features.alerts.service import Alerts, forget_browsers
from tableside.table.features.consent.feature import proposals
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.hosting.feature import answered_by_presence
from tableside.table.features.narrator.service import Narrator
from tableside.table.features.past.reader import PastReader
from tableside.table.features.proof.feature import NewLink
from tableside.table.features.proof.passwords import SetPassword
from tableside.table.features.returning.coming_back import WRONG, ComingBack, Return
from tableside.web.keyring import Keyring, keyring_file
from tableside.web.lab.jobs import Jobs
from tableside.web.limits import MOST_TEST_ALERTS, Rate
from tableside.web.settings import Settings, is_loopback, shared_url
from tableside.web.workers import Workers

Connection = ASGIConnection[Any, Any, Any, Any]
HOST_COOKIE = "host_key"
MOST_GUESSES = 10


class Site:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.lobby = Lobby(Runtime(FEATURES, store))
        self.narrator = Narrator(self.lobby, settings.narrator)
        self.lobby.runtime.services.append(self.narrator)
        self.health = Health(store)
        # Anyone can use the lab, so its queue must not hold up the tables' files.
        self.workers, self.lab = Workers(), Jobs()
        self.replayer = PastReader(store, self.workers.do)
        self.keyring = Keyring(keyring_file(settings.db)) if settings.share else None
        self.alerts = Alerts(self.lobby, settings.alert_hosts, lambda: self.settings.public_url)
        self.coming_back = ComingBack(store, self.workers.do)
        self._guesses = Rate(MOST_GUESSES, "tries at one person's password")
        self._passwords = Rate(MOST_GUESSES, "changes of password")
        self.sockets = self.uploads = 0
        self.pictures = Rate(settings.move_rate, "pictures")
        self.sightings = Rate(settings.move_rate, "reports of a page in view")
        self._tests = Rate(MOST_TEST_ALERTS, "test alerts")
        self.lab_work = Rate(settings.lab_rate, "requests for odds, hints and exports")
        self._moves = Rate(settings.move_rate, "moves and messages")
        self._tables = Rate(settings.table_rate, "new tables and arrivals")
        self._adding_table = asyncio.Lock()

    def count_arrival(self, connection: Connection) -> None:
        self._tables.spend(address_of(connection))

    def is_host_key(self, key: str) -> bool:
        return bool(self.settings.host_key) and tokens.same(key, self.settings.host_key)

    def is_host(self, connection: Connection) -> bool:
        """Only the key tells: through a tunnel, every visitor comes from this computer."""
        return self.is_host_key(connection.cookies.get(HOST_COOKIE, ""))

    def is_locked(self, connection: Connection) -> bool:
        return bool(self.settings.password) and not self.is_host(connection)

    def check_password(self, connection: Connection, password: str) -> None:
        if self.is_locked(connection) and not tokens.same(tidy(password), self.settings.password):
            raise tokens.Stranger("This server needs its password to make a table.")

    async def found(self, connection: Connection, wanted: NewTable) -> tuple[Room, str]:
        self.check_origin(connection)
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

    async def admit(self, connection: Connection, table_id: str, arrival: Arrival) -> Receipt:
        self.count_arrival(connection)
        return await (await self.lobby.room(table_id, fresh=False)).admit(arrival)

    async def come_back(self, connection: Connection, table_id: str, asked: Return) -> str:
        """A new token, for someone who has the invitation and their password."""
        self.count_arrival(connection)
        room = await self.lobby.room(table_id)
        tokens.check_invitation(room.table, asked.invitation)
        for person in room.table.roster.people:
            if fold(person.name) == fold(asked.name):
                return await self.prove(room, person.id, asked.password)
        raise tokens.Stranger(WRONG)

    async def prove(self, room: Room, person: int, typed: str, holding: Key | None = None) -> str:
        self._guesses.spend(f"{room.table.id} {person}")
        return await self.coming_back.prove(room, person, typed, holding)

    async def send(
        self, connection: Connection, room: Room, token: str, message: Message
    ) -> Receipt:
        # Unknown tokens share one allowance, or each made-up token would bring its own.
        try:
            person = tokens.person_with(room.table, tokens.hashed(token))
        except tokens.Stranger:
            person = 0
        self._moves.spend(f"{room.table.id} {person}")
        request, alone = message.request, message.move is None and not message.narration
        if not (isinstance(request, AlertChange | TestAlert) and alone and message.id.strip()):
            if isinstance(request, SetPassword):
                self._passwords.spend(f"{room.table.id} {person}")
            receipt = await room.send(token, message)
            if isinstance(request, NewLink) and receipt.token:
                store = self.lobby.store
                await store.call(forget_browsers, store.database, room.table.id, request.person)
            return receipt
        if isinstance(request, TestAlert):
            self._tests.spend(f"{room.table.id} {person}")
        origin = re.sub("^ws", "http", self.url(connection, ""))
        receipt = await self.alerts.handle(room, token, message.id, request, quote(origin, ":/[]"))
        await self.seen_at(room, person)
        return receipt

    async def seen_at(self, room: Room, person: int) -> None:
        """For something that a person does outside the log. A host's ends a takeover."""
        if proposals(room.table):
            with suppress(Refusal):
                await room.commit(tokens.new_token(), lambda t, _: answered_by_presence(t, person))

    def url(self, connection: Connection, path: str) -> str:
        """A link for another device: never "localhost", if there is a better address."""
        host = connection.headers.get("host", "")
        local = self.settings.public_url or is_loopback(re.sub(r":\d+$", "", host))
        here = f"{connection.scope['scheme']}://{host}"
        return ((local and shared_url(self.settings)) or here) + path

    def is_secure(self, connection: Connection) -> bool:
        """Whether the browser is on HTTPS, even if the proxy in between does not say so."""
        as_https = f"https://{connection.headers.get('host')}"
        return connection.scope["scheme"] == "https" or as_https == self.settings.public_url

    def check_origin(self, connection: Connection) -> None:
        """Cookies go with requests from any site, so refuse the ones that other sites make."""
        origin = connection.headers.get("origin")
        ours = (connection.headers.get("host"), urlsplit(self.settings.public_url).netloc or None)
        if origin is not None and origin.partition("://")[2] not in ours:
            raise tokens.Stranger("That request came from another site.")


def site_of(connection: Connection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: Connection) -> str:
    """Whom a rate is counted against."""
    address = connection.client.host if connection.client else ""
    settings, headers = site_of(connection).settings, connection.headers
    if settings.share and (is_loopback(address) or address == settings.host):
        # Cloudflare writes the first header itself, but only adds to what a visitor put in the other.
        forwarded = ",".join(headers.getall("x-forwarded-for", [])).rpartition(",")[2]
        address = headers.get("cf-connecting-ip") or forwarded.strip() or address
    return _household(address)


def _household(address: str) -> str:
    """On IPv6, a visitor can pick any address in their /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
