"""How any character has changed, in words that follow their name."""

from collections.abc import Iterator
from typing import Any

from tableside.kit.readouts import fields_of
from tableside.kit.text import series

COSMETIC = ("name", "description", "look", "portrait", "drawn_as")


def growth(was: Any, now: Any) -> Iterator[str]:
    gained: list[str] = []
    lost: list[str] = []
    for field in fields_of(now):
        old, new = getattr(was, field.name), getattr(now, field.name)
        if old == new or field.name in COSMETIC:
            continue
        label = field.name.replace("_", " ")
        if isinstance(new, bool):
            (gained if new else lost).append(label)
        elif isinstance(old, int) and isinstance(new, int):
            yield f"went from {old} to {new} {label}"
        else:
            had, has = _names(old), _names(new)
            gained += (name for name in has if name not in had)
            lost += (name for name in had if name not in has)
    if gained:
        yield f"gained {series(gained)}"
    if lost:
        yield f"parted with {series(lost)}"


def _names(value: object) -> list[str]:
    items = value if isinstance(value, tuple | list) else [value]
    names = (getattr(item, "name", item) for item in items)
    return [name for name in names if name and isinstance(name, str)]
