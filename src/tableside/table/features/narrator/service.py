"""Calling the narrator in the background, after the moves that it tells have been committed."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from time import monotonic

from tableside.kit import Chance, Record, Refusal, require
from tableside.table.core import tokens
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.faults import log_once
from tableside.table.core.lobby import Lobby
from tableside.table.core.state import AnyTable
from tableside.table.core.views import story_since
from tableside.table.features.edits.rewording import Reworded
from tableside.table.features.narrator import prompt
from tableside.table.features.narrator.answers import Failed
from tableside.table.features.narrator.client import Client, Setup
from tableside.table.features.narrator.feature import Offer, Offering, told_by
from tableside.table.features.narrator.state import (
    ModelTold,
    Narrating,
    NarratorChoice,
    NarratorFailed,
    NarratorSet,
    RetellingAsked,
)
from tableside.table.features.safety.feature import is_paused

HOUR = 60 * 60


class Cue(Record):
    """Entry `seq` calls for entries `first` to `last` to be told."""

    seq: int
    first: int
    last: int
    replaces: int = 0


def cues_in(table: AnyTable, entries: Sequence[AnyEntry]) -> Iterator[Cue]:
    """One for all the moves that were committed together, if they hold anything to tell."""
    for entry in entries:
        for event in entry.table:
            if isinstance(event, RetellingAsked):
                yield Cue(entry.seq, event.first, event.last, event.replaces)
    played = [entry for entry in entries if entry.game or entry.narration]
    told = story_since(table, entries[0].seq - 1)
    if (
        any(entry.seat is not None and not (entry.by or entry.by_order) for entry in played)
        or any(entry.narration and not entry.offered for entry in played)
        or any(line.result or line.tone == "scene" for each in told for line in each.lines)
    ):
        yield Cue(entries[-1].seq, entries[0].seq, entries[-1].seq)


class Narrator(Offering):
    def __init__(self, lobby: Lobby, setup: Setup) -> None:
        self._lobby, self._setup, self._client = lobby, setup, Client(setup)
        self._name = setup.name
        self._cues: dict[str, list[Cue]] = {}
        self.tasks: dict[str, asyncio.Task[None]] = {}
        """One for each table that has something to tell."""
        self._calls: deque[tuple[float, str]] = deque()

    def offer(self, table_id: str) -> Offer:
        while self._calls and self._calls[0][0] < monotonic() - HOUR:
            self._calls.popleft()
        limits = {
            "table": (sum(each == table_id for _, each in self._calls), self._setup.table_calls),
            "server": (len(self._calls), self._setup.server_calls),
        }
        spent = (
            f"This {whose} has reached its limit of narrator calls, which is {most} an hour."
            for whose, (made, most) in limits.items()
            if made >= most
        )
        return Offer(self._name, next(spent, ""))

    def committed(self, table: AnyTable, entries: Sequence[AnyEntry]) -> None:
        """Only the server that commits a move hears of it here, so only that one calls."""
        if NarratorChoice.of(table).narrator and not is_paused(table):
            for cue in cues_in(table, entries):
                self._cues.setdefault(table.id, []).append(cue)
            if table.id in self._cues and table.id not in self.tasks:
                self.tasks[table.id] = asyncio.create_task(self._work(table.id))

    async def close(self) -> None:
        for task in self.tasks.values():
            task.cancel()
        await asyncio.gather(*self.tasks.values(), return_exceptions=True)
        await self._client.close()

    async def _work(self, table_id: str) -> None:
        """Whatever happens during one call is told in the next. A retelling has its own call."""
        while waiting := self._cues.pop(table_id, None):
            replaces = waiting[0].replaces
            cues = [cue for cue in waiting if cue.replaces == replaces]
            if later := [cue for cue in waiting if cue.replaces != replaces]:
                self._cues[table_id] = later
            try:
                with suppress(Refusal):  # The table has gone, or no longer wants this.
                    await self._tell(table_id, cues)
            except Exception as error:
                log_once(f"The narrator's work at table {table_id} was lost", error)
        del self.tasks[table_id]

    async def _tell(self, table_id: str, cues: list[Cue]) -> None:
        store = self._lobby.store
        notes = await store.call(prompt.table_notes, store.database, table_id)
        table = (await self._lobby.room(table_id)).table
        cues = [cue for cue in cues if cue.seq >= Narrating.of(table).interrupted]
        if not cues or is_paused(table) or not NarratorChoice.of(table).narrator:
            return
        if NarratorChoice.of(table).narrator != self._name:
            await self._store(table, NarratorSet(""))
            return
        if (replaces := cues[0].replaces) and not told_by(table, replaces):
            return
        first, last = min(cue.first for cue in cues), max(cue.last for cue in cues)
        if not (messages := prompt.messages(table, notes, first, last)):
            return
        if spent := self.offer(table_id).spent:
            await self._store(table, NarratorFailed(spent))
            return
        self._calls.append((monotonic(), table_id))
        try:
            text = await self._client.complete(messages)
        except Failed as failure:
            await self._store(table, NarratorFailed(str(failure)))
            return
        await self._store(table, ModelTold(self._setup.model, text, first, last), replaces)

    async def _store(self, asked_at: AnyTable, event: TableEvent, replaces: int = 0) -> None:
        def decide(table: AnyTable, _: Chance) -> Draft:
            now = Narrating.of(table)
            require(now.interrupted <= asked_at.version, "The table no longer wants it.")
            require(not (now.is_failing and type(event) is NarratorFailed), "The host knows.")
            if not replaces:
                return Draft(None, [event])
            require(told_by(table, replaces), "That passage has gone already.")
            return Draft(None, [Reworded(replaces, "prose"), event])

        room = await self._lobby.room(asked_at.id, fresh=False)
        await room.commit(tokens.new_token(), decide)
