"""A draft as a tree of parts. Each is a file's fields, as they were typed.

Fields that start with `_` are the editor's own. Every part of a list has an `_id` for good, so
that an address means the same thing in a tab that has not seen the latest change.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from textwrap import shorten
from typing import Any

from tableside.kit import Refusal
from tableside.kit.game import AnyGame
from tableside.kit.text import fold
from tableside.web.features.editor.shapes import Shape, Slot, shape_of

Fields = dict[str, Any]
ROOT = "0"


class Gone(Refusal):
    def __str__(self) -> str:
        return "That part has been removed, perhaps in another tab."


class Part:
    def __init__(
        self, game: AnyGame, kind: type, fields: Fields, above: "Part | None" = None, slot: Slot | None = None
    ) -> None:  # fmt: skip
        self.game, self.fields, self.above, self.slot = game, fields, above, slot
        self.shape: Shape = shape_of(game.editing, kind)
        self.form = self.shape.form

    @property
    def is_group(self) -> bool:
        """Whether it is one field of the part above, and not one of a list."""
        return bool(self.slot and self.slot.control == "group")

    @property
    def id(self) -> str:
        if self.above and self.slot and self.is_group:
            return f"{self.above.id}.{self.slot.name}"
        return str(self.fields.get("_id", ROOT))

    @property
    def noun(self) -> str:
        return (self.slot.field.noun if self.slot else "") or self.shape.noun

    @property
    def name(self) -> str:
        """What its writer has called it so far."""
        names = (self.fields.get(each, "").strip() for each in self.form.titled.split())
        return next(filter(None, names), "")

    @property
    def title(self) -> str:
        return (
            shorten(self.name, 70, placeholder="…").lstrip("…")
            or self.name[:70]
            or f"New {self.noun}"
        )

    @property
    def known_as(self) -> str:
        """What facts and other parts call it. While it is being renamed, that may be its old name."""
        return str(self.fields.get("_known", self.fields.get(self.form.known_by, "")))

    @property
    def page(self) -> "Part":
        return self.above.page if self.above and (self.is_group or not self.form.has_page) else self

    @property
    def trail(self) -> list["Part"]:
        """From the adventure down to this."""
        return [*(self.above.trail if self.above else ()), self]

    @property
    def siblings(self) -> list[Fields]:
        assert self.above and self.slot
        found: list[Fields] = self.above.fields[self.slot.name]
        return found

    @property
    def index(self) -> int:
        return next(at for at, each in enumerate(self.siblings) if each is self.fields)

    def inside(self, name: str) -> list["Part"]:
        """The parts of a list, or the one of a group. A group that is only a text is not tied to it."""
        slot, value = self.shape.slots[name], self.fields.get(name)
        if not slot.record or (value is None and (slot.is_optional or slot.control == "list")):
            return []
        if slot.control == "group":
            value = [value if isinstance(value, dict) else {"text": value} if value else {}]
        return [Part(self.game, slot.record, each, self, slot) for each in value or ()]

    def all(self) -> Iterator["Part"]:
        yield self
        for name, slot in self.shape.slots.items():
            if slot.record and self.fields.get(name):
                for each in self.inside(name):
                    yield from each.all()

    def put(self, name: str, value: object) -> None:
        """None leaves the field out."""
        if value is None:
            self.fields.pop(name, None)
        else:
            self.fields[name] = value
        if self.above and self.slot and self.is_group:
            # A file can give an outcome as just its text, and then it stays so.
            was = self.above.fields.get(self.slot.name, self.slot.default)
            is_text = isinstance(was, str) and self.fields.keys() <= {"text"}
            self.above.put(self.slot.name, self.fields.get("text") if is_text else self.fields)

    def as_written(self) -> Fields:
        """As a file has it, with a blank for whatever a file cannot leave out."""
        written = {name: x for name, x in self.fields.items() if not name.startswith("_")}
        for name, slot in self.shape.slots.items():
            value = written.get(name)
            if slot.control == "list" and value:
                written[name] = [each.as_written() for each in self.inside(name)]
            elif slot.control == "group" and (isinstance(value, dict) or slot.is_required):
                written[name] = self.inside(name)[0].as_written()
            elif slot.is_required and value is None:
                blank: object = [] if slot.most and slot.control in _SEVERAL else ""
                is_choice = slot.control == "select" and slot.choices
                written[name] = next(iter(slot.choices)) if is_choice else blank
        return written


_SEVERAL = ("conditions", "changes", "lines", "ticks", "selects", "list")


class Tree:
    """Make another after any change to its lists."""

    def __init__(self, game: AnyGame, fields: Fields) -> None:
        assert game.adventure_type
        self.game, self.root = game, Part(game, game.adventure_type, fields)

    @cached_property
    def parts(self) -> list[Part]:
        return list(self.root.all())

    @cached_property
    def _by_id(self) -> dict[str, Part]:
        return {part.id: part for part in self.parts if not part.is_group}

    def part(self, address: str) -> Part:
        first, *groups = address.split(".")
        part = self._by_id.get(first)
        for name in groups:
            slot = part.shape.slots.get(name) if part else None
            part = (
                next(iter(part.inside(name)), None)
                if part and slot and slot.control == "group"
                else None
            )
        if not part:
            raise Gone
        return part

    def has(self, address: str) -> bool:
        try:
            return bool(self.part(address))
        except Gone:
            return False

    def slot(self, address: str) -> tuple[Part, Slot]:
        """An address is a part's id, any groups within it, and a field: `12.won.text`."""
        where, _, name = address.rpartition(".")
        part = self.part(where)
        if name not in part.shape.slots:
            raise Gone
        return part, part.shape.slots[name]

    def listed(self, *names: str) -> list[Part]:
        return [part for name in names for part in self.root.inside(name)]

    def keyed(self, key: str, *names: str) -> Part | None:
        return next((x for x in self.listed(*names) if fold(x.known_as) == fold(key)), None)

    def at(self, place: str) -> tuple[Part, str]:
        """The part that a fault's place, such as `scenes[2].won.text`, is in, and the field."""
        part = self.root
        for step in filter(None, place.split(".")):
            name, _, number = step.removesuffix("]").partition("[")
            if name not in part.shape.slots:
                break
            inner = part.inside(name)
            at = int(number) - 1 if number else 0
            is_whole = part.shape.slots[name].control == "list" and not number
            if is_whole or at >= len(inner):
                return part, name
            part = inner[at]
        return part, ""

    def number(self, part: Part, taken: Iterator[int]) -> None:
        """Give ids to a part that is new, and to all within it."""
        for each in part.all():
            if each.above and not each.is_group:
                each.fields["_id"] = str(next(taken))

    def new_key(self, part: Part) -> str:
        """A key is never shown and never changes, as a table in play knows its scenes by theirs."""
        keys = {fold(each.fields.get("key", "")) for each in self.parts}
        stem = part.noun.replace(" ", "-")
        return next(key for n in count(int(part.id)) if fold(key := f"{stem}-{n}") not in keys)
