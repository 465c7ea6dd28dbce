"""A server's alerts: setting, listing, testing and removing them."""

import secrets
import time
from collections.abc import Callable, Iterable

from tableside.kit import Record, Refusal, require
from tableside.store import alerts as stored
from tableside.store import outbox
from tableside.store.alerts import THE_TABLE, Alert
from tableside.store.database import Database
from tableside.table.core import tokens
from tableside.table.core.history import NoTable
from tableside.table.core.lobby import Lobby
from tableside.table.core.room import Receipt, Room
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable
from tableside.table.features.alerts import addresses, discord
from tableside.table.features.alerts.dispatcher import Dispatcher, keep_outcome, mentions_of
from tableside.table.features.alerts.feature import (
    AlertChange,
    RemoveAlert,
    SetAlert,
    SetMention,
    SetPush,
    SetTableAlert,
    TestAlert,
)
from tableside.table.features.alerts.posting import Outcome, Poster
from tableside.table.features.alerts.posts import Notice
from tableside.table.features.alerts.presence import Presence
from tableside.table.features.alerts.push import Push, fingerprint

MOST_BROWSERS = 10


class Listed(Record):
    """An alert as its owner is shown it: with no address."""

    id: str
    kind: str
    """`ntfy`, `discord`, `push`, `mention` or, for the host, `table`."""
    trouble: str
    """What went wrong with the last post, if anything did."""
    fingerprint: str = ""
    """For `push`, the SHA-256 of the endpoint, by which a browser knows its own."""
    gone: bool = False
    """Nothing more is sent there, until it is set again."""


