"""An option may be called “Roof or drain”, although `or` also joins the parts of a condition."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

S = TypeVar("S", bound=Struct)
_OR = re.compile(r"\s+(or)\s+", re.IGNORECASE)


def joined(fact: str) -> str:
    """The same fact, since hyphens and spaces count for nothing, but never read as two."""
    return _OR.sub(r"-\1-", fact)


def with_names_joined(document: S, facts: Iterable[str]) -> S:
    """Every condition that spells out one of these facts has it joined."""
    split = sorted({fact for fact in facts if "-or-" in fact.lower()}, key=len, reverse=True)
    if not split:
        return document
    words = (map(re.escape, re.findall(r"[^\s:-]+|:", fact)) for fact in split)
    named = re.compile("|".join(r"[\s-]*".join(each) + r"(?![\w:])" for each in words), re.I)

    def mended(value: Any, field: str = "") -> Any:
        if isinstance(value, Struct):
            return replace(value, **{name: mended(x, name) for name, x in asdict(value).items()})
        if isinstance(value, tuple):
            return tuple(mended(each, field) for each in value)
        return named.sub(lambda found: joined(found[0]), value) if field == "when" else value

    whole: S = mended(document)
    return whole
