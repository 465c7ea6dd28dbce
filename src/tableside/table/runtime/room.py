"""A table in memory. It commits, then acknowledges, then tells whoever is listening."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from tableside.kit.chance import Chance
from tableside.kit.records import Record
from tableside.kit.refusal import Refusal
from tableside.store.database import Append, Kept, Row, Unavailable
from tableside.store.store import Store
from tableside.table import deciding
from tableside.table.drafts import Draft
from tableside.table.log import documents, snapshots
from tableside.table.log.entries import AnyEntry, decode, encode
from tableside.table.log.history import NoTable
from tableside.table.log.telling import Teller, follow
from tableside.table.narrator.deciding import NO_OFFER, Offer
from tableside.table.narrator.requests import NarratorRequest
from tableside.table.notebook import drafting
from tableside.table.people import seats, tokens
from tableside.table.requests import Arrival, Message
from tableside.table.runtime import capacity
from tableside.table.state import AnyTable

_LONGEST_QUICK_MOVE = 512


class Receipt(Record, omit_defaults=True):
    version: int
    token: str = ""
    outcome: str = ""
    """How a test alert went."""


class Burst(Record):
    """Entries that were committed together, and the table before them."""

    before: AnyTable
    entries: Sequence[AnyEntry]


class Narrates(Protocol):
    def offer(self, table_id: str) -> Offer: ...

    def committed(self, table: AnyTable, entries: Sequence[AnyEntry]) -> None: ...


class Room:
    def __init__(
        self,
        store: Store,
        table: AnyTable,
        chance: Chance | None = None,
        narrator: Narrates | None = None,
        size: int = 0,
    ) -> None:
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
        self._store, self._narrator = store, narrator
        self._drafts_read_at = -1
        self._lock = asyncio.Lock()
        self._chance = chance or Chance()

    @property
    def busy(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    async def send(self, token: str, message: Message) -> Receipt:
        offer = NO_OFFER
        if self._narrator and isinstance(message.request, NarratorRequest):
            offer = self._narrator.offer(self.table.id)
        database = self._store.from_afar()
        return await self.act(
            token,
            message.id,
            lambda table, by, chance: deciding.decide(table, by, message, chance, database, offer),
            slow=_is_slow(message) or self._has_draft(token),
        )

    def _has_draft(self, token: str) -> bool:
        """Then even a short move may have a whole heist to check."""
        with suppress(tokens.Stranger):
            return bool(self.table.writings) and bool(
                drafting.writing_of(
                    self.table, tokens.person_with(self.table, tokens.hashed(token))
                )
            )
        return False

    async def act(
        self,
        token: str,
        typed_id: str,
        decide: deciding.Decide,
        *,
        reads: bool = False,
        slow: bool = False,
    ) -> Receipt:
        """Commit what the token's person does. `decide` sees the table as their browser may."""
        key = tokens.hashed(token)
        return await self.commit(
            tokens.move_id(token, typed_id),
            lambda table, chance: deciding.acting(table, key, decide, chance),
            reads=reads,
            slow=slow,
        )

    async def admit(self, arrival: Arrival) -> Receipt:
        return await self.commit(
            tokens.new_token(), lambda table, chance: seats.admit(table, arrival, chance)
        )

    async def commit(
        self,
        move_id: str,
        decide: Callable[[AnyTable, Chance], Draft],
        *,
        reads: bool = False,
        slow: bool = False,
    ) -> Receipt:
        """A `decide` that `reads` the database runs on its thread, and a `slow` one on another."""
        async with self._lock:
            while True:
                refusal = None
                try:
                    if reads:
                        draft = await self._store.call(decide, self.table, self._chance)
                    elif slow:
                        draft = await asyncio.to_thread(decide, self.table, self._chance)
                    else:
                        draft = decide(self.table, self._chance)
                    (entry,) = documents.shared(self.table, [draft.entry(self.table, move_id)])
                    after = follow(self.table, [entry])
                    capacity.require_room_for_entry(self.table, self.size, entry, after)
                except Refusal as no:
                    refusal = no
                else:
                    if await self._land(after, [entry], draft.kept):
                        return Receipt(entry.seq, draft.token)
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
                await self._land(self.table, [])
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

    async def _land(
        self, table: AnyTable, entries: Sequence[AnyEntry], kept: Sequence[Kept] = ()
    ) -> bool:
        table = drafting.with_kept(table, kept)
        if capacity.has_room_for_moves(self.size) and deciding.has_follow_up(table):
            table, more = await asyncio.to_thread(deciding.follow_up, table, self._chance)
            entries = [*entries, *more]
        if not entries:
            if table.stuck != self.table.stuck:
                self._publish(table)
            return True
        due = table.version // snapshots.EVERY > self.table.version // snapshots.EVERY
        rows = [Row(entry.seq, entry.id, encode(entry)) for entry in entries]
        for row in rows:  # An entry that could not be read back would ruin the table.
            decode(table.game, row.body)
        next_due = None if table.clocks.due == self.table.clocks.due else table.clocks.due
        game = "" if self.table.version else table.game_key
        size = self.size + sum(len(row.body) for row in rows)
        snapshot = snapshots.pack(table, size) if due else None
        landed = await self._store.append(Append(table.id, rows, game, snapshot, next_due, kept))
        if landed:
            self.size = size
            self._publish(table, Burst(self.table, entries) if len(entries) > 1 else None)
            if self._narrator:
                self._narrator.committed(table, entries)
        return landed

    async def _catch_up(self) -> bool:
        teller, game, size = Teller(self.table), self.table.game, self.size
        async for page in self._store.pages(self.table.id, self.table.version):
            entries = documents.shared(teller.table, (decode(game, row.body) for row in page))
            await asyncio.to_thread(teller.fold, entries)
            size += sum(len(row.body) for row in page)
        moved = teller.table is not self.table
        table = await asyncio.to_thread(teller.told) if moved else self.table
        if game.has_drafts and table.notebook_edition != self._drafts_read_at:
            table = await self._store.call(drafting.with_shelved, self._store.database, table)
            self._drafts_read_at = table.notebook_edition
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


def _is_slow(message: Message) -> bool:
    """A game's own move may carry a file too, and only its length shows that."""
    return (
        message.is_slow or message.reads_database or len(ascii(message.move)) > _LONGEST_QUICK_MOVE
    )
