"""Which part of a rewritten adventure is which part of the one before."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import json

from tableside.kit.story.adventures import Adventure
from tableside.kit.story.changes import DOWN, GONE, HAS, TURNED, changes_of
from tableside.kit.text import fold

Renames = Mapping[str, str]
"""Old names to new, both folded."""
_ALIKE = 0.5
_STRING_VALUE = re.compile(r'"((?:[^"\\]|\\.)*)"(:?)')


def paired(old: Sequence[Any], new: Sequence[Any], renames: Renames) -> dict[int, int]:
    """Old places to new: as told, or by key, by name, by text, or by having most words in common."""
    pairs: dict[int, int] = {}
    for field in ("key", "name", "title"):
        name = partial(_folded, field)
        _pair(pairs, [renames.get(name(each)) for each in old], list(map(name, new)))
    for field in ("key", "name", "title", "text"):
        _pair(pairs, [_folded(field, x) for x in old], [_folded(field, x) for x in new])
    ours = {at: _words(x) for at, x in enumerate(old) if at not in pairs}
    theirs = {to: _words(x) for to, x in enumerate(new) if to not in pairs.values()}
    likeness = [
        (-len(a & b) / (len(a | b) or 1), at, to)
        for at, a in ours.items()
        for to, b in theirs.items()
    ]
    for share, at, to in sorted(likeness):
        if -share >= _ALIKE and at not in pairs and to not in pairs.values():
            pairs[at] = to
    return pairs


def paired_in_order(old: Sequence[Any], new: Sequence[Any], renames: Renames) -> dict[int, int]:
    """For problems, which have no key: one between the same neighbours has been rewritten."""
    pairs = paired(old, new, renames)
    around = {-1: -1, len(old): len(new), **pairs}
    for at in range(len(old)):
        to = around.get(at - 1, -3) + 1
        if at not in pairs and around.get(at + 1) == to + 1 and to not in pairs.values():
            pairs[at] = to
    return pairs


def _folded(field: str, part: object) -> str:
    return fold(getattr(part, field, ""))


def _words(part: object) -> set[str]:
    strings = _STRING_VALUE.findall(json.encode(part).decode().lower())
    return {word for text, is_key in strings if not is_key for word in re.findall(r"\w+", text)}


def _pair(pairs: dict[int, int], old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
    for at, mark in enumerate(old):
        free = (to for to, each in enumerate(new) if each == mark and to not in pairs.values())
        if mark and at not in pairs and (to := next(free, None)) is not None:
            pairs[at] = to


def keys_renamed(old: Sequence[Any], new: Sequence[Any], renames: Renames) -> dict[str, str]:
    """The folded key of each that is still there, and its key now."""
    return {fold(old[at].key): new[to].key for at, to in paired(old, new, renames).items()}


def facts_renamed(
    old: Adventure,
    new: Adventure,
    scenes: Mapping[int, int],
    renames: Renames,
    marks: Callable[[Any, Any], Mapping[str, str]],
) -> dict[str, str]:
    """`marks` gives the facts that follow the names of a pair of scenes' problems."""
    found: dict[str, str] = {}
    for at, to in scenes.items():
        was, now = old.scenes[at], new.scenes[to]
        for won in (True, False):
            found |= zip(map(fold, was.marks(won)), map(fold, now.marks(won)), strict=True)
        found |= marks(was, now)
    keys = keys_renamed(old.cast, new.cast, renames) | keys_renamed(old.things, new.things, renames)
    for kind in (GONE, DOWN, TURNED, HAS):
        found |= {kind + key: kind + fold(now) for key, now in keys.items()}
    before, after = _where_set(old, scenes), _where_set(new, {at: at for at in scenes.values()})
    known_before, known_after = (set(map(fold, each.known_facts())) for each in (old, new))
    # A fact that is gone has been renamed, if just one new fact is set in the very same places.
    for fact in before.keys() - known_after - found.keys():
        same = [x for x in after.keys() - known_before if after[x] == before[fact]]
        if len(same) == 1:
            found[fact] = same[0]
    found |= {fact: now for fact, now in renames.items() if now in known_after}
    return {fact: now for fact, now in found.items() if fact != now}


def _where_set(adventure: Adventure, scenes: Mapping[int, int]) -> dict[str, set[Hashable]]:
    found: dict[str, set[Hashable]] = {}
    steps = adventure.steps()[1]
    for at, to in scenes.items():
        for step in steps[at].all():
            words = step.text or tuple(each.text for each in step.all())
            for change in (each for text in step.sets for each in changes_of(text)):
                found.setdefault(change.fact, set()).add((to, words, change.how, change.number))
    return found
