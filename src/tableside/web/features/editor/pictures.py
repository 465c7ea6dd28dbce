"""The portraits and backdrops of parts that are still being written."""

from collections.abc import Mapping

from tableside.kit import Record, Refusal
from tableside.kit.backdrops import VOCABULARY, changed
from tableside.kit.portraits import look
from tableside.kit.reading import read
from tableside.web.core.scenery import backdrop_path
from tableside.web.features.editor.parts import Part, Tree
from tableside.web.features.editor.shapes import Slot

_BACKDROPS: Mapping[str, tuple[str, ...]] = {
    "Setting": (*VOCABULARY["setting"], *VOCABULARY["interior"]),
    "Time": VOCABULARY["time"],
    "Weather": VOCABULARY["weather"],
    "Landmark": VOCABULARY["landmark"],
    "Second landmark": VOCABULARY["landmark"],
    "Side": VOCABULARY["side"],
}


class DraftCover(Record):
    """What a shelf shows of a draft. It is stored."""

    name: str
    backdrop: str
    portrait: str = ""


class Dial(Record):
    label: str
    words: list[str]
    chosen: str


def dials(part: Part, slot: Slot) -> tuple[list[Dial], str]:
    """One for each kind of word in a look, and any words that none of them has."""
    kinds = part.game.editing.portraits if slot.field.look == "portrait" else _BACKDROPS
    left, found = part.fields.get(slot.name, "").lower().replace(",", " ").split(), []
    for label, words in kinds.items():
        chosen = next((word for word in left if word in words), "")
        if chosen:
            left.remove(chosen)
        found.append(Dial(label, sorted(words), chosen))
    return found, " ".join(left)


def picture_of(tree: Tree, part: Part) -> str:
    """Its path, or nothing for a part that has none."""
    slot = part.shape.slots.get("look")
    if slot and slot.field.look == "portrait":
        return f"/portrait/{tree.game.key}/{_portrait(part)}"
    if not slot:
        return ""
    place = tree.keyed(key, "places") if (key := part.fields.get("place")) else None
    words = changed(place.fields.get("look", "") if place else "", part.fields.get("look", ""))
    name = f"{name_of(tree)} {(place or part).name}"
    return backdrop_path(name, words, f"{place.name if place else ''} {part.name}", tree.game.genre)


def _portrait(role: Part) -> str:
    """As it is at the table, where the game has filled in what was left out."""
    try:
        alone = read(role.game.adventure_type, {"name": "", "cast": [role.as_written()]})
        return str(role.game.editing.completed(alone).cast[0].figure.look)
    except Refusal:
        return look("person", role.name)


def name_of(tree: Tree) -> str:
    named = (part.name for part in (tree.root, *tree.listed("scenes")[:1]))
    return next(filter(None, named), "New adventure")[:80]


def cover_of_draft(tree: Tree) -> DraftCover:
    scene = next(iter(tree.listed("scenes")), None)
    if not scene:
        return DraftCover(name_of(tree), backdrop_path("", "", "", tree.game.genre))
    met = filter(None, (tree.keyed(key, "cast") for key in scene.fields.get("cast", ())))
    face = max(met, key=lambda role: bool(role.fields.get("opponent")), default=None)
    return DraftCover(
        name_of(tree), picture_of(tree, scene), picture_of(tree, face) if face else ""
    )
