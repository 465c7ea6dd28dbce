"""What a seat can ask to do."""

from typing import Annotated

from msgspec import Meta

from tableside.core.records import Tagged
from tableside.core.text import Name, Phrase, Prose
from tableside.games.deeds.cards import Card, Mood
from tableside.games.deeds.heroes import Hero, Paragon
from tableside.games.deeds.traits import Category


class RollHero(Tagged, frozen=True):
    pass


class BringHero(Tagged, frozen=True):
    hero: Hero


class Ready(Tagged, frozen=True):
    """Ask a bot GM for the next scene."""


class Frame(Tagged, frozen=True):
    """Left out, the mood, the deck, the heroes and the target are the suggested ones."""

    goal: Phrase
    success: Phrase = ""
    failure: Phrase = ""
    mood: Mood | None = None
    extras: Annotated[tuple[Mood, ...], Meta(max_length=2)] = ()
    seats: tuple[int, ...] | None = None
    target: Annotated[int, Meta(ge=-80, le=80)] | None = None


class TurnMood(Tagged, frozen=True):
    round: int | None = None


class Play(Tagged, frozen=True):
    """`round`, if given, guards against playing under a mood that the sender has not seen."""

    card: Card
    trait: Category | None = None
    round: int | None = None


class SendBack(Tagged, frozen=True):
    seat: int
    card: Card | None = None


class Tally(Tagged, frozen=True):
    pass


class Abandon(Tagged, frozen=True):
    pass


class EndSession(Tagged, frozen=True):
    pass


class RaiseScore(Tagged, frozen=True):
    trait: Category


class ReplaceTrait(Tagged, frozen=True):
    trait: Category
    name: Name
    detail: Phrase = ""
    paragon: Paragon = ""


class Retell(Tagged, frozen=True):
    """Change one story detail: the name, the description, or the detail of one trait."""

    name: Name = ""
    description: Prose = ""
    trait: Category | None = None
    detail: Phrase = ""


Advancement = RaiseScore | ReplaceTrait | Retell
Move = (
    RollHero | BringHero | Ready | Frame | TurnMood | Play | SendBack | Tally | Abandon
    | EndSession | Advancement
)  # fmt: skip
