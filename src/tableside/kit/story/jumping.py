"""Beginning an adventure part of the way through, for its author to try."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tableside.kit.refusal import Malformed
from tableside.kit.story.adventures import Adventure, Scene
from tableside.kit.story.changes import changed, changes_of
from tableside.kit.story.conditions import holds, tests_of
from tableside.kit.story.events import AdventureBegan
from tableside.kit.story.plot import Lead
from tableside.kit.story.plotting import leads_of
from tableside.kit.text import fold, quoted


def jumped(began: AdventureBegan[Any], key: str, facts: Sequence[str]) -> AdventureBegan[Any]:
    """The scene is the only lead. What it needs is taken to have happened, unless `facts` differ."""
    adventure: Adventure = began.adventure
    given = [fact for fact in facts if fact.strip()]
    if not (key or given):
        return began
    known = set(map(fold, adventure.known_facts()))
    for fact in given:
        if (name := changes_of(fact)[0].fact) not in known and not name.startswith("past:"):
            raise Malformed(f"facts: nothing in this adventure sets {quoted(fact)}")
    now = changed(began.facts, given)
    at = next((at for at, x in enumerate(adventure.scenes) if fold(x.key) == fold(key)), None)
    if key and at is None:
        raise Malformed(f"scene: this adventure has no scene {quoted(key)}")
    ahead = None if at is None else adventure.scenes[at]
    behind = list[Scene]()
    due = [ahead] if ahead else []
    while due := due or [x for x in adventure.scenes if x not in behind and _is_over(x, now)]:
        behind.append(scene := due.pop())
        now = changed(_meeting(scene, now, scene is ahead), given)
        if scene is not ahead:
            now = changed(now, scene.marks(None))
    if ahead and at is not None:
        now = changed(now, [f"not {mark}" for won in (True, False) for mark in ahead.marks(won)])
        leads: tuple[Lead, ...] = (Lead(at, ahead.lead),)
    elif not (leads := leads_of(adventure, now)):
        raise Malformed("facts: no scene follows from these, so choose one")
    return replace(began, leads=leads, facts=now, things=adventure.things_had(now))


def _is_over(scene: Scene, facts: Sequence[str]) -> bool:
    return any(fold(mark) in facts for won in (True, False) for mark in scene.marks(won))


def _meeting(scene: Scene, facts: tuple[str, ...], is_ahead: bool) -> tuple[str, ...]:
    """What a scene that is over had to be without may have come about since."""
    for condition in scene.when:
        test = tests_of(condition)[0]
        kind, _, key = test.fact.partition(":")
        if kind in ("won", "lost") and (f"won:{key}" in facts or f"lost:{key}" in facts):
            continue
        if test.wanted and not holds([condition], facts) and (is_ahead or test.most is None):
            facts = changed(facts, [f"{test.fact} = {test.least}"])
    return facts
