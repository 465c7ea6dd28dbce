"""What `sets` can say: `alarm`, `not alarm`, `clues += 1`, `clues -= 1` or `clues = 2`.

Four kinds of fact name one of the cast or a thing: `gone:`, `down:`, `turned:` and `has:`.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from tableside.kit.records import Record
from tableside.kit.story.conditions import HIGHEST_COUNT, NOT, count_of, counted
from tableside.kit.text import Phrase, fold, plain_marks

Facts = Annotated[tuple[Phrase, ...], Meta(max_length=12)]
GONE, DOWN, TURNED, HAS = "gone:", "down:", "turned:", "has:"
_SUM = re.compile(r"([^<>=]+?)\s*([+-]?)=\s*(\d{1,3})")


class Change(Record):
    fact: str
    spelled: str
    how: Literal["to", "by", "at least"]
    number: int

    def after(self, count: int) -> int:
        if self.how == "at least":
            return max(count, self.number)
        return max(0, min(HIGHEST_COUNT, self.number + (count if self.how == "by" else 0)))


def kind_and_key(fact: str) -> tuple[str, str]:
    """For a fact about one of the cast or a thing. Any other has neither."""
    kind, colon, key = fact.partition(":")
    return (kind + colon, key) if kind + colon in (GONE, DOWN, TURNED, HAS) else ("", "")


@lru_cache(maxsize=4096)
def changes_of(text: str) -> tuple[Change, ...]:
    """The change that is written, and then those that follow from it."""
    if found := _SUM.fullmatch(plain_marks(text)):
        name, sign = found[1], found[2]
        return (Change(fold(name), name, "by" if sign else "to", int(sign + found[3])),)
    name, cleared = NOT.subn("", text)
    kind, key = kind_and_key(fold(name))
    written = {fold(name): not cleared}
    written |= {other + key: is_set for other, is_set in _FOLLOWS.get((kind, not cleared), ())}
    return tuple(
        Change(fact, name if fact == fold(name) else fact, "at least" if is_set else "to", is_set)
        for fact, is_set in written.items()
    )


_FOLLOWS = {
    (HAS, True): [(GONE, False)],
    (HAS, False): [(GONE, True)],
    (GONE, True): [(HAS, False)],
    (GONE, False): [(DOWN, False)],
    (DOWN, True): [(GONE, True)],
    (DOWN, False): [(GONE, False)],
}


def changed(facts: Sequence[str], sets: Iterable[str]) -> tuple[str, ...]:
    known = dict.fromkeys(facts)
    for change in (each for text in sets for each in changes_of(text)):
        was = count_of(change.fact, known)
        now = change.after(was)
        for times in range(now + 1, was + 1):
            del known[counted(change.fact, times)]
        known |= {counted(change.fact, times): None for times in range(was + 1, now + 1)}
    return tuple(known)
