"""The panels that every game has."""

import re
from collections.abc import Collection, Sequence
from typing import Self

from tableside.kit import Choice, Panel, Record
from tableside.kit.portraits import Figure
from tableside.kit.story.plot import Lead, Stop
from tableside.table.core.state import Passage, Roster, Seat


class Watching(Panel):
    template = "live/watching.html"

    has_lent_seat: bool


class Undrawn(Panel):
    """Stands in for a panel that has a fault."""

    template = "live/undrawn.html"


class Told(Panel):
    template = "live/passage.html"

    passage: Passage


class Stage(Panel):
    template = "live/backdrop.html"

    title: str
    scene: str
    backdrop: str


class OnStage(Panel):
    template = "live/figure.html"

    figure: Figure
    opposes: bool


class Things(Panel):
    template = "live/things.html"

    things: tuple[str, ...]
    side: str

    @property
    def named(self) -> list[str]:
        """As they are written within a sentence."""
        return [re.sub(r"^(An?|The|Some) ", lambda it: it[0].lower(), each) for each in self.things]


class Question(Panel):
    template = "live/question.html"

    text: str
    writer: str = ""
    """The person whose words these are, if they are anyone's."""
    speaker: Figure | None = None


class Answers(Panel):
    template = "live/answers.html"

    choices: Sequence[Choice]


class Route(Panel):
    template = "live/route.html"

    title: str
    road: tuple[Stop, ...]
    leads: tuple[Lead, ...]
    is_mid_scene: bool


class Ending(Panel):
    template = "live/ending.html"

    seq: int
    name: str
    texts: tuple[str, ...]
    figures: tuple[Figure, ...]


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
