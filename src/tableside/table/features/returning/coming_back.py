"""Proving who you are, and getting back whatever an archive carried for you."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from tableside.kit import Chance, Record, Refusal
from tableside.kit.text import Name, Phrase
from tableside.store.buckets import Buckets, Reader
from tableside.store.database import Blob, Database
from tableside.table.core import tokens
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import Blank, TableEvent, encode
from tableside.table.core.feature import Features
from tableside.table.core.room import Room
from tableside.table.core.runtime import Storage
from tableside.table.core.state import AnyTable, Key
from tableside.table.features.archives import redaction, sealing
from tableside.table.features.archives.feature import Arrivals, LockOpened, Unsealed
from tableside.table.features.archives.locks import LOCKS, SEALED
from tableside.table.features.archives.rows import sound_blob
from tableside.table.features.preparation.prepared import beside_any_draft
from tableside.table.features.proof import proving
from tableside.table.features.proof.passwords import Passwords, PasswordSet, is_password
from tableside.table.features.whispers.feature import Whispered

WRONG = "That name and password do not match. Check both, or ask to be let in."


class ComingBack:
    def __init__(self, store: Storage, do: Callable[..., Awaitable[Any]]) -> None:
        """`do` runs a function in a worker."""
        self._store, self._do = store, do
        self._hashing = asyncio.Semaphore(1)  # The other threads are for bots.

    async def has_sealed(self, table: AnyTable, person: int) -> bool:
        return bool(await self._store.call(self._buckets(table, person).on, LOCKS))

    async def prove(self, room: Room, person: int, typed: str, holding: Key | None = None) -> str:
        """Returns their new token. `holding` is the key of a browser that is already in."""
        table, call = room.table, self._store.call
        locks = await call(self._buckets(table, person).on, LOCKS)
        async with self._hashing:
            keys = await asyncio.to_thread(sealing.unlocked, locks, typed) if locks else {}
            # Once one is open, any other may have been put there by whoever held the archive.
            is_first = person not in Arrivals.of(table).opened
            is_right = (
                (keys and (is_first or (holding and holding.standing == "proven")))
                or (holding and proving.is_own_link(table, person, typed))
                or await asyncio.to_thread(is_password, table, person, typed)
            )
        if not is_right:
            raise tokens.Stranger(
                "That is not your password, or a link of yours." if holding else WRONG
            )
        if keys:
            await room.commit(tokens.new_token(), lambda *_: Draft(None, [LockOpened(person)]))
            await self._unseal(room, person, list(keys.values()))

        def decide(now: AnyTable, _: Chance) -> Draft:
            replaces = holding.id if holding and holding.standing == "vouched" else 0
            # The locks go last, so that whatever stops this, it can be tried again.
            gone = [Blob(LOCKS, number) for number in keys]
            return replace(proving.proved(now, person, replaces), blobs=gone)

        return (await room.commit(tokens.new_token(), decide)).token

    async def _unseal(self, room: Room, person: int, keys: Sequence[bytes]) -> None:
        sealed = await self._store.call(self._buckets(room.table, person).on, SEALED)
        stale: set[str] = set()
        # The latest move first: where a thing has been carried twice, that is the one to keep.
        for key in reversed(keys):
            older = set(stale)
            for blob in sealed:
                table = room.table
                if batch := await self._do(
                    _opened, blob, key, table.features, table.version, stale
                ):
                    await self._restore(room, person, batch, blob.number)
                    older |= batch.stale
            stale = older

    async def _restore(self, room: Room, person: int, batch: sealing.Batch, number: int) -> None:
        steps = [partial(_whisper, each) for each in batch.whispers]
        steps += [partial(_secret, person, each) for each in batch.secrets]
        for step in steps:
            with suppress(_AlreadyBack):
                await room.commit(tokens.new_token(), step)
        rest = partial(_rest, self._store.for_other_threads(), person, batch, number)
        await room.commit(tokens.new_token(), rest, slow=True)

    def _buckets(self, table: AnyTable, person: int) -> Buckets:
        return Buckets(self._store.database, table.id, Reader(person))


class _AlreadyBack(Refusal):
    pass


def _opened(
    blob: Blob, key: bytes, features: Features, version: int, stale: set[str]
) -> sealing.Batch | None:
    if batch := sealing.unsealed(blob, key):
        rows = (
            sound_blob(encode(k), features, version) for k in batch.blobs if _mark(k) not in stale
        )
        batch.blobs = list(filter(None, rows))
        batch.whispers = [each for each in batch.whispers if _mark(each) not in stale]
    return batch


def _mark(thing: Blob | Whispered) -> str:
    return f"{thing.bucket} {thing.number}" if isinstance(thing, Blob) else f"whisper {thing.was}"


def _whisper(whisper: Whispered, table: AnyTable, _: Chance) -> Draft:
    if (mark := _mark(whisper)) in Arrivals.of(table).unsealed:
        raise _AlreadyBack
    return Draft(None, [whisper, Unsealed((mark,))])


def _secret(person: int, body: bytes, table: AnyTable, _: Chance) -> Draft:
    if not (draft := redaction.restored(table, person, body)):
        raise _AlreadyBack
    return draft


def _rest(
    database: Database, person: int, batch: sealing.Batch, number: int, table: AnyTable, _: Chance
) -> Draft:
    buckets, marked = Buckets(database, table.id), {_mark(k): k for k in batch.blobs}
    new = {
        mark: beside_any_draft(table, blob)
        for mark, blob in marked.items()
        if mark not in Arrivals.of(table).unsealed and not buckets.one(blob.bucket, blob.number)
    }
    events: list[TableEvent] = [Blank(), Unsealed(tuple(new))]
    if batch.password and person not in Passwords.of(table).known:
        events.append(PasswordSet(person, batch.password))
    return Draft(None, events, blobs=[*new.values(), Blob(SEALED, number)])


class Return(Record):
    """Coming back as someone who is already at the table."""

    invitation: Phrase
    name: Name
    password: Phrase
    """On an imported table, your private link from the old one also serves."""
