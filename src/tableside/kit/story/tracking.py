"""Conditions and changes, as they act on all the worlds that can have come about."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from tableside.kit.story.campaigns import PAST
from tableside.kit.story.changes import Change, changes_of
from tableside.kit.story.conditions import HIGHEST_COUNT, Test, tests_of
from tableside.kit.story.steps import Step
from tableside.kit.story.worlds import ALL, NONE, TooTangled, Worlds

MOST_WORK = 1_500_000
MOST_TRACKED = 600
"""The diagrams recurse once for each."""


class Tracker:
    """It follows only the facts that are read, and counts each only as high as matters."""

    def __init__(self, steps: Sequence[Step], watched: Collection[str], free: Collection[str]):
        """Facts that are `free` are not the file's to set, and can be either way at any moment."""
        self.worlds, self._free = Worlds(MOST_WORK), free
        self.spellings: dict[int, str] = {}
        self._counts: dict[str, list[int]] = {}
        highest = dict.fromkeys(watched, 1)
        for test in (test for step in steps for each in step.when for test in tests_of(each)):
            reach = max(test.least, (test.most or 0) + 1)
            highest[test.fact] = min(HIGHEST_COUNT, max(highest.get(test.fact, 1), reach))
        changes = [change for step in steps for each in step.sets for change in changes_of(each)]
        lowered = {each.fact for each in changes if each.how == "by" and each.number < 0}
        # A campaign's facts can be either way, but stay as they are all through.
        self._counts |= {f: [n] for n, f in enumerate(x for x in highest if x.startswith(PAST))}
        self.spellings |= {numbers[0]: fact for fact, numbers in self._counts.items()}
        self._past = len(self.spellings)
        for change in changes:
            if change.fact in highest and change.fact not in self._counts:
                size = HIGHEST_COUNT if change.fact in lowered else highest[change.fact]
                numbers = range(len(self.spellings), len(self.spellings) + size)
                self._counts[change.fact] = list(numbers)
                self.spellings |= dict.fromkeys(numbers, change.spelled)
        if len(self.spellings) > MOST_TRACKED:
            raise TooTangled

    def start(self) -> int:
        return self.worlds.setting(
            ALL, dict.fromkeys(range(self._past, len(self.spellings)), False)
        )

    def at_least(self, fact: str, times: int = 1) -> int:
        steps = self._counts.get(fact, ())
        if not times or times > len(steps):
            return NONE if times else ALL
        return self.worlds.where(steps[times - 1])

    def meeting(self, conditions: Iterable[str], *, surely: bool = False) -> int:
        """The worlds in which conditions can hold or, whatever the moment, `surely` do."""
        each = (
            reduce(self.worlds.either, [self._passing(test, surely) for test in tests_of(text)])
            for text in conditions
        )
        return reduce(self.worlds.both, each, ALL)

    def _passing(self, test: Test, surely: bool) -> int:
        if test.fact in self._free and test.fact not in self._counts:
            return NONE if surely else ALL
        over = NONE if test.most is None else self.at_least(test.fact, test.most + 1)
        within = self.worlds.less(self.at_least(test.fact, test.least), over)
        return within if test.wanted else self.worlds.less(ALL, within)

    def after(self, worlds: int, sets: Iterable[str]) -> int:
        for change in (each for text in sets for each in changes_of(text)):
            if change.fact in self._counts:
                worlds = self._changed(worlds, change)
        return worlds

    def _changed(self, worlds: int, change: Change) -> int:
        steps, result = self._counts[change.fact], NONE
        if change.how != "by":
            kept = steps[:1] if change.how == "at least" else steps
            return self.worlds.setting(worlds, {n: at < change.number for at, n in enumerate(kept)})
        for was in range(len(steps) + 1):
            exactly = self._passing(Test(change.fact, "", True, was, was), False)
            if those := self.worlds.both(worlds, exactly):
                values = {n: at < change.after(was) for at, n in enumerate(steps)}
                result = self.worlds.either(result, self.worlds.setting(those, values))
        return result

    def forgetting(self, worlds: int, facts: Iterable[str]) -> int:
        numbers = {number for fact in facts for number in self._counts.get(fact, ())}
        return self.worlds.forgetting(worlds, numbers)
