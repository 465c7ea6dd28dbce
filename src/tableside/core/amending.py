"""The table's word beats the software's: events that every game accepts from the table."""

from tableside.core.records import Record, Tagged
from tableside.core.seating import Seated


class Dial(Record, frozen=True):
    """A number or a die that the table may set. `key` is the game's own address for it."""

    key: str
    label: str
    value: int
    low: int
    high: int


class Corrected(Tagged, frozen=True):
    key: str
    label: str
    was: int
    now: int


class OptionsSet(Tagged, frozen=True):
    options: dict[str, str | int | bool | None]


FromTable = Seated | Corrected | OptionsSet
