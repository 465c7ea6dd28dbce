"""Tables' pasts, from the indexes of those that were last asked about on this server."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby
from typing import Any

from tableside.table.core import history
from tableside.table.core.runtime import Storage
from tableside.table.core.state import AnyTable, empty_table
from tableside.table.features.notebook.notes import Note
from tableside.table.features.past import corpus, indexing, replays, summaries
from tableside.table.features.past.searching import Excerpt, Found, Snippet
from tableside.table.features.previously import sessions

MOST_BYTES = 128 * 1024 * 1024
MOST_TABLES = 500
_BYTES_AT_ONCE = 4 * 1024 * 1024

_Runner = Callable[..., Awaitable[Any]]


class _Past:
    """A table's index, and what was last worked out from it."""

    def __init__(self, table: AnyTable) -> None:
        self.index = indexing.Index(empty_table(table.id, table.game, table.features))
        self.lock = asyncio.Lock()
        self.askers = 0
        self.summary: summaries.Summary | None = None
        self.summary_at: object = None
        self.summary_of: object = None
        self.changes = summaries.Changes()
        self.changes_over: list[int] = []


class PastReader:
    def __init__(self, store: Storage, do: _Runner, aside: _Runner = asyncio.to_thread) -> None:
        """Both run a function away from the event loop. `aside` shares this process's memory."""
        self._store, self._do, self._aside = store, do, aside
        self._pasts: dict[str, _Past] = {}

    async def replay(self, table: AnyTable, at: int | None) -> tuple[replays.Plan, replays.Replay]:
        async with self._past(table) as past:
            plan = replays.plan(past.index, at)
            spans = [await self._span(table, past.index, last) for last in plan.stops]
            return plan, await self._do(replays.replay, plan, spans, past.index.rewordings)

    async def search(
        self, table: AnyTable, person: int, query: str, notes: Sequence[Note]
    ) -> Found:
        async with self._past(table) as past:
            story = corpus.Corpus.of(past.index, table.proven(person))
            found: Found = await self._do(corpus.search, story, query, notes)
            return found

    async def mentions(
        self, table: AnyTable, person: int, *titles: str
    ) -> list[tuple[Snippet, Excerpt]]:
        async with self._past(table) as past:
            story = corpus.Corpus.of(past.index, table.proven(person))
            return list(await self._do(corpus.mentions, story, *titles))

    async def summary(self, table: AnyTable, is_resting: bool) -> summaries.Summary | None:
        """The last session that is over. It is worded again only if it has changed."""
        async with self._past(table) as past:
            index = past.index
            if past.summary_at != (moment := (index.version, is_resting)):
                last = await self._aside(
                    sessions.last_finished, index.standing, index.calls, is_resting
                )
                if not last:
                    past.summary = past.summary_of = None
                else:
                    await self._word(table, past, last)
                past.summary_at = moment
            return past.summary

    async def _word(self, table: AnyTable, past: _Past, last: sessions.Outline) -> None:
        index, seqs = past.index, [*last.earlier, *last.session]
        changed = {seq: index.rewordings[seq] for seq in index.rewordings.keys() & seqs}
        if past.summary_of == (about := (hash(last), changed)):
            return
        if last.moves[: len(past.changes_over)] != tuple(past.changes_over):
            past.changes, past.changes_over = summaries.Changes(), []
        new = last.moves[len(past.changes_over) :]
        for _, some in groupby(new, lambda seq: (seq - 1) // indexing.EVERY):
            moves = list(some)
            span = await self._span(table, index, moves[-1])
            past.changes = await self._do(summaries.changes_after, past.changes, *span, moves)
            past.changes_over += moves
        pages = index.pages_with(seqs)
        past.summary = await self._do(summaries.summary, last, pages, changed, past.changes)
        past.summary_of = about

    @asynccontextmanager
    async def _past(self, table: AnyTable) -> AsyncIterator[_Past]:
        """Askers at one table go one at a time, so no entry is read twice."""
        known = self._pasts.pop(table.id, None)
        past = self._pasts[table.id] = known or _Past(table)
        index = past.index
        past.askers += 1
        try:
            async with past.lock:
                while (done := index.version) < table.version:
                    last = min(table.version, done - done % indexing.EVERY + indexing.EVERY)
                    bodies = await self._store.call(self._first_few, table, done, last)
                    index.add(await self._do(indexing.survey, index.head, bodies))
                yield past
        finally:
            past.askers -= 1
            self._make_room()

    def _make_room(self) -> None:
        size = sum(past.index.size for past in self._pasts.values())
        for table_id, past in list(self._pasts.items())[:-1]:
            if size <= MOST_BYTES and len(self._pasts) <= MOST_TABLES:
                return
            if not past.askers:
                size -= self._pasts.pop(table_id).index.size

    async def _span(
        self, table: AnyTable, index: indexing.Index, last: int
    ) -> tuple[bytes, list[bytes]]:
        """The table at a checkpoint, and the entries from there to `last`."""
        start, checkpoint = index.checkpoint_before(last)
        bodies: list[bytes] = []
        while (done := start + len(bodies)) < last:
            bodies += await self._store.call(self._first_few, table, done, last)
        return checkpoint, bodies

    def _first_few(self, table: AnyTable, after: int, last: int) -> list[bytes]:
        """Few, since every table's moves wait for the database's thread."""
        bodies, size = [], 0
        for body in history.bodies(self._store.database, table.id, after, last):
            bodies.append(body)
            if (size := size + len(body)) > _BYTES_AT_ONCE:
                break
        return bodies
