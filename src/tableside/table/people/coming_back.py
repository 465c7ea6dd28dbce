"""Proving who you are, and getting back whatever an archive carried for you."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.refusal import Refusal
from tableside.store.database import Database, Kept
from tableside.store.shelves import Reader, Shelves
from tableside.store.store import Store
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.log import sealing, secrets
from tableside.table.notebook.importing import sound_kept
from tableside.table.notebook.prepared import beside_any_draft
from tableside.table.people import proof, tokens
from tableside.table.runtime.room import Room
from tableside.table.state import AnyTable, Key

WRONG = "That name and password do not match. Check both, or ask to be let in."


class ComingBack:
    def __init__(self, store: Store, do: Callable[..., Awaitable[Any]]) -> None:
        """`do` runs a function in a worker."""
        self._store, self._do = store, do
        self._hashing = asyncio.Semaphore(1)  # The other threads are for bots.

    async def has_sealed(self, table: AnyTable, person: int) -> bool:
        return bool(await self._store.call(self._shelves(table, person).on, sealing.LOCKS))

    async def prove(self, room: Room, person: int, typed: str, holding: Key | None = None) -> str:
        """Returns their new token. `holding` is the key of a browser that is already in."""
        table, call = room.table, self._store.call
        locks = await call(self._shelves(table, person).on, sealing.LOCKS)
        async with self._hashing:
            keys = await asyncio.to_thread(sealing.unlocked, locks, typed) if locks else {}
            is_right = (
                keys
                or (holding and proof.is_own_link(table, person, typed))
                or await asyncio.to_thread(proof.is_password, table, person, typed)
            )
        if not is_right:
            raise tokens.Stranger(
                "That is not your password, or a link of yours." if holding else WRONG
            )
        if keys:
            await self._unseal(room, person, list(keys.values()))

        def decide(now: AnyTable, _: Chance) -> Draft:
            replaces = holding.id if holding and holding.standing == "vouched" else 0
            # The locks go last, so that whatever stops this, it can be tried again.
            gone = [Kept(sealing.LOCKS, number) for number in keys]
            return replace(proof.proved(now, person, replaces), kept=gone)

        return (await room.commit(tokens.new_token(), decide)).token

    async def _unseal(self, room: Room, person: int, keys: Sequence[bytes]) -> None:
        database, shelves = self._store.database, self._shelves(room.table, person)
        # The latest first: where a thing has been carried twice, that is the one to keep.
        for kept in reversed(await self._store.call(shelves.on, sealing.SEALED)):
            if not (batch := await self._do(_opened, kept, keys, room.table.version)):
                continue
            steps = [partial(_whisper, each) for each in batch.whispers]
            steps += [partial(_secret, person, each) for each in batch.secrets]
            for step in steps:
                with suppress(_AlreadyBack):
                    await room.commit(tokens.new_token(), step)
            rest = partial(_rest, database, person, batch, kept.number)
            await room.commit(tokens.new_token(), rest, reads=True)

    def _shelves(self, table: AnyTable, person: int) -> Shelves:
        return Shelves(self._store.database, table.id, Reader(person))


class _AlreadyBack(Refusal):
    pass


def _opened(kept: Kept, keys: Sequence[bytes], version: int) -> sealing.Batch | None:
    if batch := sealing.unsealed(kept, keys):
        batch.kept = list(filter(None, (sound_kept(e.encode(k), version) for k in batch.kept)))
    return batch


def _whisper(whisper: e.Whispered, table: AnyTable, _: Chance) -> Draft:
    if (mark := f"whisper {whisper.was}") in table.unsealed:
        raise _AlreadyBack
    return Draft(None, [whisper, e.Unsealed((mark,))])


def _secret(person: int, body: bytes, table: AnyTable, _: Chance) -> Draft:
    if not (draft := secrets.restored(table, person, body)):
        raise _AlreadyBack
    return draft


def _rest(
    database: Database, person: int, batch: sealing.Batch, number: int, table: AnyTable, _: Chance
) -> Draft:
    shelves, marked = Shelves(database, table.id), {f"{k.shelf} {k.number}": k for k in batch.kept}
    new = {
        mark: beside_any_draft(table, kept)
        for mark, kept in marked.items()
        if mark not in table.unsealed and not shelves.one(kept.shelf, kept.number)
    }
    events: list[e.TableEvent] = [e.NotebookChanged(), e.Unsealed(tuple(new))]
    if batch.password and person not in table.passwords:
        events.append(e.PasswordSet(person, batch.password))
    return Draft(None, events, kept=[*new.values(), Kept(sealing.SEALED, number)])
