"""Reading and checking the parts that adventures are generated from."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from tableside.kit.refusal import Fault
from tableside.kit.story.campaigns import Campaign
from tableside.kit.story.generating import clashes, filling, generate, joined
from tableside.kit.story.plot import A
from tableside.kit.text import fold, quoted


def read_parts(folder: Path, kind: type[A], packs: Sequence[Any] = ()) -> list[A]:
    """A game's own, as these packs add to them, override them by name, or replace them."""
    parts: list[A] = list(_own_parts(folder, kind))
    for pack in packs:
        kept = [] if "parts" in map(fold, pack.replaces) else parts
        parts = [*kept, *getattr(pack, "parts", ())]
    return list({fold(part.name): part for part in parts}.values())


@cache
def _own_parts(folder: Path, kind: type[A]) -> tuple[A, ...]:
    """`check-game` checks them."""
    files = (tomllib.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.toml")))
    head = ("format", "game", "kind")
    return tuple(
        msgspec.convert({k: v for k, v in f.items() if k not in head}, kind) for f in files
    )


def part_faults(part: A, others: Sequence[A]) -> list[Fault]:
    """Its faults in the first adventure that can be made with it."""
    if not part.name or not part.scenes or not (part.endings or len(part.scenes) == 1):
        return [Fault("", "a part needs a name, and either endings or just one scene")]
    if unfilled := [s.key for s in part.scenes if s.gap and not filling(s, others)]:
        return [Fault("scenes", f"no situation has the key {quoted(unfilled[0])}")]
    if not (adventure := next(_made_with(part, others), None)):
        cause = f"no scheme that it fits has the gap {quoted(part.scenes[0].key)}"
        return [Fault("scenes[1].key", cause)]
    return adventure.faults()


def _made_with(part: A, others: Sequence[A]) -> Iterator[A]:
    if part.endings and not any(scene.gap for scene in part.scenes):
        yield part
    situations = [each for each in others if not each.endings]
    for scheme in [part] if part.endings else [each for each in others if each.endings]:
        for gap in (scene for scene in scheme.scenes if scene.gap):
            for situation in filling(gap, situations if part.endings else [part]):
                if not clashes(scheme, situation):
                    yield generate([joined(scheme, situation), *situations], Campaign(), 0)
