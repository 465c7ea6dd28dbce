"""What a draft comes to: the adventure that is played, and its faults in words, where they are."""

import re

import msgspec

from tableside.games import find_game
from tableside.kit import Fault, Record
from tableside.kit.files import FORMAT, size_faults, write_document
from tableside.kit.reading import read
from tableside.kit.refusal import Faults
from tableside.kit.story import Adventure
from tableside.kit.story.conditions import tests_of
from tableside.kit.text import as_sentence, capital, fold
from tableside.web.features.editor import roads
from tableside.web.features.editor.facts import Facts
from tableside.web.features.editor.parts import Part, Tree

_QUOTED = re.compile("“([^“”]*)”")
_GONE = re.compile(r"“(.*)” can be gone by then; add “(.*?)” to its conditions(, or .*)?")
_STUCK = re.compile(r"no scene and no ending follows it, after (.*)")
_UNKNOWN = re.compile(r"“(.*?)” is unknown; .*")
_PLAINLY = {
    "is missing": "this is still needed",
    "is blank": "this is still needed",
    "none can come first; give one no conditions": "no scene can come first: take the conditions off one",
}


class Note(Record):
    """A fault, or a warning."""

    part: str
    field: str
    words: str
    is_fault: bool = True


class Review(Record):
    file: str
    """What is played, or as much as can be written if it cannot be read."""
    notes: list[Note]
    is_stale: bool = False

    @property
    def faults(self) -> list[Note]:
        return [note for note in self.notes if note.is_fault]


def review(game_key: str, text: bytes) -> Review:
    game = find_game(game_key)
    tree = Tree(game, msgspec.json.decode(text))
    written, facts = tree.root.as_written(), Facts(tree)
    needed = [
        Note(part.id, name, "This is still needed.")
        for part in tree.parts
        for name, slot in part.shape.slots.items()
        if slot.field.needed and not part.fields.get(name, "").strip()
    ]
    warnings: list[Fault] = []
    try:
        adventure: Adventure = game.editing.completed(read(game.adventure_type, written))
    except Faults as error:
        head = {"format": FORMAT, "game": game.key, "kind": Adventure.kind}
        file, faults = msgspec.toml.encode(head | written).decode(), list(error.faults)
    else:
        file = write_document(game.key, adventure)
        faults = [*adventure.faults(), *size_faults(game.key, adventure)]
        warnings = [] if faults else adventure.warnings()
    notes = [_note(facts, each, True) for each in faults] + [
        _note(facts, x, False) for x in warnings
    ]
    told = {(note.part, note.field) for note in needed}
    kept = (
        x
        for x in notes
        if x
        and (x.part, x.field) not in told
        and not (x.part in dict(told) and " needs a name" in x.words)
    )
    found = list(dict.fromkeys((*needed, *kept)))
    return Review(
        file, found or ([Note("0", "", "Give the first scene a title.")] if faults else [])
    )


def _note(facts: Facts, fault: Fault, is_fault: bool) -> Note | None:
    part, field = facts.tree.at(fault.place)
    if not part.above and field in ("name", "endings") and fault.cause == "is missing":
        return None  # They are filled in once there is a scene with a title.
    if field == "lead" and fault.cause == "is blank":
        return None
    if fault.place == "scenes" and fault.cause == "is missing":
        return Note(part.id, "", "Add a scene.")
    if (stuck := _STUCK.fullmatch(fault.cause)) and (how := _dead_end(facts.tree, part, stuck[1])):
        return Note(
            f"{part.id}.{how}", "text", "Nothing follows this. Lead it on to a scene or an ending."
        )
    words = _in_words(facts, part, field, fault.cause)
    if part.is_group and not field:
        field = "text" if "text" in part.shape.slots else ""
    if field and (
        not part.shape.slots[field].field.label
        or (not part.above and part.shape.slots[field].record)
    ):
        field = ""
    return Note(part.id, field, as_sentence(capital(words)), is_fault)


def _dead_end(tree: Tree, scene: Part, path: str) -> str:
    """The result of a scene that has no road out, if that is where a path stops."""
    found = roads.roads(tree)
    named = [how for how in roads.RESULTS if fold(f"“{how}:{scene.known_as}”") in fold(path)]
    return next(
        (x for x in named or roads.RESULTS if not roads.following(tree, found, scene, x)), ""
    )


def _in_words(facts: Facts, part: Part, field: str, cause: str) -> str:
    if found := _GONE.fullmatch(cause):
        excuse = ", or tick them under “Only remembered here”" if found[3] else ""
        return f"{found[1]} can be gone by then. Add the condition “{facts.condition(found[2])}”{excuse}"
    if found := _STUCK.fullmatch(cause):
        path = _QUOTED.findall(found[1])
        path = sorted(path, key=lambda fact: fold(fact.partition(":")[2]) != fold(part.known_as))
        how = " and ".join(facts.condition(x) for x in path if not x.startswith("played:"))
        return f"nothing follows this scene{' if ' * bool(how)}{how}. Lead it on to a scene or an ending"
    control = part.shape.slots[field].control if field else ""
    if (found := _UNKNOWN.fullmatch(cause)) and control in ("conditions", "changes"):
        if fold(found[1]) in facts.marks:
            return f"nothing in the adventure brings it about that {facts.condition(found[1])}"
        if fold(found[1]).startswith(tuple(facts.prefixes)) or control == "changes":
            return "this is about a part that has been removed. Take it out, or undo"
        return f"nothing makes “{found[1].replace('_', ' ')}” true here"
    if cause.endswith("can never be reached"):
        earlier = (
            ", or an ending above it always comes first"
            if "won" in part.form.front.split() and "text" in part.fields
            else ""
        )
        return f"nobody can reach this {part.noun}: its conditions never hold{earlier}"
    if cause.endswith("is never read, so it changes nothing"):
        return f"nothing depends on {cause.partition(' is never')[0].replace('_', ' ')} yet"
    cause = _PLAINLY.get(cause) or re.sub(r"^(?=is |has |must |needs |does )", "this ", cause)
    return _QUOTED.sub(lambda found: _named(facts, found[1]), cause)


def _named(facts: Facts, word: str) -> str:
    if ":" in word and (test := tests_of(word)[0]).fact in facts.marks:
        return f"“{facts.test(test)}”"
    part = facts.tree.keyed(word, "cast", "things", "places")
    return f"“{part.title if part else word}”"
