"""Whom a person may narrate as: their own characters and, for a GM, the people of the story."""

from tableside.kit import Record, present
from tableside.kit.portraits import Figure, look
from tableside.kit.text import fold, quoted
from tableside.store.shelves import Shelves
from tableside.table.notebook.notes import notes_on, reader_at
from tableside.table.state import AnyTable, plot_of


class Part(Record):
    figure: Figure
    is_secret: bool = False
    """Whether the table has yet to see this name."""


def parts_for(table: AnyTable, person: int, shelves: Shelves) -> list[Part]:
    """One for each name. `shelves` are this person's."""
    view = table.game.view(table.state, None)
    seats = {seat.number for seat in table.roster.held_by(person)}
    figures = table.game.figures(view)
    parts = [Part(figure) for figure in figures if figure.seat in seats]
    if reader_at(table, person).is_gm:
        parts += (Part(role.figure) for role in plot_of(view).met)
        looks = {fold(figure.name): figure.look for figure in figures}
        people = (note for note in notes_on(shelves) if note.kind == "person")
        for note in sorted(people, key=lambda note: note.readers != "table"):
            face = looks.get(fold(note.title)) or look("person", note.title)
            parts.append(Part(Figure(note.title, face), note.readers != "table"))
    named: dict[str, Part] = {}
    for part in parts:
        named.setdefault(fold(part.figure.name), part)
    return list(named.values())


def voice_of(table: AnyTable, person: int, name: str, shelves: Shelves) -> Figure:
    """A name that is secret is refused in the same words as one that nobody has."""
    parts = parts_for(table, person, shelves)
    figure = present(
        next((part.figure for part in parts if fold(part.figure.name) == fold(name)), None),
        f"You cannot narrate as {quoted(name)}. Choose another voice.",
    )
    return Figure(figure.name, figure.look)
