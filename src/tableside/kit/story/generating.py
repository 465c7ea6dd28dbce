"""A new adventure from written parts, each of which is an adventure file.

A scheme is an opponent's whole plan, with gaps among its scenes. A situation is one scene with no
ending, and fills any gap that has its key. It calls the opponent `{foe}` and the gap's `thing`
`{thing}`, and a gap calls the situation's place `{place}` and its opponent `{hireling}`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from tableside.kit.refusal import present
from tableside.kit.story.adventures import Adventure, Scene
from tableside.kit.story.campaigns import PAST, Campaign
from tableside.kit.story.checking import leaves
from tableside.kit.story.conditions import facts_in
from tableside.kit.story.plot import A
from tableside.kit.story.problems import Outcome
from tableside.kit.story.slots import mid_sentence
from tableside.kit.story.voice import Storyline
from tableside.kit.text import capital, fold, quoted

T = TypeVar("T")
GENERATED = "generated"
"""The key of every such adventure."""
FOE = "foe"


def generate(parts: Sequence[A], campaign: Campaign, turn: int) -> A:
    """The parts that the campaign has gone longest without. `turn` goes round the rest in order."""
    schemes = [part for part in parts if part.endings]
    scheme = present(next(iter(schemes_due(parts, campaign, turn)), None), "There is no scheme.")
    adventure = replace(scheme, parts=(scheme.name,))
    for at, gap in enumerate(each for each in scheme.scenes if each.gap):
        # Each gap goes round at its own pace, so that the same situations do not keep meeting.
        ranked = _ranked(filling(gap, parts), campaign, turn + at * (turn // len(schemes)))
        fitting = next((each for each in ranked if not clashes(adventure, each)), None)
        adventure = joined(adventure, present(fitting, f"No situation fits {quoted(gap.key)}."))
    return adventure


def schemes_due(parts: Sequence[A], campaign: Campaign, turn: int) -> list[A]:
    """The most due comes first. One that was won returns only when all have been."""
    won = {chapter.title for chapter in campaign.chapters if chapter.won}
    ranked = _ranked([part for part in parts if part.endings], campaign, turn)
    return [each for each in ranked if each.name not in won] or ranked


def filling(gap: Scene, parts: Sequence[A]) -> list[A]:
    return [p for p in parts if not p.endings and fold(p.scenes[0].key) == fold(gap.key)]


def _ranked(parts: Sequence[A], campaign: Campaign, turn: int) -> list[A]:
    """Of those never used, one that would recall the campaign comes first."""
    last_used, known = {name: at for at, name in enumerate(campaign.parts)}, set(campaign.facts)

    def rank(at: int) -> tuple[int, bool, int]:
        recalls = bool(known) and not known.isdisjoint(_past_read(parts[at]))
        return last_used.get(parts[at].name, -1), not recalls, (at - turn) % len(parts)

    return [parts[at] for at in sorted(range(len(parts)), key=rank)]


@lru_cache(maxsize=256)
def _past_read(part: Adventure) -> set[str]:
    read = facts_in(text for _, path, text in leaves(part) if path[-1] == "when")
    return {fact for fact in read if fact.startswith(PAST)}


def clashes(adventure: Adventure, situation: Adventure) -> bool:
    """Whether they use one key, name or fact for two things."""
    return not _words(adventure).isdisjoint(_words(situation))


@lru_cache(maxsize=64)
def _words(part: Adventure) -> set[str]:
    named: tuple[Any, ...] = (*part.named, *part.places)
    sets = (text for _, path, text in leaves(part) if path[-1] == "sets")
    facts = facts_in(text.partition("=")[0].rstrip(" +-") for text in sets)
    return facts | {fold(word) for each in named for word in (each.key, each.name)}


def joined(adventure: A, situation: A) -> A:
    """The adventure with this situation in its gap. The gap's words go before and after it."""
    foe = next((role.name for role in adventure.cast if fold(role.key) == FOE), "the enemy")
    situation = _worded(situation, FOE, foe)
    gap = next(x for x in adventure.scenes if fold(x.key) == fold(situation.scenes[0].key))
    situation = _worded(situation, "thing", gap.thing or "what you came for")
    (scene,) = situation.scenes
    place = situation.place_of(scene)
    gap = _worded(gap, "place", place.name if place else scene.title)
    gap = _worded(gap, "hireling", next((x.name for x in situation.cast if x.is_foe), "a hireling"))
    scene = replace(
        scene,
        lead=gap.lead or scene.lead,
        when=gap.when,
        cast=tuple(dict.fromkeys((*scene.cast, *gap.cast))),
        opening=gap.opening,
        echoes=(*gap.echoes, *_as_echo(scene.opening), *scene.echoes),
        sets=(*gap.sets, *scene.sets),
        recalls=(*gap.recalls, *scene.recalls),
        won=_one_after_another(scene.won, gap.won),
        lost=_one_after_another(scene.lost, gap.lost),
    )
    lists = {name: getattr(adventure, name) + getattr(situation, name) for name in _LISTS}
    scenes = tuple(scene if fold(s.key) == fold(scene.key) else s for s in adventure.scenes)
    return replace(adventure, scenes=scenes, parts=(*adventure.parts, situation.name), **lists)


_LISTS = ("cast", "things", "places", "lines", "epilogue", "memories")


def _as_echo(text: str) -> tuple[Storyline, ...]:
    return (Storyline(text),) if text else ()


def _one_after_another(first: Outcome, then: Outcome) -> Outcome:
    echoes = (*first.echoes, *_as_echo(then.text), *then.echoes)
    return Outcome(first.text, first.sets + then.sets, echoes, first.recalls + then.recalls)


def _worded(record: T, slot: str, name: str) -> T:
    """With one slot filled in all its texts."""
    within, first = mid_sentence(name), capital(name)

    def worded(value: Any) -> Any:
        if isinstance(value, str):
            return value.replace(f"{{{slot}}}", within).replace(f"{{{slot.title()}}}", first)
        if isinstance(value, msgspec.Struct):
            fields = msgspec.structs.asdict(value)
            return replace(value, **{key: worded(each) for key, each in fields.items()})
        return tuple(map(worded, value)) if isinstance(value, tuple) else value

    return worded(record)  # type: ignore[no-any-return]
