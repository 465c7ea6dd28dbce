"""Whom a person may narrate as: their own characters and, for a GM, the people of the story."""

from typing import Self

from msgspec.structs import replace

from tableside.kit import Record, present
from tableside.kit.portraits import Figure, look
from tableside.kit.text import fold, quoted
from tableside.store.buckets import Buckets
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking
from tableside.table.core.state import AnyTable, Part, Passage, plot_of
from tableside.table.features.notebook.notes import notes_on
from tableside.table.features.pictures.gallery import address


class Likeness(Part, tag="likeness"):
    likeness: str = ""
    """The address of the picture on the note of whoever is voiced."""

    def reworded(self, text: str) -> Self | None:
        return self if text else None


class Persona(Record):
    figure: Figure
    is_secret: bool = False
    """Whether the table has yet to see this name."""
    likeness: int = 0
    """The note whose picture is their portrait. A secret note's picture stays secret."""


def personas_for(table: AnyTable, person: int, buckets: Buckets) -> list[Persona]:
    """One for each name. `buckets` are this person's."""
    view = table.game.view(table.state, None)
    seats = {seat.number for seat in table.roster.held_by(person)}
    figures = table.game.figures(view)
    parts = {fold(figure.name): Persona(figure) for figure in figures if figure.seat in seats}
    if not table.is_gm(person):
        return list(parts.values())
    for role in plot_of(view).met:
        parts.setdefault(fold(role.name), Persona(role.figure))
    on_stage = {fold(figure.name): figure for figure in figures}
    for note in (note for note in notes_on(buckets) if note.kind == "person"):
        name, is_open = fold(note.title), note.readers == "table"
        figure = on_stage.get(name) or Figure(note.title, look("person", note.title))
        part = parts.get(name) or Persona(figure, is_secret=name not in on_stage)
        if is_open:
            part = Persona(part.figure, likeness=note.number if note.picture else part.likeness)
        parts[name] = part
    return list(parts.values())


def _voiced(asking: Asking, draft: Draft) -> Draft:
    """A name that is secret is refused in the same words as one that nobody has."""
    if not (draft.narration and (name := asking.message.spoken_as)):
        return draft
    parts = personas_for(asking.table, asking.by, asking.buckets)
    part = present(
        next((part for part in parts if fold(part.figure.name) == fold(name)), None),
        f"You cannot narrate as {quoted(name)}. Choose another voice.",
    )
    return replace(draft, voice=Figure(part.figure.name, part.figure.look), likeness=part.likeness)


def _with_likeness(passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
    return (
        passage.with_part(Likeness(address(table.id, entry.likeness)))
        if entry.likeness
        else passage
    )


FEATURE = Feature(parts=(Likeness,), amends=_voiced, adorns=_with_likeness)
