"""Every way through an adventure at once: where it sticks, and where it contradicts itself."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tableside.kit.records import Record
from tableside.kit.refusal import Fault
from tableside.kit.story.changes import GONE, TURNED, changes_of, kind_and_key
from tableside.kit.story.conditions import facts_in
from tableside.kit.story.steps import OVERRULED, Step
from tableside.kit.story.tracking import Tracker
from tableside.kit.story.worlds import NONE, TooTangled
from tableside.kit.text import fold, quoted, series

if TYPE_CHECKING:
    from tableside.kit.story.adventures import Adventure


class Findings(Record):
    faults: Sequence[Fault] = ()
    warnings: Sequence[Fault] = ()


@lru_cache(maxsize=2)  # Its faults are asked for, and then its warnings.
def walked(adventure: "Adventure") -> Findings:
    try:
        walk = _Walk(adventure)
        walk.follow()
        if any(part.place not in walk.reached for part in (*walk.scenes, *walk.endings)):
            overruled = _Walk(adventure, OVERRULED)
            overruled.follow()
            walk.reached |= overruled.reached
        return walk.findings()
    except TooTangled:
        cause = "too many facts depend on each other to check every way through; use fewer"
        return Findings([Fault("scenes", cause)])


class _Walk:
    def __init__(self, adventure: "Adventure", *given: str) -> None:
        self.adventure = adventure
        self.opening, self.scenes, self.endings = adventure.steps()
        self.opening = replace(self.opening, sets=[*given, *self.opening.sets])
        self.steps = [s for part in (self.opening, *self.scenes, *self.endings) for s in part.all()]
        self.keys = {fold(each.key): each for each in adventure.named}
        watched = [kind + key for key in self.keys for kind in (GONE, TURNED)]
        self.facts = Tracker(self.steps, watched, set(map(fold, adventure.free_facts())))
        self.worlds = self.facts.worlds
        self.faults: dict[tuple[str, str], Fault] = {}
        self.warnings: dict[Fault, None] = {}
        self.reached: set[str] = set()
        self.names: dict[str, list[str]] = {}

    def follow(self) -> None:
        start = self.walk(self.opening, self.facts.start(), frozenset())
        if self.worlds.less(start, self.leading_on()):
            self.fault("scenes", "none can come first; give one no conditions")
        # A scene is played once, so what only it reads can be forgotten as it ends.
        reads = [facts_in(c for s in part.all() for c in s.when) for part in self.scenes]
        readers = Counter(fact for facts in reads for fact in facts)
        readers.update(facts_in(c for part in self.endings for s in part.all() for c in s.when))
        readers.update(facts_in(c for scene in self.scenes for c in scene.when))
        readers[OVERRULED] += 1
        spent = [
            [f for f in facts if readers[f] == 1 and not kind_and_key(f)[0]] for facts in reads
        ]
        between = start
        while between:
            after = NONE
            for scene, facts in zip(self.scenes, spent, strict=True):
                played = self.facts.forgetting(self.taken(scene, between, frozenset()), facts)
                after = self.worlds.either(after, self.going_on(scene, played))
            between = after

    def findings(self) -> Findings:
        self.note_unreached()
        return Findings(list(self.faults.values()), list(self.warnings))

    def leading_on(self) -> int:
        return reduce(self.worlds.either, [self.facts.meeting(s.when) for s in self.scenes], NONE)

    def going_on(self, scene: Step, worlds: int) -> int:
        """The worlds in which no ending follows this scene."""
        for ending in self.endings:
            self.taken(ending, worlds, frozenset())
            worlds = self.worlds.less(worlds, self.facts.meeting(ending.when, surely=True))
        if stuck := self.worlds.less(worlds, self.leading_on()):
            facts = dict.fromkeys(self.facts.spellings[n] for n in self.worlds.example(stuck))
            deciding = facts_in(c for part in (*self.scenes, *self.endings) for c in part.when)
            how = series(quoted(fact) for fact in facts if fold(fact) in deciding)
            self.fault(scene.place, f"no scene and no ending follows it, after {how}", "stuck")
        return worlds

    def walk(self, step: Step, worlds: int, recalled: frozenset[str]) -> int:
        """The worlds after a step that is passed over where its conditions fail."""
        skipped = self.worlds.less(worlds, self.facts.meeting(step.when, surely=True))
        taken = self.taken(step, worlds, recalled)
        is_only_words = not (step.sets or step.one_of or step.any_order or step.then)
        return worlds if is_only_words else self.worlds.either(skipped, taken)

    def taken(self, step: Step, worlds: int, recalled: frozenset[str]) -> int:
        if not (worlds := self.worlds.both(worlds, self.facts.meeting(step.when))):
            return NONE
        self.reached.add(step.place)
        recalled = recalled.union(_minded(step))
        self.check(step, worlds, recalled)
        worlds = self.facts.after(worlds, step.sets)
        if step.one_of:
            open_to_all = [self.facts.meeting(each.when, surely=True) for each in step.one_of]
            if (left := reduce(self.worlds.less, open_to_all, worlds)) and step.lacks:
                self.fault(step.place, step.lacks)
            ways = [self.taken(each, worlds, recalled) for each in step.one_of]
            worlds = reduce(self.worlds.either, ways, left if step.lacks else NONE)
        worlds = self.in_any_order(step.any_order, worlds, recalled)
        for each in step.then:
            worlds = self.walk(each, worlds, recalled)
        return worlds

    def in_any_order(self, steps: Sequence[Step], worlds: int, recalled: frozenset[str]) -> int:
        """`after[done]` has the worlds once the steps whose bits are in `done` have happened."""
        after = [worlds] + [NONE] * (2 ** len(steps) - 1)
        for done in range(len(after)):
            for at, step in enumerate(steps):
                if (more := done | 1 << at) != done:
                    walked = self.walk(step, after[done], recalled)
                    after[more] = self.worlds.either(after[more], walked)
        return after[-1]

    def check(self, step: Step, worlds: int, recalled: frozenset[str]) -> None:
        if step.warning:
            self.warnings[Fault(step.place, step.warning)] = None
        if step.text not in self.names:
            self.names[step.text] = self.adventure.named_in(step.text)
        present = [key for key in map(fold, (*step.needs, *step.against)) if key in self.keys]
        for key in (*present, *(key for key in self.names[step.text] if key not in recalled)):
            if self.worlds.both(worlds, self.facts.at_least(GONE + key)):
                one = self.keys[key]
                cause = f"{quoted(one.name)} can be gone by then; add “not gone:{one.key}” to its conditions"
                excuse = "" if key in present else f", or “{one.key}” to its recalls"
                self.fault(step.place, cause + excuse)
        for role in (r for r in self.adventure.cast if fold(r.key) in map(fold, step.against)):
            turned = self.facts.at_least(TURNED + fold(role.key))
            if (self.worlds.both if role.is_foe else self.worlds.less)(worlds, turned):
                self.fault(step.place, f"{quoted(role.name)} can be on the players' side by then")

    def note_unreached(self) -> None:
        titles = [scene.title for scene in self.adventure.scenes]
        titles += [ending.name for ending in self.adventure.endings]
        for part, title in zip((*self.scenes, *self.endings), titles, strict=True):
            if part.place not in self.reached:
                self.fault(part.place, f"{quoted(title)} can never be reached")
            else:
                self.note_never(part)

    def note_never(self, step: Step) -> None:
        if step.place and step.place not in self.reached and step.when:
            self.warnings[Fault(step.place, "its conditions can never hold by then")] = None
        else:
            for each in (*step.one_of, *step.any_order, *step.then):
                self.note_never(each)

    def fault(self, place: str, cause: str, kind: str = "") -> None:
        self.faults.setdefault((place, kind or cause), Fault(place, cause))


def _minded(step: Step) -> set[str]:
    """The people and things whose absence its author has plainly thought of."""
    facts = facts_in(step.when) | {changes_of(each)[0].fact for each in step.sets}
    about = map(kind_and_key, facts)
    return {key for kind, key in about if kind and kind != TURNED} | set(map(fold, step.recalls))
