"""What a person is writing in a game's editor. It is kept on a shelf, and never in the log."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tableside.kit import Drafted, Record
from tableside.store.database import Kept
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, Blank
from tableside.table.core.requests import Asking
from tableside.table.core.state import AnyTable, Slice
from tableside.table.core.tokens import require_proof
from tableside.table.features.take_backs.feature import TookBack

T = TypeVar("T")
SHELF = "draft"
_FIRST_SHELVED_FORMAT = 3


class Writing(Record, Generic[T]):
    """A person's draft. `number` is the entry that began it, and `edition` the last to change it."""

    number: int
    owner: int
    edition: int
    draft: T
    is_logged: bool = False
    """Whether an earlier release left it in the log, so that it is on no shelf yet."""


class Writings(Slice, Generic[T]):
    """Copies of the drafts on the shelves. Each is given only to its owner."""

    each: tuple[Writing[T], ...] = ()


def writings(table: AnyTable) -> tuple[Writing[Any], ...]:
    found: Writings[Any] = Writings.of(table)
    return found.each


def with_own_draft(table: AnyTable, person: int | None, state: Any) -> Any:
    writing = writing_of(table, table.proven(person)) if writings(table) else None
    return table.game.evolve(state, writing.draft) if writing else state


def shelving(asking: Asking, draft: Draft) -> Draft:
    """What the person wrote for themselves goes on their shelf, and not in the log."""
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
    kept = [shelved(written(table, by, drafted[-1], table.version + 1))]
    if draft.game or draft.narration:
        return replace(draft, table=[Blank()], kept=kept)
    return Draft(None, [Blank()], kept=kept)


class Shelved(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    number: int
    owner: int
    edition: int
    draft: dict[str, Any]

    def kept(self) -> Kept:
        return Kept(SHELF, self.number, "me", self.owner, msgspec.json.encode(self))


decode = msgspec.json.Decoder(Shelved).decode


def shelved(writing: Writing[Any]) -> Kept:
    fields = msgspec.to_builtins(writing.draft)
    return Shelved(writing.number, writing.owner, writing.edition, fields).kept()


def writing_of(table: AnyTable, person: int | None) -> Writing[Any] | None:
    own = [each for each in writings(table) if each.owner == person]
    return max(own, key=lambda each: each.edition) if own else None


def written(table: AnyTable, person: int, draft: Drafted, seq: int) -> Writing[Any]:
    was = writing_of(table, person)
    return Writing(was.number if was else seq, person, seq, draft)


def passed_on(table: AnyTable, giver: int, to: int) -> list[Kept]:
    """A draft stays with its giver if it would take the place of another."""
    writing = None if writing_of(table, to) else writing_of(table, giver)
    return [shelved(replace(writing, owner=to))] if writing else []


def with_kept(table: AnyTable, rows: Iterable[Kept]) -> AnyTable:
    """The table with any drafts that are among these rows."""
    for kept in rows:
        if kept.shelf == SHELF and kept.body and (writing := _read(table, kept)):
            table = _with(table, writing)
    return table


def with_logged(table: AnyTable, entry: AnyEntry) -> AnyTable:
    """Earlier releases wrote drafts to the log. `table` has this entry applied."""
    if entry.format >= _FIRST_SHELVED_FORMAT or not table.game.has_drafts:
        return table
    took_back = any(type(event) is TookBack for event in entry.table)
    for step in reversed(table.steps if took_back else table.steps[-1:] * bool(entry.game)):
        if step.by and (draft := table.game.logged_draft(table.state, step.events)):
            return _with(table, replace(written(table, step.by, draft, entry.seq), is_logged=True))
    return table


def _read(table: AnyTable, kept: Kept) -> Writing[Any] | None:
    """An archive could hold anything here, and a damaged draft must not stop the table."""
    try:
        found = decode(kept.body)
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
