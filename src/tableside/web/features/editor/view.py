"""What the editor's templates ask about a draft."""

from collections import Counter
from typing import Any

from tableside.kit import replace
from tableside.kit.story.campaigns import TIE_SLOTS
from tableside.kit.story.conditions import tests_of
from tableside.kit.text import fold
from tableside.web.features.editor import pictures, roads
from tableside.web.features.editor.desk import Opened
from tableside.web.features.editor.drafts import Tally
from tableside.web.features.editor.facts import OR, Facts
from tableside.web.features.editor.parts import Part
from tableside.web.features.editor.review import Note, Review
from tableside.web.features.editor.shapes import Slot, shape_of

ON_THE_MAP = ("scenes", "endings", "cast", "places", "things")


class DraftView:
    def __init__(self, opened: Opened, review: Review) -> None:
        self.id, self.draft = opened.row.id, opened.draft
        self.tree = opened.draft.tree(opened.game)
        self.facts, self.name = Facts(self.tree), pictures.name_of(self.tree)
        there = (note for note in review.notes if self.tree.has(note.part))
        self.review = replace(review, notes=list(there))
        self.roads = roads.roads(self.tree)
        self.rows = roads.rows(self.tree, self.roads)
        self._noted = [(note, self.tree.part(note.part)) for note in self.review.notes]
        self._within = Counter(
            (each.id, note.is_fault) for note, part in self._noted for each in part.trail
        )

    def link(self, part: Part) -> str:
        page = part.page
        return f"/write/{self.id}/part/{page.id}" + ("" if page is part else f"#part-{part.id}")

    def notes(self, part: Part, field: str = "") -> list[Note]:
        return [x for x in self.review.notes if (x.part, x.field) == (part.id, field)]

    def all_notes(self) -> list[tuple[Note, str, str]]:
        """Each with where it is, in words and as a link."""
        found = []
        for note, part in self._noted:
            steps = [
                x.slot.field.label if x.is_group and x.slot else x.title for x in part.trail[1:]
            ]
            is_plain = part.is_group and note.field == "text"
            steps += (
                [part.shape.slots[note.field].field.label] if note.field and not is_plain else []
            )
            found.append((note, " › ".join(steps) or self.name, self.link(part)))
        return found

    def flag(self, part: Part) -> str:
        """The worst that is wrong anywhere in a part."""
        if self._within[part.id, True]:
            return "fault"
        return "warning" if self._within[part.id, False] else ""

    def slots(self, part: Part, in_front: bool) -> list[Slot]:
        """Conditions and changes come to the front once there are any, as does whatever has a fault."""
        above = [each.fields for each in reversed(part.trail[:-1])]
        front = part.form.front.split() or list(part.shape.slots)

        def is_shown(slot: Slot) -> bool:
            is_used = part.fields.get(slot.name) or self.notes(part, slot.name)
            is_apt = not slot.field.shown or slot.field.shown(part.fields, above)
            has_choices = not slot.field.among or self.tree.listed(*slot.field.among)
            is_elsewhere = not part.above and slot.name in ON_THE_MAP
            return bool(
                slot.field.label and not is_elsewhere and (is_used or (is_apt and has_choices))
            )

        def is_in_front(slot: Slot) -> bool:
            is_set = slot.control in ("conditions", "changes") and part.fields.get(slot.name)
            return bool(
                slot.name in front
                or is_set
                or (slot.name in _ONCE_THERE_ARE_ANY and part.above is self.tree.root)
            )

        return [x for x in part.shape.slots.values() if is_shown(x) and is_in_front(x) == in_front]

    def has_notes(self, part: Part, slots: list[Slot]) -> bool:
        inner = (each for slot in slots for each in part.inside(slot.name))
        return any(self.notes(part, slot.name) for slot in slots) or any(map(self.flag, inner))

    def used(self, part: Part, slots: list[Slot]) -> list[str]:
        return [slot.field.label for slot in slots if part.fields.get(slot.name)]

    def value(self, part: Part, slot: Slot) -> Any:
        value = part.fields.get(slot.name, slot.default)
        if slot.control in ("select", "number"):
            text = "" if value is None else str(value)
            return text.lower() if isinstance(value, bool) else text
        return value or ("" if slot.control == "text" else ())

    def choices(self, part: Part, slot: Slot) -> list[tuple[str, str, bool]]:
        """Each with whether it is chosen. A value that is none of them is still shown."""
        among = (x for x in self.tree.listed(*slot.field.among) if x.fields is not part.page.fields)
        words = {**slot.choices, **{x.known_as: x.title for x in among}}
        value = self.value(part, slot)
        chosen = {fold(x): x for x in ([value] if isinstance(value, str) else value) if x}
        known = set(map(fold, words))
        words |= {x: x for key, x in chosen.items() if key not in known}
        return [(key, label, fold(key) in chosen) for key, label in words.items()]

    def noun(self, slot: Slot) -> str:
        return slot.field.noun or shape_of(self.tree.game.editing, slot.record).noun

    def stock(self, slot: Slot) -> list[str]:
        return list(shape_of(self.tree.game.editing, slot.record).form.stock)

    def ways(self, condition: str) -> list[tuple[str, str]]:
        return [(text, self.facts.condition(text)) for text in OR.split(condition)]

    def after(self, part: Part) -> str:
        return "; and ".join(map(self.facts.condition, part.fields.get("when", ())))

    def caption(self, part: Part) -> tuple[str, str]:
        """Its conditions: those that the map's arrows show too, and the rest."""
        drawn, rest = list[str](), list[str]()
        for text in part.fields.get("when", ()):
            tests = tests_of(text)
            is_drawn = all(
                x.wanted and x.fact.startswith(("won:", "lost:", "played:")) for x in tests
            )
            (drawn if is_drawn else rest).append(self.facts.condition(text))
        return "; and ".join(drawn), "; and ".join(rest)

    def tally(self, part: Part) -> Tally | None:
        return self.draft.trial.tallies.get(part.id) if self.draft.trial else None

    def following(self, scene: Part, how: roads.Result) -> list[Part]:
        return roads.following(self.tree, self.roads, scene, how)

    def roads_to(self, part: Part) -> str:
        return " ".join(f"{x.source}:{x.how}" for x in self.roads if x.target == part.id)

    def picture(self, part: Part) -> str:
        return pictures.picture_of(self.tree, part)

    dials = staticmethod(pictures.dials)

    def slot_names(self) -> list[str]:
        kind = self.tree.game.adventure_type
        return [*(kind.slots if kind else ()), *TIE_SLOTS]


_ONCE_THERE_ARE_ANY = ("cast", "place")
