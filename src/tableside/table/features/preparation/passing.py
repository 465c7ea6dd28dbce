"""A GM gives their notes, drafts and preparation to someone else."""

from msgspec.structs import replace

from tableside.kit import require
from tableside.store.buckets import Buckets
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import require_proof
from tableside.table.features.adventures.owning import Adventures
from tableside.table.features.notebook import editions, keeping, notes
from tableside.table.features.notebook.notes import Note
from tableside.table.features.preparation import drafting, prepared


class PreparationPassed(TableEvent, tag="preparation_passed"):
    """The entry's person gives their GM's notes and preparation to person `to`."""

    to: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        is_theirs = Adventures.of(table).owner == entry.by
        return Adventures.change(table, owner=self.to) if is_theirs else table

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        giver, taker = table.roster.name(entry.by), table.roster.name(self.to)
        return f"{giver} passes their notes and preparation on to {taker}."


class PassPreparation(Request, tag="pass_preparation"):
    """Give the notes that you wrote as the GM, and all that you have prepared, to person `to`."""

    to: int

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        """Players' notes to this GM are not theirs to pass on. Nor are their “Only me” notes."""
        table, by, buckets, to = asking.table, asking.by, asking.buckets, self.to
        require_proof(table, by)
        require(table.roster.name(to) and to != by, "Choose someone else at this table.")
        blobs = [replace(each, owner=to).blob() for each in prepared.prepared_on(buckets)]
        blobs += drafting.passed_on(table, by, to)
        for note in notes.notes_on(buckets):
            if note.owner == note.gm == by:
                history = [
                    replace(each, audience=(to,)) if each.as_gm and each.audience == (by,) else each
                    for each in editions.history_of(buckets.whole(), note)
                ]
                blobs += keeping.with_belongings(
                    replace(note, owner=to, gm=to), history, buckets.whole()
                )
        require(
            blobs or Adventures.of(table).owner == by,
            "You have no notes or preparation to pass on.",
        )
        return Draft(by, [PreparationPassed(to)], blobs=blobs)


def has_any_to_pass(table: AnyTable, by: int, readable: list[Note], buckets: Buckets) -> bool:
    return bool(table.proven(by)) and (
        Adventures.of(table).owner == by
        or any(note.owner == note.gm == by for note in readable)
        or bool(buckets.labels(prepared.BUCKET) or drafting.writing_of(table, by))
    )
