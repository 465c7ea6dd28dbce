"""Follows the logs of tables that have alerts, and empties the outbox. No move waits for it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Container, Sequence
from contextlib import suppress

import msgspec

from tableside.kit.direction import isolated
from tableside.store import alerts as stored
from tableside.store import outbox, watches
from tableside.store.alerts import THE_TABLE, Alert
from tableside.store.database import Database, Unavailable
from tableside.store.outbox import Letter
from tableside.store.watches import Watch
from tableside.table.core.faults import log_once
from tableside.table.core.history import NoTable
from tableside.table.core.lobby import Lobby
from tableside.table.core.state import AnyTable
from tableside.table.features.alerts.posting import LONGEST_POST, Outcome, Poster
from tableside.table.features.alerts.posts import Notice
from tableside.table.features.alerts.presence import Presence, in_view_until
from tableside.table.features.alerts.reviewing import GRACE_SECONDS, Owed, Review, review
from tableside.table.features.alerts.waits import Waiting
from tableside.table.features.proof.proving import can_be_reached

TICK_SECONDS = 0.5
CLAIM_SECONDS = LONGEST_POST + 2
FIRST_RETRY, LONGEST_RETRY, GIVE_UP = 2, 60 * 60, 24 * 60 * 60
MOST_AT_ONCE = 50
DAMAGED_SECONDS = 60
log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, lobby: Lobby, poster: Poster, presence: Presence) -> None:
        self._lobby, self._poster, self._presence = lobby, poster, presence
        self._call, self._database = lobby.store.call, lobby.store.database
        self._sending: dict[str, asyncio.Task[None]] = {}
        self._damaged: dict[str, float] = {}

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await self.tick(time.time())
            except Unavailable:
                continue  # The lobby's polling reports it.
            except Exception as error:
                log_once("Alerts could not be checked, and will be tried again", error)

    async def finish(self) -> None:
        """Wait for the posts that are under way, so that a restart does not send them again."""
        await asyncio.gather(*self._sending.values())

    async def tick(self, now: float) -> None:
        database = self._database
        watched = await self._call(watches.watched, database, now)
        if news := self._presence.news(watched, now):
            await self._call(watches.keep_sightings, database, news, now)
        for table_id, is_due in watched.items():
            if is_due and self._damaged.get(table_id, 0) <= now:
                await self._look_at(table_id, now)
        for alert_id in await self._call(outbox.ready, database, now) if watched else ():
            if alert_id not in self._sending and len(self._sending) < MOST_AT_ONCE:
                self._sending[alert_id] = asyncio.create_task(self._deliver(alert_id, now))

    async def _look_at(self, table_id: str, now: float) -> None:
        call, database = self._call, self._database
        try:
            # In this order, the table is never older than the watch, or than any alert's owner.
            if not (watch := await call(watches.watch, database, table_id)):
                return
            alerts = await call(stored.alerts_at, database, table_id)
            table = (await self._lobby.room(table_id)).table
            viewers = in_view_until(await call(watches.sightings, database, table_id))
            before = msgspec.json.decode(watch.body or "[]", type=list[Waiting])
            owners = {a.person for a in _usable(table, alerts) if a.kind != "mention"}
            found = await asyncio.to_thread(review, table, watch.seen, before, owners, viewers, now)
            await call(self._record, table, watch, alerts, found, now)
        except NoTable:
            pass
        except Unavailable:
            raise
        except Exception as error:
            log_once(f"Table {table_id} could not be read for its alerts", error)
            self._damaged[table_id] = now + DAMAGED_SECONDS

    def _record(
        self, table: AnyTable, watch: Watch, alerts: list[Alert], found: Review, now: float
    ) -> None:
        """The letters and the note that they were written are stored together, or not at all."""
        database, body = self._database, msgspec.json.encode(found.waits).decode()
        left = [a.id for a in alerts if a.person != THE_TABLE and not table.roster.name(a.person)]
        with database.transaction():
            if len(left) == len(alerts):
                stored.remove(database, left)
                watches.end(database, watch)
            elif watches.advance(database, watch, table.version, found.due, body):
                stored.remove(database, left)
                held = (wait.about for wait in found.waits if _is_held(table, wait.person))
                for about in (*found.withdrawn, *held):
                    outbox.withdraw(database, table.id, about)
                self._write(table, _usable(table, alerts), found.owed, now)

    def _write(
        self, table: AnyTable, alerts: list[Alert], owing: Sequence[Owed], now: float
    ) -> None:
        for place, owed in enumerate(owing):
            mentions = mentions_of((owed.person, *owed.calls), alerts)
            notice = Notice(table.roster.title, isolated(owed.text), "", owed.due, mentions)
            body = msgspec.json.encode(notice).decode()
            for alert in alerts:
                if alert.person == owed.person and alert.kind != "mention":
                    name = f"{place:04} {secrets.token_hex(8)}"
                    outbox.put(self._database, Letter(name, alert.id, owed.about, body, now))

    async def _deliver(self, alert_id: str, tick: float) -> None:
        call, database, began = self._call, self._database, time.monotonic()

        def now() -> float:
            return tick + time.monotonic() - began

        letter = None
        try:
            letter = await call(outbox.claim, database, alert_id, now(), now() + CLAIM_SECONDS)
            if not letter or not (alert := await call(stored.alert, database, alert_id)):
                return
            viewers = in_view_until(await call(watches.sightings, database, alert.table_id))
            if viewers.get(alert.person, 0) > now():  # They came back before a second try.
                await call(outbox.put_off, database, letter, now() + GRACE_SECONDS)
                return
            outcome = await self._poster.send(alert, msgspec.json.decode(letter.body, type=Notice))
            if outcome.trouble and outcome.trouble != alert.trouble:
                log.warning("An alert for table %s: %s", alert.table_id, outcome.trouble)
            await call(self._settle, letter, outcome, now())
        except Unavailable:
            pass  # The claim runs out, and the letter is tried again.
        except Exception as error:
            # Only its type is logged, as its message could hold the address.
            log.error("An alert could not be sent: %s", type(error).__name__)
            if letter:
                failed = Outcome("failed", "Something went wrong on the server.")
                with suppress(Unavailable):
                    await call(self._settle, letter, failed, now())
        finally:
            del self._sending[alert_id]

    def _settle(self, letter: Letter, outcome: Outcome, now: float) -> None:
        database = self._database
        with database.transaction():
            if outcome.result == "later" and now - letter.written < GIVE_UP:
                pause = min(FIRST_RETRY << min(letter.tries, 20), LONGEST_RETRY)
                outbox.put_off(database, letter, now + pause, tried=True)
            else:
                outbox.finish(database, letter)
            keep_outcome(database, letter.alert_id, outcome, now)


def keep_outcome(database: Database, alert_id: str, outcome: Outcome, now: float) -> None:
    stored.set_trouble(database, alert_id, outcome.trouble, gone=outcome.result == "gone")
    if outcome.rest:
        outbox.rest(database, alert_id, now + outcome.rest)
    if outcome.thread:
        stored.set_thread(database, alert_id, outcome.thread)


def mentions_of(people: Container[int], alerts: list[Alert]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(a.url for a in alerts if a.kind == "mention" and a.person in people))


def _usable(table: AnyTable, alerts: list[Alert]) -> list[Alert]:
    return [alert for alert in alerts if not _is_held(table, alert.person)]


def _is_held(table: AnyTable, person: int) -> bool:
    """An address that a cancelled link gave is not used again until its person has proved."""
    return person != THE_TABLE and not can_be_reached(table, person)
