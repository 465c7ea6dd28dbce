"""What a feature gives the core, and a list of features put together."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any, TypeVar

import msgspec

from tableside.kit import Chance, Prompt, Record
from tableside.kit.rules import union_of
from tableside.store.database import Blob, Database
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.requests import Asking, Message, Request
from tableside.table.core.state import AnyTable, Part, Passage, Slice

Rows = Iterable[Blob]
R = TypeVar("R", bound=Record)


class Feature(Record):
    """Everything is optional. A hook is called for each feature that has it, in their order."""

    requests: tuple[type[Request], ...] = ()
    events: tuple[type[TableEvent], ...] = ()
    slices: tuple[type[Slice], ...] = ()
    parts: tuple[type[Part], ...] = ()
    in_views: tuple[Callable[[AnyTable, int | None, int], object], ...] = ()
    """Each is given a person and a `since`, and fills the field of a view that has its name."""
    buckets: tuple[tuple[str, Callable[[Blob], Blob]], ...] = ()
    """Its rows beside the log. Each check reads one from an archive, or raises `ValueError`."""

    # Deciding.
    checks: Callable[[Asking], None] | None = None
    """Refuses a message before it is decided. The last feature goes first."""
    command: Callable[[Asking, str], Draft | None] | None = None
    """Carries out a typed line, if it is this feature's."""
    usage: tuple[str, str] | None = None
    """When to type its commands, and how."""
    amends: Callable[[Asking, Draft], Draft] | None = None
    """Changes whatever a person's message came to. The last feature goes first."""
    stamps: Callable[[AnyTable, AnyEntry, AnyTable], tuple[AnyEntry, AnyTable]] | None = None
    """Given the table before and after a new entry, adds to the entry and to the table."""
    stops: Callable[[AnyTable], str] | None = None

    # What happens with nobody asking.
    is_due: Callable[[AnyTable], object] | None = None
    """A quick look at whether `follows` may have something."""
    follows: Callable[[AnyTable, Chance], Draft | None] | None = None
    wakes_at: Callable[[AnyTable], int] | None = None

    # Applying and telling.
    after_entry: Callable[[AnyTable, AnyEntry], AnyTable] | None = None
    """For what other features' events, and the game's, do to this one's slice."""
    adorns: Callable[[Passage, AnyTable, AnyEntry], Passage] | None = None
    undoes: Callable[[AnyTable, int], Iterable[int]] | None = None
    """Its entries that a take-back to this one undoes."""

    # What a person knows of the game.
    adds: Callable[[AnyTable, int | None, Any], Any] | None = None
    """The game's state with what is this person's alone. Their moves are decided on it."""
    hides: Callable[[AnyTable, int | None, Any], Any] | None = None
    prompts: Callable[[AnyTable, Prompt], Prompt] | None = None

    # Beside the log.
    opens: Callable[[Database, AnyTable], None] | None = None
    """Called as a table is loaded."""
    mirrors: tuple[str, Callable[[AnyTable, Rows], AnyTable]] | None = None
    """A bucket whose rows the table keeps in memory, and how it takes them in."""


class Features:
    """The unions, the dispatch and the shape of a view, built from a list. Use `composed`."""

    def __init__(self, each: tuple[Feature, ...]) -> None:
        self.each = each
        self.requests = [kind for f in each for kind in f.requests]
        self.events = [kind for f in each for kind in f.events]
        self.slices = {kind.__name__: kind for f in each for kind in f.slices}
        self.parts = [kind for f in each for kind in f.parts]
        self.in_views = [fill for f in each for fill in f.in_views]
        self.buckets = dict(pair for f in each for pair in f.buckets)
        self.checks = [f.checks for f in reversed(each) if f.checks]
        self.commands = [f.command for f in each if f.command]
        self.usage = dict(f.usage for f in each if f.usage)
        self.amends = [f.amends for f in reversed(each) if f.amends]
        self.stamps = [f.stamps for f in each if f.stamps]
        self.stops = [f.stops for f in each if f.stops]
        self.is_due = [f.is_due for f in each if f.is_due]
        self.follows = [f.follows for f in each if f.follows]
        self.wakes_at = [f.wakes_at for f in each if f.wakes_at]
        self.after_entry = [f.after_entry for f in each if f.after_entry]
        self.adorns = [f.adorns for f in each if f.adorns]
        self.undoes = [f.undoes for f in each if f.undoes]
        self.adds = [f.adds for f in each if f.adds]
        self.hides = [f.hides for f in each if f.hides]
        self.prompts = [f.prompts for f in each if f.prompts]
        self.opens = [f.opens for f in each if f.opens]
        self.mirrors = dict(f.mirrors for f in each if f.mirrors)
        self.public_slices = [kind for kind in self.slices.values() if kind.is_public]

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker that is sent a table builds these once."""
        return composed, (self.each,)

    @cached_property
    def event_type(self) -> Any:
        return union_of(self.events)

    @cached_property
    def part_type(self) -> Any:
        return union_of(self.parts) if self.parts else Part

    @cached_property
    def message_type(self) -> type[Message]:
        return extended(Message, [("request", union_of(self.requests) | None, None)])


@cache
def composed(features: tuple[Feature, ...]) -> Features:
    return Features(features)


def extended(base: type[R], fields: Iterable[Any]) -> type[R]:
    """A record of the same name, with more fields."""
    made: Any = msgspec.defstruct(
        base.__name__,
        fields,
        bases=(base,),
        namespace={"__doc__": base.__doc__},
        module=base.__module__,
    )
    return made  # type: ignore[no-any-return]
