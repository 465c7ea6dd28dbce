"""What the editor is told about a record, beyond its types."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from tableside.kit.records import Record

Typed = Mapping[str, Any]
"""A part's fields as they have been typed so far. Any may be missing."""


class Field(Record):
    """With no label, a field is kept but not shown. One with no `Field` is named after itself."""

    label: str
    hint: str = ""
    among: tuple[str, ...] = ()
    """The adventure's lists that it names a key from, such as "cast"."""
    choices: Mapping[str, str] = {}
    """What it can be, each with its words. For a `Literal`, only those that need words."""
    blank: str = ""
    """What leaving it out means."""
    noun: str = ""
    """For a list, what one of them is called, if not by its own form."""
    shown: Callable[[Typed, Sequence[Typed]], object] | None = None
    """Given the part, and those that it is inside, nearest first. What is filled in always shows."""
    needed: bool = False
    """Leaving it blank is a fault in the editor, though a file may."""
    look: Literal["portrait", "backdrop"] | None = None


class Mark(Record):
    """A fact that is named after a part, such as `won:KEY`. In its words, `{}` is the part."""

    prefix: str
    holds: str
    fails: str
    sets: str = ""
    """The words for setting it, if a writer may."""
    clears: str = ""
    applies: Callable[[Typed], object] = lambda part: True


class Form(Record):
    """A subclass's form adds to its base's, and replaces whatever it gives."""

    fields: Mapping[str, Field] = {}
    noun: str = ""
    front: str = ""
    """The fields that a newcomer sees, in order, with spaces between. The rest are under More."""
    titled: str = ""
    """The fields that name it. The first that is filled in is used."""
    has_page: bool = False
    """Otherwise it is written on the page of what it belongs to."""
    marks: tuple[Mark, ...] = ()
    known_by: str = ""
    """The field that its marks, and other parts, name it by."""
    told_as: str = ""
    """The fields with names that texts use for it. Changing one changes the texts."""
    stock: Mapping[str, Record] = {}
    """Ready-made ones, by the words that they are offered in."""

    def under(self, own: "Form") -> "Form":
        given = {name: getattr(own, name) or getattr(self, name) for name in self.__struct_fields__}
        return replace(Form(**given), fields={**self.fields, **own.fields})
