"""The panels that every game has."""

from collections.abc import Collection, Sequence
from typing import Self

from tableside.kit import Panel, Record
from tableside.kit.portraits import Figure
from tableside.table.core.state import Passage, Roster, Seat


class Watching(Panel):
    template = "live/watching.html"


class Undrawn(Panel):
    """Stands in for a panel that has a fault."""

    template = "live/undrawn.html"


class Told(Panel):
    template = "live/passage.html"

    passage: Passage


class Place(Record):
    seat: Seat
    player: str
    """The person who plays the seat. Empty for a bot."""
    figures: tuple[Figure, ...]
    is_connected: bool


class Strip(Panel):
    """Everyone at the table. The script marks whom play waits for, as that changes with each move."""

    template = "live/strip.html"

    places: tuple[Place, ...]
    watchers: tuple[str, ...]
    """Those who are connected, and have no seat."""

    @classmethod
    def of(cls, roster: Roster, figures: Sequence[Figure], connected: Collection[int]) -> Self:
        places = (
            Place(
                seat,
                roster.name(seat.holder),
                tuple(figure for figure in figures if figure.seat == seat.number),
                seat.holder in connected,
            )
            for seat in roster.seats
        )
        watching = set(connected) - roster.holders()
        return cls(tuple(places), tuple(p.name for p in roster.people if p.id in watching))
