"""Any moment of a table, from an index of its log, at a cost that does not grow with the log."""

import pickle
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tableside.kit.records import Record
from tableside.table.log import history
from tableside.table.log.entries import Reworded, decode
from tableside.table.log.telling import follow
from tableside.table.log.words import latest_rewordings, with_rewording
from tableside.table.state import AnyTable, Passage

EVERY = 100
"""Entries between checkpoints. At most `STORY_KEPT`, so a table has every passage since its last."""
PASSAGES_SHOWN = 8


class Mark(Record):
    """What the index needs of a passage."""

    seq: int
    undoes: tuple[int, ...]
    stands: bool
    has_lines: bool
    scenes: tuple[str, ...]


class Stretch(Record):
    """Some entries, surveyed, and the table after them."""

    version: int
    frozen: bytes
    marks: list[Mark]
    rewordings: dict[int, Reworded]


class Plan(Record):
    at: int
    shown: int
    """The latest moment, up to `at`, with no move in it that was later taken back."""
    scenes: list[tuple[int, str]]
    """Where each starts, and its title."""
    steps: list[int]
    """The entries that stand in this moment's scene."""

    @property
    def place(self) -> int:
        """How many of the steps have happened."""
        return bisect_right(self.steps, self.at)

    @property
    def seen(self) -> list[int]:
        return self.steps[max(0, self.place - PASSAGES_SHOWN) : self.place]

    @property
    def spans(self) -> dict[int, int]:
        """The checkpoints to fold from, and the entry to stop at for each."""
        return {_checkpoint_before(seq): seq for seq in sorted([*self.seen, self.shown])}


class Replay(Record):
    table: AnyTable
    passages: list[Passage]
    """The last few of the scene so far."""


class Index:
    """It only ever takes in more entries, since a log only grows."""

    def __init__(self, empty: AnyTable) -> None:
        self.version = 0
        self.head = _frozen(empty)
        self.checkpoints = {0: self.head}
        self.rewordings: dict[int, Reworded] = {}
        self._standing: list[int] = []
        self._only_words: set[int] = set()
        self._scenes: list[tuple[int, str]] = []
        self._take_backs: list[tuple[int, int]] = []

    @property
    def size(self) -> int:
        return sum(map(len, self.checkpoints.values()))

    def add(self, stretch: Stretch) -> None:
        for mark in stretch.marks:
            if mark.undoes:
                self._take_backs.append((mark.undoes[0], mark.seq))
                self._scenes = [each for each in self._scenes if each[0] not in mark.undoes]
                self._drop(mark.undoes)
            if mark.stands:
                self._standing.append(mark.seq)
                self._scenes += ((mark.seq, title) for title in mark.scenes)
                if not mark.has_lines:
                    self._only_words.add(mark.seq)
        self.rewordings |= stretch.rewordings
        withdrawn = (seq for seq, event in stretch.rewordings.items() if not event.text)
        self._drop([seq for seq in withdrawn if seq in self._only_words])
        self.version, self.head = stretch.version, stretch.frozen
        if not self.version % EVERY:
            self.checkpoints[self.version] = self.head

    def _drop(self, seqs: Sequence[int]) -> None:
        for seq in seqs:
            at = bisect_left(self._standing, seq)
            if self._standing[at : at + 1] == [seq]:
                del self._standing[at]

    def plan(self, at: int | None) -> Plan:
        """For entry `at`: by default, the start of the last scene."""
        starts = [seq for seq, _ in self._scenes]
        at = shown = max(1, min(self.version, max(starts, default=1) if at is None else at))
        first = max((seq for seq in starts if seq <= at), default=0)
        end = min((seq for seq in starts if seq > at), default=self.version + 1)
        for undone, by in reversed(self._take_backs):
            if undone <= shown < by:
                shown = undone - 1
        steps = self._standing[
            bisect_left(self._standing, first) : bisect_left(self._standing, end)
        ]
        return Plan(at, max(1, shown), list(self._scenes), steps)


def survey(frozen: bytes, bodies: Sequence[bytes]) -> Stretch:
    """`bodies` follow the frozen table, and go no further than the next checkpoint."""
    before = _thawed(frozen)
    entries = [decode(before.game, body) for body in bodies]
    table = follow(before, entries)
    marks = [
        Mark(
            passage.seq,
            passage.undoes,
            bool(history.story([passage])),
            any(line.tone != "table" for line in passage.lines),
            tuple(line.text for line in passage.lines if line.tone == "scene"),
        )
        for passage in table.story
        if passage.seq > before.version
    ]
    return Stretch(table.version, _frozen(table), marks, latest_rewordings(entries))


def replay(
    plan: Plan, spans: Sequence[tuple[bytes, list[bytes]]], rewordings: Mapping[int, Reworded]
) -> Replay:
    """`spans` has the checkpoint and the entries of each of the plan's."""
    told: dict[int, Passage] = {}
    tables: dict[int, AnyTable] = {}
    for frozen, bodies in spans:
        table = _thawed(frozen)
        entries = [decode(table.game, body) for body in bodies]
        cut = max(0, plan.shown - table.version)
        for some in filter(None, (entries[:cut], entries[cut:])):
            table = _as_it_reads_now(follow(table, some), rewordings)
            tables[table.version] = table
        told |= {passage.seq: passage for passage in table.story}
    passages = history.story(told[seq] for seq in plan.seen)
    return Replay(replace(tables[plan.shown], version=plan.at), passages)


def _as_it_reads_now(table: AnyTable, rewordings: Mapping[int, Reworded]) -> AnyTable:
    for passage in (*table.story, *table.whispers):
        if passage.seq in rewordings:
            table = with_rewording(table, table.version, rewordings[passage.seq])
    return replace(table, rewordings=())


def _checkpoint_before(seq: int) -> int:
    return (seq - 1) // EVERY * EVERY


def _frozen(table: AnyTable) -> bytes:
    """These bytes go only between a server and its own workers, and are never stored."""
    return zlib.compress(pickle.dumps(table), 1)


def _thawed(frozen: bytes) -> AnyTable:
    table: AnyTable = pickle.loads(zlib.decompress(frozen))
    return table
