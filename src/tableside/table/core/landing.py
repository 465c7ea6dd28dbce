"""From a draft to an entry, and the table after it. Each game event is applied once."""

from itertools import accumulate
from operator import is_not
from typing import Any

from msgspec.structs import replace

from tableside.kit import Record
from tableside.store.database import Row
from tableside.table.core import documents
from tableside.table.core.applying import with_game, with_table_events
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import FORMAT, AnyEntry, Entry, encode
from tableside.table.core.narration import recounted, voice_at
from tableside.table.core.state import AnyTable
from tableside.table.core.telling import passage, with_passages


class Landed(Record):
    entry: AnyEntry
    table: AnyTable


def land(before: AnyTable, draft: Draft, move_id: str = "") -> Landed:
    seq = before.version + 1
    entry: AnyEntry = Entry(
        FORMAT, seq, move_id or f"#{seq}", now(), draft.by, draft.seat, draft.narration,
        draft.revealed, draft.real_dice, tuple(draft.table), tuple(draft.game), draft.by_order,
        draft.offered, voice=draft.voice, likeness=draft.likeness,
    )  # fmt: skip
    table = with_table_events(before, entry)
    (shared,) = documents.shared(before, [entry])
    states, befores = [table.state, *draft.states], list[Any]()
    has_repeat = any(map(is_not, shared.game, entry.game))
    if has_repeat or len(draft.states) != len(entry.game):
        states = list(accumulate(shared.game, table.game.evolve, initial=table.state))
    if entry.game:
        voice = voice_at(before, draft.told)
        voice.narrated = bool(entry.narration)
        events, befores = recounted(before, shared.game, states, voice)
        entry = replace(entry, game=tuple(events), told=(*draft.told, *voice.told))
    table = with_game(table, entry, states[-1])
    for stamps in table.features.stamps:
        entry, table = stamps(before, entry, table)
    told = passage(before, entry, befores)
    table = with_passages(table, [told] if told else [], [entry])
    for bucket, take_in in table.features.mirrors.items() if draft.blobs else ():
        table = take_in(table, [blob for blob in draft.blobs if blob.bucket == bucket])
    return Landed(entry, table)


def row_of(entry: AnyEntry) -> Row:
    return Row(entry.seq, entry.id, encode(entry))
