"""Standing orders answer for a person who would only do nothing."""

from collections.abc import Callable
from typing import Any

from tableside.kit.records import Record
from tableside.kit.rules import Move


class Order(Record):
    key: str
    """Stored, so never renamed."""
    label: str
    answer: Callable[[Any], Move | None]
    """From the view of a seat that is waited on. It must spend nothing of theirs."""
