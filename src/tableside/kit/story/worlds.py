"""Sets of worlds, each world being which facts are true. They are binary decision diagrams.

Forty choices make a million million paths, but their diagram stays small, since most choices have
nothing to do with each other. A set is a number here, and so is a fact.
"""

from collections.abc import Collection, Mapping

NONE, ALL = 0, 1
_LAST = 10**9


class TooTangled(Exception):
    pass


class Worlds:
    def __init__(self, most_work: int) -> None:
        self._nodes = [(_LAST, NONE, NONE), (_LAST, ALL, ALL)]
        self._numbers: dict[tuple[int, int, int], int] = {}
        self._chosen: dict[tuple[int, int, int], int] = {}
        self._work_left = most_work

    def where(self, fact: int) -> int:
        return self._node(fact, NONE, ALL)

    def both(self, one: int, other: int) -> int:
        return self._choose(one, other, NONE)

    def either(self, one: int, other: int) -> int:
        return self._choose(one, ALL, other)

    def less(self, one: int, other: int) -> int:
        return self._choose(other, NONE, one)

    def forgetting(self, worlds: int, facts: Collection[int]) -> int:
        """The same worlds, with these facts either way."""
        last, done = max(facts, default=-1), dict[int, int]()

        def forget(node: int) -> int:
            fact, without, within = self._nodes[node]
            if fact > last:
                return node
            if node not in done:
                low, high = forget(without), forget(within)
                done[node] = (
                    self.either(low, high) if fact in facts else self._node(fact, low, high)
                )
            return done[node]

        return forget(worlds)

    def setting(self, worlds: int, values: Mapping[int, bool]) -> int:
        exactly = ALL
        for fact in sorted(values, reverse=True):
            exactly = self._node(fact, *((NONE, exactly) if values[fact] else (exactly, NONE)))
        return self.both(self.forgetting(worlds, values), exactly)

    def example(self, worlds: int) -> list[int]:
        """The facts that are true in one of the worlds."""
        true = []
        while worlds > ALL:
            fact, without, within = self._nodes[worlds]
            true += [] if without else [fact]
            worlds = without or within
        return true

    def _node(self, fact: int, without: int, within: int) -> int:
        self._work_left -= 1
        if self._work_left < 0:
            raise TooTangled
        if without == within:
            return without
        node = (fact, without, within)
        if (number := self._numbers.get(node)) is None:
            number = self._numbers[node] = len(self._nodes)
            self._nodes.append(node)
        return number

    def _choose(self, test: int, yes: int, no: int) -> int:
        """The worlds of `yes` that are in `test`, and those of `no` that are not."""
        if test <= ALL or yes == no:
            return yes if test else no
        if (yes, no) == (ALL, NONE):
            return test
        if (found := self._chosen.get((test, yes, no))) is None:
            a, b, c = self._nodes[test], self._nodes[yes], self._nodes[no]
            fact = min(a[0], b[0], c[0])
            a = a if a[0] == fact else (fact, test, test)
            b = b if b[0] == fact else (fact, yes, yes)
            c = c if c[0] == fact else (fact, no, no)
            found = self._node(fact, self._choose(a[1], b[1], c[1]), self._choose(a[2], b[2], c[2]))
            self._chosen[test, yes, no] = found
        return found
