"""A fact is a word, which may be counted. A condition tests facts, joined by `or`.

A plot keeps a count as one fact for each step of it: `clues`, `clues>=2`, `clues>=3`.
"""

import re
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from tableside.kit.records import Record
from tableside.kit.text import Phrase, fold

Conditions = Annotated[tuple[Phrase, ...], Meta(max_length=12)]
"""All of them must hold."""
HIGHEST_COUNT = 12

_OR = re.compile(r"\s+or\s+", re.IGNORECASE)
NOT = re.compile(r"^not\s+", re.IGNORECASE)
_COMPARISON = re.compile(r"([^<>=!≥≤]+?)\s*(>=|<=|==|!=|≥|≤|=|>|<)\s*(\d{1,3})")


class Test(Record):
    """Met while a fact's count is from `least` to `most` or, if it is not `wanted`, otherwise."""

    fact: str
    spelled: str
    wanted: bool = True
    least: int = 1
    most: int | None = None


def counted(fact: str, times: int) -> str:
    """The fact that is true once this one has been counted so many times."""
    return fact if times == 1 else f"{fact}>={times}"


def count_of(fact: str, facts: Container[str]) -> int:
    return next(n for n in range(HIGHEST_COUNT + 1) if counted(fact, n + 1) not in facts)


@lru_cache(maxsize=4096)
def tests_of(condition: str) -> tuple[Test, ...]:
    """Any one of these meets the condition."""
    return tuple(_test(*NOT.subn("", part)) for part in _OR.split(condition))


def _test(text: str, negated: int) -> Test:
    if not (found := _COMPARISON.fullmatch(text)):
        return Test(fold(text), text, not negated)
    name, sign, number = found[1], found[2], int(found[3])
    if sign in ("=", "==", "!="):
        return Test(fold(name), name, (sign == "!=") == bool(negated), number, number)
    is_floor = sign in (">=", "≥", ">")
    return Test(fold(name), name, is_floor != bool(negated), number + (sign in (">", "<=", "≤")))


def holds(conditions: Iterable[str], facts: Container[str]) -> bool:
    """The facts must be folded, as a plot's are."""
    return all(any(_is_met(test, facts) for test in tests_of(each)) for each in conditions)


def _is_met(test: Test, facts: Container[str]) -> bool:
    is_enough = not test.least or counted(test.fact, test.least) in facts
    is_over = test.most is not None and counted(test.fact, test.most + 1) in facts
    return (is_enough and not is_over) == test.wanted


def alternatives(condition: str) -> tuple[tuple[str, bool], ...]:
    """Each fact that a condition tests, and whether it is wanted."""
    return tuple((test.fact, test.wanted) for test in tests_of(condition))


def facts_in(conditions: Iterable[str]) -> set[str]:
    return {test.fact for condition in conditions for test in tests_of(condition)}
