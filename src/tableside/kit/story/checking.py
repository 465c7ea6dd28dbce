"""What is wrong with an adventure as it is written, each thing with its place in the file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import Struct

from tableside.kit.backdrops.words import look_faults
from tableside.kit.reading import MOST_FAULTS
from tableside.kit.refusal import Fault
from tableside.kit.story.campaigns import PAST, TIE_SLOTS
from tableside.kit.story.changes import DOWN, HAS, TURNED, changes_of, kind_and_key
from tableside.kit.story.conditions import HIGHEST_COUNT, facts_in, tests_of
from tableside.kit.story.paths import walked
from tableside.kit.story.slots import left_open, slots_in
from tableside.kit.text import fold, quoted, suggestion

if TYPE_CHECKING:
    from tableside.kit.story.adventures import Adventure

_TOLD_AS_WRITTEN = ("name", "title", "pitch", "lead", "about", "motive", "notes")
_BETWEEN_MOVES = ("opening", "echoes", "endings", "when", "won", "lost", "epilogue", "memories")
_ARITHMETIC = re.compile(r"[<>=≥≤]|\+\+|--$|\s[+*/]|\+\s*\d|\s-\s*\d")
Leaf = tuple[str, tuple[str, ...], str]


def faults(adventure: "Adventure") -> list[Fault]:
    found = list(islice(_faults_of_parts(adventure), MOST_FAULTS))
    return [*found, *walked(adventure).faults[:MOST_FAULTS]] if adventure.scenes else found


def warnings(adventure: "Adventure") -> list[Fault]:
    """What is surely a slip, but cannot stop play."""
    texts = list(leaves(adventure))
    read = facts_in(value for _, path, value in texts if path[-1] == "when")
    unread = [
        Fault(place, f"{quoted(change.spelled)} is never read, so it changes nothing")
        for place, path, value in texts
        if path[-1] == "sets"
        for change in changes_of(value)[:1]
        if change.fact not in read and not kind_and_key(change.fact)[0]
    ]
    return [*unread, *walked(adventure).warnings][:MOST_FAULTS]


def _faults_of_parts(adventure: "Adventure") -> Iterator[Fault]:
    for field in ("name", "scenes", "endings"):
        if not getattr(adventure, field):
            yield Fault(field, "is missing")
    for field in ("cast", "things", "places", "scenes"):
        keys = [fold(each.key) for each in getattr(adventure, field)]
        taken = [fold(role.key) for role in adventure.cast] if field == "things" else []
        for at, key in enumerate(keys):
            if not key or key in keys[:at] or key in taken:
                yield Fault(f"{field}[{at + 1}].key", "each needs a key of its own")
    for field in ("places", "scenes"):
        for at, each in enumerate(getattr(adventure, field), 1):
            yield from look_faults(f"{field}[{at}].look", each.look)
    for at, scene in enumerate(adventure.scenes, 1):
        place = f"scenes[{at}]"
        yield from (
            Fault(f"{place}.{f}", "is blank") for f in ("title", "lead") if not getattr(scene, f)
        )
        yield from unknown(f"{place}.cast", scene.cast, [role.key for role in adventure.cast])
        known_places = [each.key for each in adventure.places]
        yield from unknown(f"{place}.place", filter(None, [scene.place]), known_places)
        yield from [Fault(f"{place}.gap", "only a scheme can have one")] * scene.gap
        yield from scene.faults(place)
    for at, line in enumerate(adventure.lines, 1):
        if not facts_in(line.when) & set(map(fold, adventure.moments)):
            yield Fault(f"lines[{at}].when", "must name the moment that the line is for")
    yield from _faults_of_words(adventure)


def unknown(place: str, names: Iterable[str], known: Sequence[str]) -> Iterator[Fault]:
    folded = set(map(fold, known))
    for name in names:
        if fold(name) not in folded:
            yield Fault(place, f"{quoted(name)} is unknown; {suggestion(name, known)}")


def _faults_of_words(adventure: "Adventure") -> Iterator[Fault]:
    plot, free = adventure.known_facts(), [*adventure.free_facts()]
    known = {True: [*plot, *free], False: plot}
    folded = {in_play: set(map(fold, facts)) for in_play, facts in known.items()}
    for place, path, value in leaves(adventure):
        in_play = path[path[0] == "scenes"] not in _BETWEEN_MOVES
        if path[-1] == "when":
            for test in tests_of(value):
                if test.fact not in folded[in_play] and not test.fact.startswith(PAST):
                    yield from unknown(place, [test.spelled], known[in_play])
                elif test.least > HIGHEST_COUNT:
                    yield Fault(place, f"a count goes no higher than {HIGHEST_COUNT}")
        elif path[-1] == "sets":
            yield from _faults_of_change(adventure, place, value)
        elif path[-1] == "recalls":
            yield from unknown(place, [value], [each.key for each in adventure.named])
        elif path[-1] in ("speaker", "against") and value:
            yield from unknown(place, [value], [role.key for role in adventure.cast])
        elif "{" in value or "}" in value:
            yield from _faults_of_slots(adventure, (place, path, value), in_play)


def _faults_of_change(adventure: "Adventure", place: str, text: str) -> Iterator[Fault]:
    change = changes_of(text)[0]
    kind = kind_and_key(change.fact)[0]
    if _ARITHMETIC.search(change.spelled) or len(tests_of(text)) > 1 or text.startswith(("#", "!")):
        ways = "“alarm”, “not alarm”, “clues += 1”, “clues -= 1” or “clues = 2”"
        yield Fault(place, f"{quoted(text)} cannot be set; write it like {ways}")
    elif change.fact.startswith(PAST):
        yield Fault(place, f"{quoted(text)} cannot be set; list it under memories")
    elif abs(change.number) > HIGHEST_COUNT:
        yield Fault(place, f"a count goes no higher than {HIGHEST_COUNT}")
    elif kind:
        people = [] if kind == HAS else [role.key for role in adventure.cast]
        keys = people + ([] if kind in (DOWN, TURNED) else [x.key for x in adventure.things])
        # With nothing of its kind in the file, `has:` is a word like any other.
        yield from unknown(place, [change.spelled.partition(":")[2].strip()] if keys else [], keys)


def _faults_of_slots(adventure: "Adventure", leaf: Leaf, in_play: bool) -> Iterator[Fault]:
    place, path, text = leaf
    slots = [*adventure.slots, *(adventure.line_slots if in_play else ())]
    slots += ["companion", "companions"] if "meanwhile" in path else []
    # The opening comes before anyone has made a character.
    slots += TIE_SLOTS if path != ("opening",) else ()
    if path[-1] in _TOLD_AS_WRITTEN:
        for name in slots_in(text):
            if name.lower() in (*adventure.slots, *adventure.line_slots, *TIE_SLOTS):
                yield Fault(place, f"“{{{name}}}” is not filled in here")
        if "{{" in text:
            yield Fault(place, "this is told as it is written, so a brace needs no doubling")
        return
    for name in slots_in(text):
        if name.lower() not in slots:
            hint = suggestion(name, slots)
            hint += "" if hint.endswith("?") else ", or write {{ and }} for braces"
            yield Fault(place, f"{quoted(f'{{{name}}}')} is no slot here; {hint}")
    if piece := left_open(text):
        yield Fault(place, f"{quoted(piece)} has only one brace; for a brace itself, double it")


def leaves(value: object, place: str = "", path: tuple[str, ...] = ()) -> Iterator[Leaf]:
    """Every text, with its place and the names of the fields that lead to it."""
    if isinstance(value, str):
        yield place, path, value
    elif isinstance(value, tuple):
        for at, item in enumerate(value, 1):
            yield from leaves(item, f"{place}[{at}]", path)
    elif isinstance(value, Struct):
        for name, written in zip(
            value.__struct_fields__, value.__struct_encode_fields__, strict=True
        ):
            if item := getattr(value, name):
                yield from leaves(item, f"{place}.{written}".lstrip("."), (*path, name))
