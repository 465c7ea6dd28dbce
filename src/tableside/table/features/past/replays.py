"""Any moment of a table, from an index of its log, at a cost that does not grow with the log."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tableside.kit import Record
from tableside.table.core import history
from tableside.table.core.entries import decode
from tableside.table.core.state import AnyTable, Passage
from tableside.table.core.telling import follow
from tableside.table.features.edits.rewording import Edits, Reworded
from tableside.table.features.past import indexing

PASSAGES_SHOWN = 8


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
    def stops(self) -> list[int]:
        """The entries to apply up to, each from the checkpoint before it."""
        wanted = sorted([*self.seen, self.shown])
        return list({(seq - 1) // indexing.EVERY: seq for seq in wanted}.values())


class Replay(Record):
    table: AnyTable
    passages: list[Passage]
    """The last few of the scene so far."""


def plan(index: indexing.Index, at: int | None) -> Plan:
    """For entry `at`: by default, the start of the last scene."""
    starts = [seq for seq, _ in index.scenes]
    at = shown = max(1, min(index.version, max(starts, default=1) if at is None else at))
    first = max((seq for seq in starts if seq <= at), default=0)
    end = min((seq for seq in starts if seq > at), default=index.version + 1)
    for undone, by in reversed(index.take_backs):
        if undone <= shown < by:
            shown = undone - 1
    steps = [beat.seq for beat in index.standing[index.place_of(first) : index.place_of(end)]]
    return Plan(at, max(1, shown), list(index.scenes), steps)


def replay(
    plan: Plan, spans: Sequence[tuple[bytes, list[bytes]]], rewordings: Mapping[int, Reworded]
) -> Replay:
    """`spans` has the checkpoint and the entries for each of the plan's stops."""
    told: dict[int, Passage] = {}
    tables: dict[int, AnyTable] = {}
    for frozen, bodies in spans:
        table: AnyTable = indexing.thawed(frozen)
        entries = [decode(table, body) for body in bodies]
        cut = max(0, plan.shown - table.version)
        for some in filter(None, (entries[:cut], entries[cut:])):
            table = _as_it_reads_now(follow(table, some), rewordings)
            tables[table.version] = table
        told |= {passage.seq: passage for passage in table.story}
    passages = history.story(told[seq] for seq in plan.seen)
    return Replay(replace(tables[plan.shown], version=plan.at), passages)


def _as_it_reads_now(table: AnyTable, rewordings: Mapping[int, Reworded]) -> AnyTable:
    for passage in (*table.story, *table.asides):
        if passage.seq in rewordings:
            table = rewordings[passage.seq].revise(table, table.version)
    return Edits.change(table, recent=())
