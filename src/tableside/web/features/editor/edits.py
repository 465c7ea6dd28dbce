"""The changes that the page can make to a draft."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated, Any, Literal

from msgspec import Meta, json

from tableside.kit import Malformed, Record, Refusal, present, require
from tableside.kit.story.campaigns import PAST
from tableside.kit.text import fold, quoted, tidy
from tableside.web.features.editor import renaming, roads
from tableside.web.features.editor.facts import OR, Facts, marked, spelled
from tableside.web.features.editor.parts import Part, Tree
from tableside.web.features.editor.shapes import Slot

LONGEST_TYPED = 20_000
Typed = Annotated[str, Meta(max_length=LONGEST_TYPED)]


class Done(Record):
    words: str = ""
    """What to tell the writer."""
    opens: str = ""
    """The part to go to."""


class Edit(Record, tag_field="do", kw_only=True):
    at: Annotated[str, Meta(max_length=400)] = ""

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        raise NotImplementedError


class Set(Edit, tag="set"):
    value: Typed | bool | Annotated[list[Typed], Meta(max_length=60)]
    is_finished: bool = False
    """Whether the writer has left the field."""

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        part, slot = tree.slot(self.at)
        known, was, told = part.known_as, part.fields.get(slot.name, ""), f"_told_{slot.name}"
        require(slot.field.label, "That field cannot be changed here.")
        part.put(slot.name, _stored(slot, self.value, part))
        if slot.name == part.form.known_by:
            renaming.follow_in_facts(tree, part, known)
        if slot.name in part.form.told_as.split():
            part.fields.setdefault(told, was)
            if self.is_finished and part.fields.get(slot.name):
                was = part.fields.pop(told)
                renaming.keep_face(part, slot.name, was)
                return Done(renaming.follow_in_texts(tree, part, slot.name, was))
        return Done()


def _stored(slot: Slot, value: Any, part: Part) -> Any:
    several = ("ticks", "selects", "look")
    kind = bool if slot.control == "tick" else list if slot.control in several else str
    if not isinstance(value, kind) or slot.control in ("conditions", "changes", "group", "list"):
        raise Malformed(f"That is not a value for {quoted(slot.field.label)}.")
    stored: Any = value
    match slot.control:
        case "lines":
            stored = stored.split("\n") if stored.strip() else None
        case "look":
            is_kindless = slot.field.look == "portrait" and any(stored) and not stored[0]
            stored = " ".join(filter(None, ("person" * is_kindless, *stored)))
        case "selects":
            stored = [*filter(None, stored)]
        case "ticks":  # Their order can matter, as a cast's does.
            was = [fold(x) for x in part.fields.get(slot.name, ())]
            stored = sorted(
                stored, key=lambda x: was.index(fold(x)) if fold(x) in was else len(was)
            )
        case "number" | "select" if stored.isascii() and stored.isdigit() and len(stored) < 10:
            return stored if slot.field.among or stored != str(int(stored)) else int(stored)
        case "select" if stored in ("true", "false") and not slot.field.among:
            return stored == "true"
        case "tick" if slot.default:
            return stored
    return stored or None


class Pick(Edit, tag="pick"):
    """A condition, or a change. It is another way to meet the condition `beside`, if one is given."""

    value: Typed
    is_new: bool = False
    """Whether the value is the writer's own words for a fact."""
    beside: Typed = ""

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        part, slot = _facts_slot(tree, self.at)
        texts, text = list(part.fields.get(slot.name, ())), tidy(self.value)
        if self.is_new:
            text = _new_fact(text)
            text = PAST + text if slot.control == "conditions" else text
        require(text, "Pick one from the list.")
        if self.beside in texts and text not in OR.split(self.beside):
            texts[texts.index(self.beside)] += f" or {text}"
        elif text not in texts and not self.beside:
            _require_room(texts, slot, "here")
            texts.append(text)
        part.put(slot.name, texts)
        return Done()


def _new_fact(words: str) -> str:
    fact = spelled(words.replace(":", " "))
    require(fact, "Give the fact a name, such as “the alarm is raised”.")
    require(len(fact) <= 60, "A fact's name has at most 60 characters.")
    return fact


def _facts_slot(tree: Tree, address: str) -> tuple[Part, Slot]:
    part, slot = tree.slot(address)
    require(slot.control in ("conditions", "changes"), "Nothing is picked there.")
    return part, slot


class Drop(Edit, tag="drop"):
    """A change, or one way to meet the condition `beside`."""

    value: Typed
    beside: Typed = ""

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        part, slot = _facts_slot(tree, self.at)
        texts = (
            " or ".join(x for x in OR.split(text) if x != self.value)
            if text == self.beside
            else text
            for text in part.fields.get(slot.name, ())
            if self.beside or text != self.value
        )
        part.put(slot.name, [*filter(None, texts)] or None)
        return Done()


class RenameFact(Edit, tag="rename_fact"):
    value: Typed

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        name, facts = _new_fact(self.value), Facts(tree)
        is_taken = fold(name) != fold(self.at) and facts.is_known(fold(name))
        require(not is_taken, f"There is already a fact called {quoted(self.value)}.")
        renaming.rename_facts(tree.parts, {fold(self.at): name})
        return Done("It is renamed everywhere.")


def _require_room(items: list[Any], slot: Slot, what: str) -> None:
    if slot.most and len(items) >= slot.most:
        raise Refusal(f"There is room for only {slot.most} {what}.")


