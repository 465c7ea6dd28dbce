"""Whom a person may narrate as: their own characters and, for a GM, the people of the story."""

from msgspec.structs import replace

from tableside.kit import Record, present
from tableside.kit.portraits import Figure, look
from tableside.kit.text import fold, quoted
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.notebook.notes import notes_on, reader_at
from tableside.table.state import AnyTable, plot_of


class Part(Record):
    figure: Figure
    is_secret: bool = False
    """Whether the table has yet to see this name."""
    likeness: int = 0
    """The note whose picture is their portrait. A secret note's picture stays secret."""


def parts_for(table: AnyTable, person: int, shelves: Shelves) -> list[Part]:
    """One for each name. `shelves` are this person's."""
    view = table.game.view(table.state, None)
    seats = {seat.number for seat in table.roster.held_by(person)}
    figures = table.game.figures(view)
    parts = {fold(figure.name): Part(figure) for figure in figures if figure.seat in seats}
    if not reader_at(table, person).is_gm:
        return list(parts.values())
    for role in plot_of(view).met:
        parts.setdefault(fold(role.name), Part(role.figure))
    on_stage = {fold(figure.name): figure for figure in figures}
    for note in (note for note in notes_on(shelves) if note.kind == "person"):
        name, is_open = fold(note.title), note.readers == "table"
        figure = on_stage.get(name) or Figure(note.title, look("person", note.title))
        part = parts.get(name) or Part(figure, is_secret=name not in on_stage)
        if is_open:
            part = Part(part.figure, likeness=note.number if note.picture else part.likeness)
        parts[name] = part
    return list(parts.values())


def voiced(draft: Draft, table: AnyTable, person: int, name: str, shelves: Shelves) -> Draft:
    """A name that is secret is refused in the same words as one that nobody has."""
    parts = parts_for(table, person, shelves)
    part = present(
        next((part for part in parts if fold(part.figure.name) == fold(name)), None),
        f"You cannot narrate as {quoted(name)}. Choose another voice.",
    )
    return replace(draft, voice=Figure(part.figure.name, part.figure.look), likeness=part.likeness)
