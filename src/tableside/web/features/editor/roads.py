"""What leads where. It is read from the conditions of scenes and endings, and written into them."""

from collections.abc import Iterator
from typing import Literal

from tableside.kit import Record
from tableside.kit.story.changes import changes_of
from tableside.kit.story.conditions import tests_of
from tableside.kit.text import fold
from tableside.web.features.editor.facts import OR
from tableside.web.features.editor.parts import Part, Tree

Result = Literal["won", "lost"]
RESULTS: tuple[Result, ...] = ("won", "lost")
_MARKS = (*RESULTS, "played")


class Road(Record):
    source: str
    target: str
    how: str
    """"won", "lost", "played", or "fact" for anything else that the scene can bring about."""


def roads(tree: Tree) -> list[Road]:
    scenes = tree.listed("scenes")
    results = {fold(f"{how}:{x.known_as}"): (x.id, how) for x in scenes for how in _MARKS}
    setters: dict[str, list[str]] = {}
    for scene in scenes:
        for fact in _brought_about(scene):
            setters.setdefault(fact, []).append(scene.id)
    direct: dict[tuple[str, str], str] = {}
    by_facts: dict[tuple[str, str], str] = {}
    for target in tree.listed("scenes", "endings"):
        for test in (
            t for text in target.fields.get("when", ()) for t in tests_of(text) if t.wanted
        ):
            if test.fact in results:
                source, how = results[test.fact]
                was = direct.get((source, target.id), how)
                direct[source, target.id] = how if was == how else "played"
            for source in setters.get(test.fact, ()):
                by_facts[source, target.id] = "fact"
    # A fact is drawn only where nothing else says how the story gets there.
    led_to = {target for _, target in direct}
    found = direct | {pair: how for pair, how in by_facts.items() if pair[1] not in led_to}
    return [Road(a, b, how) for (a, b), how in found.items() if a != b]


def _brought_about(scene: Part) -> set[str]:
    parts = list(scene.all())
    sets = (c for x in parts for text in x.fields.get("sets", ()) for c in changes_of(text))
    marks = (fold(m.prefix + x.known_as) for x in parts[1:] for m in x.form.marks)
    return {*(change.fact for change in sets if change.number > 0), *marks}


def rows(tree: Tree, found: list[Road]) -> list[list[Part]]:
    """Each scene or ending is below all that lead to it."""
    depths: dict[str, int] = {}

    def depth(scene: str) -> int:
        if scene not in depths:
            depths[scene] = -1  # Met again on the way, it is part of a loop.
            depths[scene] = max(
                (depth(x.source) + 1 for x in found if x.target == scene), default=0
            )
        return depths[scene]

    by_depth: dict[int, list[Part]] = {}
    for scene in tree.listed("scenes"):
        by_depth.setdefault(depth(scene.id), []).append(scene)
    last = max(by_depth, default=0) + 1
    for ending in tree.listed("endings"):
        by_depth.setdefault(depth(ending.id) or last, []).append(ending)
    return [by_depth[at] for at in sorted(by_depth)]


def following(tree: Tree, found: list[Road], scene: Part, how: Result) -> list[Part]:
    return [tree.part(x.target) for x in found if x.source == scene.id and x.how in (how, "played")]


def _alternatives(target: Part) -> list[list[str]]:
    return [OR.split(text) for text in target.fields.get("when", ())]


def _write(target: Part, when: list[list[str]]) -> None:
    target.put("when", [" or ".join(dict.fromkeys(each)) for each in when if each] or None)


def link(scene: Part, how: Result, target: Part) -> None:
    """It becomes one more way to get there."""
    when, key = _alternatives(target), scene.known_as
    ways = next(
        (x for x in when if all(fold(y).startswith(("won:", "lost:", "played:")) for y in x)), None
    )
    if ways is None:
        when.insert(0, ways := [])
    own = [x for x in ways if fold(x) in (fold(f"{each}:{key}") for each in _MARKS)]
    is_both = any(fold(x) != fold(f"{how}:{key}") for x in own)
    ways[:] = [*(x for x in ways if x not in own), f"{'played' if is_both else how}:{key}"]
    _write(target, when)


def unlink(scene: Part, how: Result, target: Part) -> None:
    key, other = scene.known_as, "lost" if how == "won" else "won"
    swaps = {fold(f"{how}:{key}"): "", fold(f"played:{key}"): f"{other}:{key}"}
    when = [
        [*filter(None, (swaps.get(fold(x), x) for x in each))] for each in _alternatives(target)
    ]
    _write(target, when)


def bypass(tree: Tree, scene: Part) -> None:
    """Before a scene is removed: what followed it follows whatever led to it."""
    own = {fold(f"{how}:{scene.known_as}") for how in _MARKS}
    before = next(iter(_alternatives(scene)), [])

    def mended(ways: list[str]) -> Iterator[str]:
        for way in ways:
            test = tests_of(way)[0]
            yield from ([way] if test.fact not in own else before if test.wanted else ())

    for target in tree.listed("scenes", "endings"):
        if any(t.fact in own for text in target.fields.get("when", ()) for t in tests_of(text)):
            _write(target, [list(mended(each)) for each in _alternatives(target)])