def _added(
    tree: Tree, above: Part, slot: Slot, ids: Iterator[int], like: Part | None = None
) -> Part:
    assert slot.record
    items = list(above.fields.get(slot.name, ()))
    _require_room(items, slot, f"in {quoted(slot.field.label)}")
    part = Part(tree.game, slot.record, {}, above, slot)
    part.fields.update(deepcopy(like.fields if like else {}))
    tree.number(part, ids)
    key = part.shape.slots.get("key")
    if key and not key.field.label:
        part.fields["key"] = tree.new_key(part)
    items.insert(like.index + 1 if like else len(items), part.fields)
    above.put(slot.name, items)
    return part


class Add(Edit, tag="add"):
    stock: Typed = ""
    """The words for a ready-made one."""

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        above, slot = tree.slot(self.at)
        require(slot.record, "Nothing can be added there.")
        if slot.control == "group":
            above.put(slot.name, above.fields.get(slot.name) or {})
            return Done()
        scenes = tree.listed("scenes")
        part = _added(tree, above, slot, ids)
        if self.stock:
            made = present(part.form.stock.get(self.stock), "There is no such thing on the list.")
            part.fields.update(json.decode(json.encode(made)))
            tree.number(part, ids)
        if above is tree.root and slot.name in ("scenes", "endings") and scenes:
            found = roads.roads(tree)
            for how in roads.RESULTS:
                is_open = not roads.following(tree, found, scenes[-1], how)
                if is_open and (slot.name == "scenes" or not part.fields.get("when")):
                    roads.link(scenes[-1], how, part)
            if not part.fields.get("when"):
                part.put("when", [f"played:{scenes[-1].known_as}"])
        return Done(opens=part.id)


class Link(Edit, tag="link"):
    """From a scene's result, to a part or to a new one of "scenes" or "endings"."""

    how: Literal["won", "lost"]
    value: Typed
    is_cut: bool = False

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        scene, is_new = tree.part(self.at), self.value in ("scenes", "endings")
        if is_new:
            target = _added(tree, tree.root, tree.root.shape.slots[self.value], ids)
            target.put("won", (self.value == "endings" and self.how == "won") or None)
        else:
            target = tree.part(self.value)
        stops = [each.id for each in tree.listed("scenes", "endings")]
        require(scene.id in stops and scene.known_as and target.id in stops, "Only scenes lead on.")
        (roads.unlink if self.is_cut else roads.link)(scene, self.how, target)
        return Done(opens=target.id if is_new else "")


def _listed(tree: Tree, address: str) -> Part:
    part = tree.part(address)
    require(part.above and not part.is_group, "That is not one of a list.")
    return part


class Copy(Edit, tag="copy"):
    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        part = _listed(tree, self.at)
        assert part.above and part.slot
        copy = _added(tree, part.above, part.slot, ids, part)
        # What the copy says of its own parts is about them, and not about the originals.
        names: dict[str, str] = {}
        for old, new in zip(part.all(), copy.all(), strict=True):
            named = new.form.known_by if new.form.known_by != "key" else ""
            title = named or (
                new.form.titled.partition(" ")[0] if new is copy and new.form.has_page else ""
            )
            if title in ("name", "title") and new.fields.get(title):
                new.fields[title] = _another(tree, new, title)
                new.fields.pop("_known", None)
                new.fields.pop("drawn_as", None)
            names |= {
                fold(marked(m, old.known_as)): marked(m, new.known_as) for m in old.form.marks
            }
        renaming.rename_facts(copy.all(), names)
        return Done(opens=copy.id)


def _another(tree: Tree, part: Part, field: str) -> str:
    taken = {fold(x.fields.get(field, "")) for x in tree.parts if x.form is part.form}
    stem = part.fields[field][: (part.shape.slots[field].most or 80) - 4]
    return next(name for n in range(2, 1000) if fold(name := f"{stem} {n}") not in taken)


class Move(Edit, tag="move"):
    by: Literal[-1, 1]

    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        part = _listed(tree, self.at)
        items, at = part.siblings, part.index
        items.insert(max(0, at + self.by), items.pop(at))
        return Done()


class Remove(Edit, tag="remove"):
    def make(self, tree: Tree, ids: Iterator[int]) -> Done:
        part = tree.part(self.at)
        if not (part.above and part.slot) or (part.is_group and not part.slot.is_optional):
            raise Refusal("That cannot be removed.")
        if part.above is tree.root and part.slot.name == "scenes":
            roads.bypass(tree, part)
        if part.above is tree.root:
            _forget(tree, part.slot.name, fold(part.known_as))
        left = [] if part.is_group else [x for x in part.siblings if x is not part.fields]
        part.above.put(part.slot.name, left or None)
        what = quoted(part.title) if part.name else f"The {part.noun}"
        return Done(
            f"{what} is removed. Undo brings it back.",
            part.above.page.id if part.page is part else "",
        )


def _forget(tree: Tree, among: str, key: str) -> None:
    """Take a key out of every field that picks from its list."""
    for part in tree.parts:
        for name, slot in part.shape.slots.items():
            if among in slot.field.among and (value := part.fields.get(name)):
                left = [x for x in ([value] if isinstance(value, str) else value) if fold(x) != key]
                part.put(name, (value if isinstance(value, str) else left) if left else None)


class Undo(Edit, tag="undo"):
    """The draft itself makes this one."""

    is_redo: bool = False


AnyEdit = Set | Pick | Drop | RenameFact | Add | Link | Copy | Move | Remove | Undo
