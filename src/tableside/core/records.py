"""The frozen records that all state, moves and events are made of."""

import re
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


class Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Records never form cycles, so the garbage collector can skip them."""


class Tagged(Record, frozen=True, tag=_snake_case, omit_defaults=True):
    """A move or an event. Its tag and fields are a stored format: add, but never rename."""


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], unwanted: T) -> tuple[T, ...]:
    return tuple([item for item in items if item != unwanted])
