"""What the log says of requests to get back in."""

from collections.abc import Callable
from functools import partial
from typing import Self

from msgspec.structs import replace

from tableside.kit import Record
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.seating import InvitationSet, KeySet, Removed
from tableside.table.core.state import AnyTable, Key, Slice
from tableside.table.features.proof.keys import KeyVouched, with_new


class Knock(Record):
    """A browser's request to get back in as `person`. `id` is the entry that asked."""

    id: int
    person: int
    word: str
    key: str
    """The hash of the token that would then open the table."""
    at: int
    until: int
    closed: bool = False


class Knocks(Slice):
    """They hold keys, so they are not public."""

    recent: tuple[Knock, ...] = ()


class Knocked(TableEvent, tag="knocked"):
    knock: Knock

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        recent = (other for other in Knocks.of(table).recent if other.until > self.knock.at)
        return Knocks.change(table, recent=(*recent, self.knock))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"Someone asks to get back in as {table.roster.name(self.knock.person)}."

    def exported(self) -> Self:
        return replace(self, knock=replace(self.knock, key=""))


class KnockAnswered(TableEvent, tag="knock_answered"):
    """Letting someone in adds the knock's key to those that they have."""

    knock: int
    person: int
    let_in: bool
    opens_at: int = 0
    """With this, the key is only vouched for, and must wait until then."""

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        knock = next(each for each in Knocks.of(table).recent if each.id == self.knock)
        table = _closing(table, lambda each: each is knock)
        if not self.let_in:
            return table
        key = Key(entry.seq, knock.person, knock.key)
        if self.opens_at:
            key = replace(key, standing="vouched", opens_at=self.opens_at)
        return with_new(table, key)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        actor, name = table.roster.name(entry.by), table.roster.name(self.person)
        if self.let_in:
            return f"{actor} lets {name} back in, on another browser."
        asked = f"request to get back in as {name}"
        return f"{actor} turns down the {asked}." if actor else f"The {asked} is cancelled."


def after_entry(table: AnyTable, entry: AnyEntry) -> AnyTable:
    """A new invitation ends every request, and a new link ends its person's."""
    for event in entry.table if entry.table and Knocks.of(table).recent else ():
        if isinstance(event, InvitationSet):
            table = Knocks.change(table, recent=())
        elif isinstance(event, KeySet | KeyVouched | Removed):
            table = _closing(table, partial(_is_for, event.person))
    return table


def _is_for(person: int, knock: Knock) -> bool:
    return knock.person == person


def _closing(table: AnyTable, is_over: Callable[[Knock], bool]) -> AnyTable:
    knocks = (replace(k, closed=True) if is_over(k) else k for k in Knocks.of(table).recent)
    return Knocks.change(table, recent=tuple(knocks))
