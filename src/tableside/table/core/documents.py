"""Adventures, packs and heists in memory. The steps of a table hold one copy of each."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import astuple, replace

from tableside.kit.files import Document
from tableside.table.core.applying import TAKE_BACK_REACH
from tableside.table.core.entries import AnyEntry
from tableside.table.core.state import AnyTable


def has_document(event: Any) -> bool:
    return any(isinstance(value, Document) for value in astuple(event))


def held_by(table: AnyTable) -> list[Any]:
    """The events with documents that a take-back can reach. Each is listed once."""
    events = (event for step in table.steps for event in step.events)
    return list({id(event): event for event in events if has_document(event)}.values())


class Known:
    """The latest events with documents."""

    def __init__(self, events: Iterable[Any] = ()) -> None:
        self._events = list(events)

    def first(self, event: Any) -> Any:
        """The event that this one repeats, or else itself."""
        if has_document(event):
            event = next((each for each in self._events if each == event), event)
            others = (each for each in self._events if each is not event)
            self._events = [*others, event][-TAKE_BACK_REACH:]
        return event


def shared(table: AnyTable, entries: Iterable[AnyEntry]) -> Iterator[AnyEntry]:
    """The entries that follow `table`, with an earlier event in place of one that repeats it."""
    known = None
    for entry in entries:
        if any(map(has_document, entry.game)):
            known = known or Known(held_by(table))
            yield replace(entry, game=tuple(map(known.first, entry.game)))
        else:
            yield entry
