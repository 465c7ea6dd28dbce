"""A table in memory. It commits, then acknowledges, then tells whoever is listening."""

import asyncio
import time
from collections.abc import Callable, Sequence

from tableside.kit import Chance, Record, Refusal
from tableside.store.database import Append, Blob, Unavailable
from tableside.table.core import capacity, deciding, documents, history, seats, snapshots, tokens
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import decode
from tableside.table.core.history import NoTable
from tableside.table.core.landing import Landed, land, row_of
from tableside.table.core.moves import state_for
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.state import AnyTable
from tableside.table.core.telling import Teller


class Receipt(Record, omit_defaults=True):
    version: int
    token: str = ""
    outcome: str = ""
    """How a test alert went."""


class Burst(Record):
    """The tables that one commit passed through, from the one before it."""

    tables: Sequence[AnyTable]


class Room:
    def __init__(self, runtime: Runtime, table: AnyTable, size: int = 0) -> None:
        self.table = table
        self.size = size
        """The bytes of its log."""
        self.listeners: set[Callable[[], None]] = set()
        self.burst: Burst | None = None
        """What led to `table`, if that was several entries."""
        self.connected: tuple[int, ...] = ()
        """The person behind each open page or socket, on this server."""
        self.closed = False
        self.is_held_up = False
        """Whether moves that nobody sent are due, and could not be stored."""
        self.used_at = time.monotonic()
        self._runtime, self._store = runtime, runtime.store
        self._mirrored_at = -1
        self._lock = asyncio.Lock()
        self._chance = runtime.chance or Chance()

    @property
    def busy(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    async def send(self, token: str, message: Message) -> Receipt:
        key, runtime = tokens.hashed(token), self._runtime
        database = self._store.for_other_threads()

        def decide(table: AnyTable, chance: Chance) -> Draft:
            known = tokens.live_key(table, key)
            seen = tokens.seen_with(table, known)
            return deciding.decide(seen, known.person, message, chance, database, runtime.services)

        slow = message.is_slow or self._has_own_state(key)
        return await self.commit(tokens.move_id(token, message.id), decide, slow=slow)

    def _has_own_state(self, key: str) -> bool:
        """Then even a short move may have a whole draft to check."""
        known = tokens.key_with(self.table, key)
        return bool(known and state_for(self.table, known.person) is not self.table.state)

    async def admit(self, arrival: Arrival, was: seats.Former | None = None) -> Receipt:
        return await self.commit(
            tokens.new_token(), lambda table, chance: seats.admit(table, arrival, chance, was)
        )

    async def commit(
        self, move_id: str, decide: Callable[[AnyTable, Chance], Draft], *, slow: bool = False
    ) -> Receipt:
        """A `slow` decision runs aside, where it may read the database."""
        async with self._lock:
            while True:
                refusal = None
                try:
                    if slow:
                        draft = await self._runtime.aside(decide, self.table, self._chance)
                    else:
                        draft = decide(self.table, self._chance)
                    made = land(self.table, draft, move_id)
                    capacity.require_room_for_entry(self.table, self.size, made.entry, made.table)
                except Refusal as no:
                    refusal = no
                else:
                    if await self._store_all([made], draft.blobs):
                        return Receipt(made.entry.seq, draft.token)
                try:
                    # Either this was sent before, or another process may have moved first.
                    moved = await self._catch_up()
                    database = self._store.database
                    if seq := await self._store.call(database.seq_of, self.table.id, move_id):
                        return Receipt(seq)
                    if not moved:
                        raise refusal or NoTable()
                finally:
                    del refusal  # Its traceback holds this frame, and so any file that was sent.

    async def refresh(self) -> None:
        """Take in what other processes have stored, and wake any bot that is due."""
        async with self._lock:
            await self._catch_up()
            try:
                await self._store_all([])
                self.is_held_up = False
            except Unavailable:  # Reading goes on with a full disk.
                self.is_held_up = True

    def attend(self, person: int | None, listener: Callable[[], None]) -> Callable[[], None]:
        """Tell `listener` whenever the table or its company changes. Returns the way to leave."""

        def leave() -> None:
            self.listeners.discard(listener)
            at = self.connected.index(person or 0)
            self.connected = self.connected[:at] + self.connected[at + 1 :]
            self._tell_listeners()

        self.listeners.add(listener)
        self.connected += (person or 0,)
        self._tell_listeners()
        return leave

    def close(self) -> None:
        self.closed = True
        self._publish(self.table)

    async def _store_all(self, made: Sequence[Landed], blobs: Sequence[Blob] = ()) -> bool:
        """With whatever follows from them. False if another process got there first."""
        before, table = self.table, made[-1].table if made else self.table
        if capacity.has_room_for_moves(self.size) and deciding.has_follow_up(table):
            table, more = await self._runtime.aside(deciding.follow_up, table, self._chance)
            made = [*made, *more]
        if not made:
            if table.stuck != before.stuck:
                self._publish(table)
            return True
        rows = [row_of(each.entry) for each in made]
        for row in rows:  # An entry that could not be read back would ruin the table.
            decode(table, row.body)
        size = self.size + sum(len(row.body) for row in rows)
        is_due = table.version // snapshots.EVERY > before.version // snapshots.EVERY
        snapshot = snapshots.pack(table, size) if is_due else None
        wakes_at = None if table.wakes_at == before.wakes_at else table.wakes_at
        game = "" if before.version else table.game_key
        if not await self._store.append(Append(table.id, rows, game, snapshot, wakes_at, blobs)):
            return False
        self.size = size
        self._publish(table, Burst([before, *(each.table for each in made)]) if made[1:] else None)
        for service in self._runtime.services:
            service.committed(table, [each.entry for each in made])
        return True

    async def _catch_up(self) -> bool:
        teller, size, aside = Teller(self.table), self.size, self._runtime.aside
        async for page in self._store.pages(self.table.id, self.table.version):
            entries = (decode(self.table, row.body) for row in page)
            await aside(teller.take, documents.shared(teller.table, entries))
            size += sum(len(row.body) for row in page)
        moved = teller.table is not self.table
        table = await aside(teller.told) if moved else self.table
        if table.edition != self._mirrored_at:
            table = await self._store.call(history.mirrored, self._store.database, table)
            self._mirrored_at = table.edition
        if table is not self.table:
            self.size = size
            self._publish(table)
        return moved

    def _publish(self, table: AnyTable, burst: Burst | None = None) -> None:
        self.table, self.burst = table, burst
        self._tell_listeners()

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()
