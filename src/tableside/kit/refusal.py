"""The ways of saying no. Every message is for a player to read."""

from collections.abc import Sequence
from typing import TypeVar

from tableside.kit.records import Record

T = TypeVar("T")


class Refusal(Exception):
    """The rules, or the table, do not allow this now."""


class Malformed(Refusal):
    """The input could not be understood at all."""


class Ambiguous(Malformed):
    """The input could mean more than one thing."""


class Fault(Record):
    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class Faults(Malformed):
    """Everything that is wrong with a file, form or message."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "; ".join(map(str, self.faults))


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refusal(reason)


def present(value: T | None, reason: str) -> T:
    if value is None:
        raise Refusal(reason)
    return value


def no_faults(faults: Sequence[Fault]) -> None:
    if faults:
        raise Faults(faults)
