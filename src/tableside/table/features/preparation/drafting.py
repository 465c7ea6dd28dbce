"""What a person is writing in a game's editor. It is kept in a bucket, and never in the log."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tableside.kit import Drafted, Record
from tableside.store.database import Blob
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, Blank
from tableside.table.core.requests import Asking
from tableside.table.core.state import AnyTable, Slice
from tableside.table.core.tokens import require_proof
from tableside.table.features.take_backs.feature import TookBack

T = TypeVar("T")
BUCKET = "draft"
_FIRST_PRIVATE_FORMAT = 3


class Writing(Record, Generic[T]):
    """A person's draft. `number` is the entry that began it, and `edition` the last to change it."""

    number: int
    owner: int
    edition: int
    draft: T
    is_logged: bool = False
    """Whether an earlier release left it in the log, so that it is in no bucket yet."""


class Writings(Slice, Generic[T]):
    """Copies of the drafts in the buckets. Each is given only to its owner."""

    each: tuple[Writing[T], ...] = ()


def writings(table: AnyTable) -> tuple[Writing[Any], ...]:
    found: Writings[Any] = Writings.of(table)
    return found.each


def with_own_draft(table: AnyTable, person: int | None, state: Any) -> Any:
    writing = writing_of(table, table.proven(person)) if writings(table) else None
    return table.game.evolve(state, writing.draft) if writing else state


def stored_apart(asking: Asking, draft: Draft) -> Draft:
    """What the person wrote for themselves goes in their bucket, and not in the log."""
    table, by = asking.table, asking.by
    drafted = [event for event in draft.game if isinstance(event, Drafted)]
    if not drafted:
        return draft
    draft = replace(
        draft, game=[event for event in draft.game if not isinstance(event, Drafted)], states=()
    )
    if draft.game and not table.proven(by):
        return draft
    require_proof(table, by)
    blobs = [stored(written(table, by, drafted[-1], table.version + 1))]
    if draft.game or draft.narration:
        return replace(draft, table=[Blank()], blobs=blobs)
    return Draft(None, [Blank()], blobs=blobs)


class StoredDraft(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    number: int
    owner: int
    edition: int
    draft: dict[str, Any]

    def blob(self) -> Blob:
        return Blob(BUCKET, self.number, "me", self.owner, msgspec.json.encode(self))


decode = msgspec.json.Decoder(StoredDraft).decode


def stored(writing: Writing[Any]) -> Blob:
    fields = msgspec.to_builtins(writing.draft)
    return StoredDraft(writing.number, writing.owner, writing.edition, fields).blob()


def writing_of(table: AnyTable, person: int | None) -> Writing[Any] | None:
    own = [each for each in writings(table) if each.owner == person]
    return max(own, key=lambda each: each.edition) if own else None


def written(table: AnyTable, person: int, draft: Drafted, seq: int) -> Writing[Any]:
    was = writing_of(table, person)
    return Writing(was.number if was else seq, person, seq, draft)


def passed_on(table: AnyTable, giver: int, to: int) -> list[Blob]:
    """A draft stays with its giver if it would take the place of another."""
    writing = None if writing_of(table, to) else writing_of(table, giver)
    return [stored(replace(writing, owner=to))] if writing else []


def with_blobs(table: AnyTable, rows: Iterable[Blob]) -> AnyTable:
    """The table with any drafts that are among these rows."""
    for blob in rows:
        if blob.bucket == BUCKET and blob.body and (writing := _read(table, blob)):
            table = _with(table, writing)
    return table


def with_logged(table: AnyTable, entry: AnyEntry) -> AnyTable:
    """Earlier releases wrote drafts to the log. `table` has this entry applied."""
    if entry.format >= _FIRST_PRIVATE_FORMAT or not table.game.has_drafts:
        return table
    took_back = any(type(event) is TookBack for event in entry.table)
    for step in reversed(table.steps if took_back else table.steps[-1:] * bool(entry.game)):
        if step.by and (draft := table.game.logged_draft(table.state, step.events)):
            return _with(table, replace(written(table, step.by, draft, entry.seq), is_logged=True))
    return table


def _read(table: AnyTable, blob: Blob) -> Writing[Any] | None:
    """An archive could hold anything here, and a damaged draft must not stop the table."""
    try:
        found = decode(blob.body)
        draft = msgspec.convert(found.draft, table.game.event_type)
    except msgspec.DecodeError:
        return None
    is_draft = isinstance(draft, Drafted)
    return Writing(found.number, found.owner, found.edition, draft) if is_draft else None


def _with(table: AnyTable, writing: Writing[Any]) -> AnyTable:
    if writing in writings(table):
        return table
    others = (each for each in writings(table) if each.number != writing.number)
    return Writings.change(table, each=(*others, writing))
