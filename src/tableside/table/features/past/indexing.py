"""One reading of a log, a stretch at a time, that replays, search and “Previously…” share."""

import pickle
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tableside.kit import Record, Seated
from tableside.table.core import documents, history
from tableside.table.core.entries import decode
from tableside.table.core.state import AnyTable, Passage
from tableside.table.core.telling import ASIDES_KEPT, follow
from tableside.table.features.edits.rewording import Reworded, latest_rewordings, reworded
from tableside.table.features.past.searching import snippets_of
from tableside.table.features.previously.sessions import Beat, beat_of, is_call

EVERY = 100
"""Entries between checkpoints. At most `STORY_KEPT`, so a table has every passage since its last."""
MOST_CHECKPOINT_BYTES = 32 * 1024 * 1024
_BYTES_AN_ENTRY = 200
"""About what an index holds for an entry, besides what is frozen."""


class Mark(Record):
    """What the index needs of a passage."""

    seq: int
    undoes: tuple[int, ...]
    beat: Beat | None
    """None if it is no part of the story."""
    is_call: bool
    has_lines: bool
    scenes: tuple[str, ...]


class Page(Record):
    """What was told in entries `first` to `last`, frozen: as passages, and as snippets to search."""

    first: int
    last: int
    passages: bytes
    snippets: bytes


class Stretch(Record):
    """Some entries, surveyed, and the table after them."""

    page: Page
    table: bytes
    marks: list[Mark]
    rewordings: dict[int, Reworded]


class Index:
    """It only ever takes in more entries, since a log only grows."""

    def __init__(self, empty: AnyTable) -> None:
        self.version = 0
        self.head = frozen(empty)
        self.pages: list[Page] = []
        self.rewordings: dict[int, Reworded] = {}
        self.standing: list[Beat] = []
        self.undone: set[int] = set()
        self.calls: list[int] = []
        self.scenes: list[tuple[int, str]] = []
        self.take_backs: list[tuple[int, int]] = []
        self.size = 0
        self._checkpoints = {0: self.head}
        self._between_checkpoints = EVERY
        self._checkpoint_bytes = self._word_bytes = 0
        self._only_words: set[int] = set()

    def add(self, stretch: Stretch) -> None:
        for mark in stretch.marks:
            if mark.undoes:
                self.take_backs.append((mark.undoes[0], mark.seq))
                self.scenes = [each for each in self.scenes if each[0] not in mark.undoes]
                self.undone.update(mark.undoes)
                self._drop(mark.undoes)
            if mark.is_call:
                self.calls.append(mark.seq)
            if mark.beat:
                self.standing.append(mark.beat)
                self.scenes += ((mark.seq, title) for title in mark.scenes)
                if not mark.has_lines:
                    self._only_words.add(mark.seq)
        self.rewordings |= stretch.rewordings
        withdrawn = (seq for seq, event in stretch.rewordings.items() if not event.text)
        self._drop([seq for seq in withdrawn if seq in self._only_words])
        self.pages.append(page := stretch.page)
        self.version, self.head = page.last, stretch.table
        if not self.version % self._between_checkpoints:
            self._keep_checkpoint()
        self._word_bytes += len(page.passages) + len(page.snippets)
        self._word_bytes += sum(len(event.text) for event in stretch.rewordings.values())
        frozen_bytes = self._checkpoint_bytes + self._word_bytes + len(self.head)
        self.size = frozen_bytes + self.version * _BYTES_AN_ENTRY

    def _keep_checkpoint(self) -> None:
        """A table that holds large files gets fewer of them."""
        self._checkpoints[self.version] = self.head
        self._checkpoint_bytes += len(self.head)
        if self._checkpoint_bytes > MOST_CHECKPOINT_BYTES:
            apart = self._between_checkpoints = 2 * self._between_checkpoints
            self._checkpoints = {
                at: kept for at, kept in self._checkpoints.items() if not at % apart
            }
            self._checkpoint_bytes = sum(map(len, self._checkpoints.values()))

    def _drop(self, seqs: Sequence[int]) -> None:
        for seq in seqs:
            if (at := self.place_of(seq)) < len(self.standing) and self.standing[at].seq == seq:
                del self.standing[at]

    def place_of(self, seq: int) -> int:
        """How many of the passages that stand come before this entry."""
        return bisect_left(self.standing, seq, key=lambda beat: beat.seq)

    def checkpoint_before(self, seq: int) -> tuple[int, bytes]:
        at = (seq - 1) // self._between_checkpoints * self._between_checkpoints
        return at, self._checkpoints[at]

    def pages_with(self, seqs: Iterable[int]) -> list[Page]:
        places = {bisect_right(self.pages, seq, key=lambda page: page.first) - 1 for seq in seqs}
        return [self.pages[at] for at in sorted(places)]


def survey(table_before: bytes, bodies: Sequence[bytes]) -> Stretch:
    """`bodies` follow the frozen table, and go no further than the next multiple of `EVERY`."""
    table: AnyTable = thawed(table_before)
    first = table.version + 1
    entries = list(documents.shared(table, [decode(table, body) for body in bodies]))
    whispers: dict[int, Passage] = {}
    for at in range(0, len(entries), ASIDES_KEPT):
        table = follow(table, entries[at : at + ASIDES_KEPT])
        whispers |= {each.seq: each for each in table.asides if each.seq >= first}
    public = [passage for passage in table.story if passage.seq >= first]
    moves = {e.seq for e in entries if e.game and not isinstance(e.game[0], Seated)}
    marks = [_mark(passage, passage.seq in moves) for passage in public]
    passages = sorted([*public, *whispers.values()], key=lambda passage: passage.seq)
    page = Page(first, table.version, frozen(passages), frozen(snippets_of(passages)))
    return Stretch(page, frozen(table), marks, latest_rewordings(entries))


def _mark(passage: Passage, is_move: bool) -> Mark:
    return Mark(
        passage.seq,
        passage.undoes,
        next((beat_of(standing, is_move) for standing in history.story([passage])), None),
        is_call(passage),
        any(line.tone != "table" for line in passage.lines),
        tuple(line.text for line in passage.lines if line.tone == "scene"),
    )


def passages_on(page: Page, rewordings: Mapping[int, Reworded]) -> list[Passage]:
    """As they read now. Whispers, and what was taken back, are among them."""

    def as_it_reads(passage: Passage) -> Passage:
        if not (new := rewordings.get(passage.seq)):
            return passage
        return reworded(passage, new.made_at(0))

    return [as_it_reads(passage) for passage in thawed(page.passages)]


def frozen(thing: object) -> bytes:
    """These bytes go only between a server and its own workers, and are never stored."""
    return zlib.compress(pickle.dumps(thing), 1)


def thawed(frozen: bytes) -> Any:
    return pickle.loads(zlib.decompress(frozen))
