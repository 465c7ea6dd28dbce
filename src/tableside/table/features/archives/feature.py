"""What a table remembers of the archive that it came from."""

from tableside.table.core.applying import beyond_recall
from tableside.table.core.entries import AnyEntry
from tableside.table.core.feature import Feature
from tableside.table.core.seating import keys_of, with_keys
from tableside.table.core.state import AnyTable, Slice
from tableside.table.features.proof.passwords import Passwords, Unexported


class Arrivals(Slice):
    at: int = 0
    """The entry that the import made."""
    opened: frozenset[int] = frozenset()
    """Whoever has opened a lock."""
    unsealed: frozenset[str] = frozenset()
    """What has come back already, as two people may each hold a copy of one thing."""


class Unsealed(Unexported, tag="unsealed"):
    things: tuple[str, ...]

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Arrivals.change(table, unsealed=Arrivals.of(table).unsealed.union(self.things))


class Imported(Unexported, tag="imported"):
    redacted: bool = False

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        """A take-back must not bring back a scene whose secrets were left behind."""
        table = Arrivals.change(table, at=entry.seq)
        return beyond_recall(table) if self.redacted else table


class LockOpened(Unexported, tag="lock_opened"):
    """Whoever has become this person since the import, as by waiting, may be somebody else."""

    person: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        was, passwords = Arrivals.of(table), Passwords.of(table)
        if self.person in was.opened:
            return table
        sure = (k for k in keys_of(table, self.person) if k.standing == "vouched" or k.id <= was.at)
        table = Passwords.change(
            with_keys(table, self.person, sure),
            known={who: each for who, each in passwords.known.items() if who != self.person},
            offers=passwords.offers | {self.person: True},
        )
        return Arrivals.change(table, opened=was.opened | {self.person})


FEATURE = Feature(events=(Imported, LockOpened, Unsealed), slices=(Arrivals,))
