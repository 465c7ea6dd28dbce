"""Everything that can be wrong with an adventure, each with its place in the file."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import asdict

from tableside.kit.reading import MOST_FAULTS
from tableside.kit.refusal import Fault
from tableside.kit.story.conditions import alternatives, facts_in
from tableside.kit.story.voice import SLOT
from tableside.kit.text import fold, quoted, series, suggestion

if TYPE_CHECKING:
    from tableside.kit.story.adventures import Adventure, Scene

MOST_WAYS = 5000
_TOLD_AS_WRITTEN = ("name", "title", "pitch", "lead", "about", "motive", "notes")
_BETWEEN_MOVES = ("opening", "echoes", "endings", "when", "won", "lost")


def faults(adventure: "Adventure") -> list[Fault]:
    found = list(islice(_faults_of_parts(adventure), MOST_FAULTS))
    return found + list(_faults_of_paths(adventure)) if adventure.scenes else found


def _faults_of_parts(adventure: "Adventure") -> Iterator[Fault]:
    for field in ("name", "scenes", "endings"):
        if not getattr(adventure, field):
            yield Fault(field, "is missing")
    for field in ("cast", "places", "scenes"):
        keys = [fold(each.key) for each in getattr(adventure, field)]
        for at, key in enumerate(keys):
            if not key or key in keys[:at]:
                yield Fault(f"{field}[{at + 1}].key", "each needs a key of its own")
    for at, scene in enumerate(adventure.scenes, 1):
        place = f"scenes[{at}]"
        yield from (
            Fault(f"{place}.{f}", "is blank") for f in ("title", "lead") if not getattr(scene, f)
        )
        yield from unknown(f"{place}.cast", scene.cast, [role.key for role in adventure.cast])
        known_places = [each.key for each in adventure.places]
        yield from unknown(f"{place}.place", filter(None, [scene.place]), known_places)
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
    """Conditions on facts that nothing sets, and slots that nothing fills."""
    plot = [
        fact for scene in adventure.scenes for fork in scene.forks() for way in fork for fact in way
    ]
    anywhere = [*adventure.slots]
    for place, path, value in _leaves(adventure, "", ()):
        in_play = path[path[0] == "scenes"] not in _BETWEEN_MOVES
        if path[-1] == "when":
            moments = adventure.moments if in_play else ()
            yield from unknown(place, sorted(facts_in([value])), [*plot, *moments])
        elif path[-1] in _TOLD_AS_WRITTEN:
            yield from (
                Fault(place, f"{quoted(slot[0])} is not filled in here")
                for slot in SLOT.finditer(value)
            )
        else:
            slots = [*anywhere, *adventure.line_slots] if in_play else anywhere
            for slot in SLOT.finditer(value):
                if slot[1].lower() not in slots:
                    yield Fault(
                        place, f"{quoted(slot[0])} is no slot here; {suggestion(slot[1], slots)}"
                    )


def _leaves(
    value: object, place: str, path: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """Every text, with its place and the names of the fields that lead to it."""
    if isinstance(value, str):
        yield place, path, value
    elif isinstance(value, tuple):
        for at, item in enumerate(value, 1):
            yield from _leaves(item, f"{place}[{at}]", path)
    elif isinstance(value, Struct):
        for name, item in asdict(value).items():
            yield from _leaves(item, f"{place}.{name}".lstrip("."), (*path, name))


def _faults_of_paths(adventure: "Adventure") -> Iterator[Fault]:
    """Walk every way through, minding only the facts that decide what comes next."""
    scenes, endings = adventure.scenes, adventure.endings
    deciding = facts_in(when for scene in scenes for when in scene.when)
    deciding |= facts_in(when for ending in endings for when in ending.when)
    deciding |= {fold(f"played:{scene.key}") for scene in scenes}
    # A set of facts is a number with a bit for each, since there can be thousands of sets.
    bits = {fact: 1 << at for at, fact in enumerate(sorted(deciding))}
    results = [_results(scene, bits) for scene in scenes]
    to_lead = [[(0, bits[fold(f"played:{s.key}")]), *_tests(s.when, bits)] for s in scenes]
    to_end = [_tests(ending.when, bits) for ending in endings]
    last_scene: dict[int, int | None] = {0: None}
    to_walk, reached, ended, dead_ends = [0], set[int](), set[int](), dict[int | None, int]()
    while to_walk:
        facts = to_walk.pop()
        if facts and (met := _passing(to_end, facts)):
            ended.add(met[0])
            continue
        if not (leads := _passing(to_lead, facts)):
            dead_ends[last_scene[facts]] = facts
        reached.update(leads)
        for at in leads:
            for result in results[at]:
                if (after := facts | result) not in last_scene:
                    last_scene[after] = at
                    to_walk.append(after)
        if len(last_scene) > MOST_WAYS:
            yield Fault("scenes", f"there are more than {MOST_WAYS} ways through; add conditions")
            return
    for last, facts in dead_ends.items():
        if last is None:
            yield Fault("scenes", "none can come first; give one no conditions")
            continue
        how = series(quoted(fact) for fact, bit in bits.items() if facts & bit)
        yield Fault(f"scenes[{last + 1}]", f"no scene and no ending follows it, after {how}")
    for at, scene in enumerate(scenes):
        if at not in reached:
            yield Fault(f"scenes[{at + 1}]", f"{quoted(scene.title)} can never be reached")
    for at, ending in enumerate(endings, 1):
        if at - 1 not in ended:
            yield Fault(f"endings[{at}]", f"{quoted(ending.name)} can never be reached")


def _results(scene: "Scene", bits: dict[str, int]) -> set[int]:
    results = {bits[fold(f"played:{scene.key}")]}
    for fork in scene.forks():
        ways = {sum({bits.get(fold(fact), 0) for fact in way}) for way in fork}
        results = set(islice({done | way for done in results for way in ways}, MOST_WAYS + 1))
    return results


def _tests(conditions: Iterable[str], bits: dict[str, int]) -> list[tuple[int, int]]:
    """For each condition, the facts that meet it by being true, and those that do by being false."""

    def those(condition: str, wanted: bool) -> int:
        return sum({bits[fact] for fact, truth in alternatives(condition) if truth == wanted})

    return [(those(condition, True), those(condition, False)) for condition in conditions]


def _passing(candidates: Sequence[Sequence[tuple[int, int]]], facts: int) -> list[int]:
    passing = []
    for at, tests in enumerate(candidates):
        for true, false in tests:
            if not (facts & true or ~facts & false):
                break
        else:
            passing.append(at)
    return passing
