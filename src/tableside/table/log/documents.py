"""Adventures, packs and heists in memory. The steps of a table hold one copy of each."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import astuple, replace

from tableside.kit.files import Document
from tableside.table.log.entries import AnyEntry
from tableside.table.log.folding import TAKE_BACK_REACH
from tableside.table.state import AnyTable


def has_document(event: Any) -> bool:
    return any(isinstance(value, Document) for value in astuple(event))


def held_by(table: AnyTable) -> list[Any]:
    """The events with documents that a take-back can reach. Each is listed once."""
    events = (event for step in table.steps for event in step.events)
    return list({id(event): event for event in events if has_document(event)}.values())


def shared(table: AnyTable, entries: Iterable[AnyEntry]) -> Iterator[AnyEntry]:
    """The entries that follow `table`, with an earlier event in place of one that repeats it."""
    known: list[Any] | None = None

    def first(event: Any) -> Any:
        nonlocal known
        if not has_document(event):
            return event
        known = held_by(table) if known is None else known
        event = next((each for each in known if each == event), event)
        known = [*(each for each in known if each is not event), event][-TAKE_BACK_REACH:]
        return event

    for entry in entries:
        is_plain = not any(map(has_document, entry.game))
        yield entry if is_plain else replace(entry, game=tuple(map(first, entry.game)))
