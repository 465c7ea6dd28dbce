"""Keys that somebody else has vouched for, and how they are proved or shut out."""

from typing import Self

from msgspec.structs import replace

from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.seating import KeySet, keys_of, with_keys
from tableside.table.core.state import AnyTable, Key

MOST_KEYS = 10
"""Of each standing, so that vouched keys never push out a person's own."""


class KeyVouched(TableEvent, tag="key_vouched"):
    """A link that somebody else made. It cancels the person's others."""

    person: int
    key: str
    opens_at: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        old = [
            replace(each, standing="retired") if each.is_live else each
            for each in keys_of(table, self.person)
            if each.is_own
        ]
        key = Key(entry.seq, self.person, self.key, "vouched", self.opens_at)
        return with_new(with_keys(table, self.person, old), key)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return KeySet(self.person, "").sentence(table, entry)

    def exported(self) -> Self:
        return replace(self, key="")


class Proved(TableEvent, tag="proved"):
    """The person has shown who they are, and gets `key` in place of the one numbered `replaces`."""

    person: int
    key: str
    replaces: int = 0

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        # The person is here, so nobody else has anything to wait for.
        rest = [
            replace(each, opens_at=0)
            for each in keys_of(table, self.person)
            if each.is_live and each.id != self.replaces
        ]
        return with_new(with_keys(table, self.person, rest), Key(entry.seq, self.person, self.key))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{table.roster.name(self.person)} is back, and has proved who they are."

    def exported(self) -> Self:
        return replace(self, key="")


class KeyShutOut(TableEvent, tag="key_shut_out"):
    person: int
    id: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        rest = (key for key in keys_of(table, self.person) if key.id != self.id)
        return with_keys(table, self.person, rest)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return (
            f"{table.roster.name(entry.by)} shuts out a browser that was let in under their name."
        )


class WaitRefused(TableEvent, tag="wait_refused"):
    """A cancelled link says that the newer one is not its person's."""

    person: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return with_keys(table, self.person, (
            replace(each, opens_at=0) if each.is_live else replace(each, standing="refusing")
            for each in keys_of(table, self.person)
        ))  # fmt: skip

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        name = table.roster.name(self.person)
        return f"Whoever has {name}'s old link says that {name} did not ask for a new one."


def with_new(table: AnyTable, new: Key) -> AnyTable:
    keys = keys_of(table, new.person)
    if any(key.standing == "refusing" for key in keys):
        new = replace(new, opens_at=0)  # Or the host could ask again until they missed one.
    oldest = [key for key in keys if key.standing == new.standing][: 1 - MOST_KEYS]
    return with_keys(table, new.person, [*(key for key in keys if key not in oldest), new])
