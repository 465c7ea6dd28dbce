"""The table's word beats the software's: events that every game accepts from the table."""

from tableside.kit.records import Event, Record


class Correctable(Record):
    """A number or a die that the table may set. `key` is the game's own address for it."""

    key: str
    label: str
    value: int
    low: int
    high: int


class Corrected(Event, tag="corrected"):
    key: str
    label: str
    was: int
    now: int


class OptionsSet(Event, tag="options_set"):
    options: dict[str, str | int | bool | None]
