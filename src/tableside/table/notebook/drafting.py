"""What a person is writing in a game's editor. It is kept on a shelf, and never in the log."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.kit import Drafted, Record
from tableside.store.database import Database, Kept
from tableside.store.shelves import Shelves
from tableside.table.log import entries as e
from tableside.table.state import AnyTable, Writing

SHELF = "draft"
_FIRST_SHELVED_FORMAT = 3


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
    own = [each for each in table.writings if each.owner == person]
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


def with_shelved(database: Database, table: AnyTable) -> AnyTable:
    """The log does not hold drafts, so a table that was folded from it needs this."""
    rows = Shelves(database, table.id).on(SHELF) if table.game.has_drafts else ()
    return with_kept(table, rows)


def with_logged(table: AnyTable, entry: e.AnyEntry) -> AnyTable:
    """Earlier releases wrote drafts to the log. `table` has this entry folded in."""
    if entry.format >= _FIRST_SHELVED_FORMAT or not table.game.has_drafts:
        return table
    took_back = any(type(event) is e.TookBack for event in entry.table)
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
    if writing in table.writings:
        return table
    others = (each for each in table.writings if each.number != writing.number)
    return replace(table, writings=(*others, writing))