class Alerts:
    def __init__(self, lobby: Lobby, further_hosts: str, public_url: Callable[[], str]) -> None:
        self._store, self._database = lobby.store, lobby.store.database
        self.push = Push(self.server_key)
        self.poster = Poster(further_hosts, public_url, self.push)
        self.presence = Presence()
        self.dispatcher = Dispatcher(lobby, self.poster, self.presence)

    async def close(self) -> None:
        await self.dispatcher.finish()
        await self.poster.close()

    async def server_key(self, name: str, make: Callable[[], bytes]) -> bytes:
        """A secret that is made once, and shared by every server on this database."""
        return await self._store.call(stored.server_key, self._database, name, make)

    async def listed(self, table: AnyTable, person: int) -> list[Listed]:
        found = await self._store.call(self._owned, table, person) if table.proven(person) else []
        return [
            Listed(alert.id, _kind(alert), alert.trouble, fingerprint(alert), bool(alert.gone))
            for alert in found
        ]

    async def handle(
        self, room: Room, token: str, typed_id: str, request: AlertChange | TestAlert, origin: str
    ) -> Receipt:
        """Like a move, a request that is sent again has no second effect."""
        await room.refresh()
        key, call = tokens.live_key(room.table, tokens.hashed(token)), self._store.call
        table, person = tokens.seen_with(room.table, key), key.person
        tokens.require_proof(table, person)
        move_id = tokens.move_id(token, typed_id)
        if not isinstance(request, TestAlert):
            await call(self._change, table, person, move_id, request, origin)
            return Receipt(table.version)
        if not (answer := await call(stored.answer_to, self._database, table.id, move_id)):
            answer = await self.test(table, person, request)
            await call(stored.keep_answer, self._database, table.id, move_id, *answer, time.time())
        require(*answer)
        return Receipt(table.version, outcome=answer[1])

    async def test(self, table: AnyTable, person: int, which: TestAlert) -> tuple[bool, str]:
        """Post a test now. Returns whether it went well, and the outcome in plain words."""
        chosen = await self._store.call(self._chosen, table, person, which)
        chosen = [alert for alert in chosen if alert.kind != "mention"]
        require(chosen, "There is no such alert to test. Set one up first.")
        mentions = mentions_of([person], await self._store.call(self._owned, table, person))
        text = "This is a test. Tableside's alerts will arrive here."
        notice = Notice(table.roster.title, text, mentions=mentions)
        outcomes = [await self._try(alert, notice) for alert in chosen]
        words = " ".join(dict.fromkeys(outcome.words for outcome in outcomes))
        return not any(outcome.trouble for outcome in outcomes), words

    async def _try(self, alert: Alert, notice: Notice) -> Outcome:
        call, database = self._store.call, self._database
        if (left := await call(outbox.rests_until, database, alert.id) - time.time()) > 0:
            return Outcome("later", f"That service asked us to wait. Try in {left + 1:.0f} s.")
        outcome = await self.poster.send(alert, notice)
        await call(keep_outcome, database, alert.id, outcome, time.time())
        return outcome

    async def tables_with(self, was: str, table_ids: Iterable[str]) -> list[str]:
        """Those that push to the subscription with this fingerprint."""

        def has_it(table_id: str) -> bool:
            return was in map(fingerprint, stored.alerts_at(self._database, table_id))

        return await self._store.call(lambda: list(filter(has_it, table_ids)))

    async def renew(self, table: AnyTable, person: int, was: str, new: SetPush) -> None:
        """A browser's new subscription takes the place of its old one, if that is still listed."""
        tokens.require_proof(table, person)
        await self._store.call(self._renew, table, person, was, new)

    # The rest run on the store's thread.

    def _renew(self, table: AnyTable, person: int, was: str, new: SetPush) -> None:
        with self._database.transaction():
            for old in self._owned(table, person):
                if old.kind == "push" and fingerprint(old) == was:
                    stored.remove(self._database, [old.id])
                    self._add(table, self._wanted(table, person, new, old.origin), time.time())

    def _owned(self, table: AnyTable, person: int) -> list[Alert]:
        owners = (person, THE_TABLE) if person == table.roster.host else (person,)
        return [a for a in stored.alerts_at(self._database, table.id) if a.person in owners]

    def _chosen(self, table: AnyTable, person: int, which: TestAlert | RemoveAlert) -> list[Alert]:
        if which.alert == "table":
            require_host(table, person, "looks after the table's webhook")
        owned = self._owned(table, person)
        if not which.alert:
            return [alert for alert in owned if alert.person == person]
        return [alert for alert in owned if which.alert in (alert.id, _kind(alert), alert.url)]

    def _change(
        self, table: AnyTable, person: int, move_id: str, request: AlertChange, origin: str
    ) -> None:
        database, now = self._database, time.time()
        try:
            with database.transaction():
                if stored.answer_to(database, table.id, move_id):
                    return
                if isinstance(request, RemoveAlert):
                    stored.remove(database, [a.id for a in self._chosen(table, person, request)])
                else:
                    self._add(table, self._wanted(table, person, request, origin), now)
                stored.keep_answer(database, table.id, move_id, True, "", now)
        except database.clash:
            raise NoTable from None

    def _wanted(
        self,
        table: AnyTable,
        person: int,
        request: SetAlert | SetTableAlert | SetPush | SetMention,
        origin: str,
    ) -> Alert:
        hosts, keys, new_id = self.poster.further_hosts, ("", ""), secrets.token_hex(8)
        if isinstance(request, SetMention):
            return Alert(new_id, table.id, person, "mention", discord.user_id(request.user))
        if isinstance(request, SetTableAlert):
            require_host(table, person, "looks after the table's webhook")
            person = THE_TABLE
        if isinstance(request, SetPush):
            address = addresses.allowed(request.endpoint, hosts, push=True)
            keys = addresses.push_keys(request.p256dh, request.auth)
        else:
            address = addresses.allowed(request.url, hosts)
        return Alert(new_id, table.id, person, address.kind, address.url, *keys, origin)

    def _add(self, table: AnyTable, new: Alert, now: float) -> None:
        alike = [
            alert
            for alert in stored.alerts_at(self._database, table.id)
            if (alert.person, _kind(alert)) == (new.person, _kind(new)) and alert.url != new.url
        ]
        if new.kind != "push":
            stored.remove(self._database, [alert.id for alert in alike])
        elif len(alike) >= MOST_BROWSERS and (gone := [a.id for a in alike if a.gone]):
            stored.remove(self._database, gone)
        elif len(alike) >= MOST_BROWSERS:
            raise Refusal(f"Alerts go to at most {MOST_BROWSERS} browsers. Remove one first.")
        stored.add(self._database, new, table.version, now)


def forget_browsers(database: Database, table_id: str, person: int) -> None:
    """A browser whose link is cancelled hears no more."""
    theirs = (each for each in stored.alerts_at(database, table_id) if each.person == person)
    stored.remove(database, [each.id for each in theirs if each.kind == "push"])


def _kind(alert: Alert) -> str:
    return "table" if alert.person == THE_TABLE else alert.kind
