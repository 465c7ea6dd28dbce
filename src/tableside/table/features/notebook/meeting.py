"""An adventure's people and places, which arrive in the notebook as they are met."""

from collections.abc import Sequence

from msgspec.structs import replace

from tableside.kit.text import fold
from tableside.table.core.state import AnyTable
from tableside.table.features.adventures.owning import Adventures, Met
from tableside.table.features.notebook.notes import Note


def met_as(table: AnyTable, title: str) -> Met | None:
    return _by_name(table).get(fold(title))


def _by_name(table: AnyTable) -> dict[str, Met]:
    met = Adventures.of(table).met
    return {fold(was): x for x in met for was in x.was} | {fold(x.name): x for x in met}


def with_met(table: AnyTable, written: Sequence[Note]) -> list[Note]:
    """Each has a note numbered 0, until someone writes one for the table under that name."""
    met = _by_name(table)
    looks = {name: each.look for name, each in met.items()}
    taken = {met.get(fold(note.met or note.title)) for note in written if note.readers == "table"}
    return [replace(note, look=looks.get(fold(note.met or note.title), "")) for note in written] + [
        Note(0, each.name, each.about, "table", None, 0, each.kind, look=each.look)
        for each in Adventures.of(table).met
        if each not in taken
    ]


def still_about(table: AnyTable, was: Note, now: Note) -> Note:
    """A note on one of the adventure's people stays theirs when it is renamed."""
    if met_as(table, now.title):
        return replace(now, met="")
    return replace(now, met=was.title) if met_as(table, was.title) else now


def called(notes: Sequence[Note], name: str) -> list[Note]:
    """The table's own comes first, so that a link leads everyone to the same note."""
    key = fold(name)
    # A link's name ends at a bar, though a title may have one.
    found = (note for note in notes if key in (fold(note.title), fold(note.title.split("|")[0])))
    return sorted(found, key=lambda note: note.readers != "table")
