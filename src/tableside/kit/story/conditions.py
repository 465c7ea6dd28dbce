"""A fact is a word. A condition is a fact, `not` a fact, or several of those joined by `or`."""

import re
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from tableside.kit.text import Name, Phrase, fold

Facts = Annotated[tuple[Name, ...], Meta(max_length=12)]
Conditions = Annotated[tuple[Phrase, ...], Meta(max_length=12)]
"""All of them must hold."""


@lru_cache(maxsize=4096)
def alternatives(condition: str) -> tuple[tuple[str, bool], ...]:
    """Each fact that would meet a condition, and whether it must be true."""
    parts = (re.subn(r"^not\s+", "", part) for part in re.split(r"\s+or\s+", condition.lower()))
    return tuple((fold(fact), not negated) for fact, negated in parts)


def holds(conditions: Iterable[str], facts: Container[str]) -> bool:
    """The facts must be folded, as a plot's are."""
    for condition in conditions:  # `all` and `any` take three times as long, for every line.
        for fact, wanted in alternatives(condition):
            if (fact in facts) == wanted:
                break
        else:
            return False
    return True


def facts_in(conditions: Iterable[str]) -> set[str]:
    return {fact for condition in conditions for fact, _ in alternatives(condition)}
